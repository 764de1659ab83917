#pragma once

#include "engine/coach/review.hpp"
#include "records/card.hpp"

namespace fifteen {

/// The few moments of a game that are worth trying again, dearest first.
[[nodiscard]] std::vector<Card> cards_from(const Game& game, const coach::Review& review, Timestamp now);

}  // namespace fifteen
