#pragma once

#include "features/drills/drill_case.hpp"
#include "records/card.hpp"

namespace fifteen::drills {

/// The stage of its method that the card's board is in. Nothing for a card that holds no such stage.
[[nodiscard]] const method::Stage* stage_of(const Card& card);
/// That stage: by the player's own method where it has the very same one, or else by the card's. Where the card's line
/// has another aim, or the game's moves would make the stage's par, that line is the case. It may build tables.
[[nodiscard]] std::optional<DrillCase> case_of(const Card& card, MethodChoice own);

}  // namespace fifteen::drills
