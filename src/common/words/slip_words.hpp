#pragma once

#include "engine/coach/hint.hpp"
#include "i18n/words.hpp"

/// What a player's own moves did. A phrase's usual words are advice, and these moves may be the very mistake.
namespace fifteen {

/// `4 pushed away`.
[[nodiscard]] std::string slip_title(const Words& words, const coach::Lapse& slip);
/// `Move 31 pushed 4 away from where it was going.`
[[nodiscard]] std::string slip_text(const Words& words, const coach::Lapse& slip);
/// `31–36`.
[[nodiscard]] std::string slip_moves(const coach::Lapse& slip);
/// Of such moves, or a list of them, that came back to their first board.
[[nodiscard]] std::string loop_text(const Words& words, coach::Cause cause, const std::string& moves);
/// Of the move just made, which is to be taken back.
[[nodiscard]] std::string upset_text(const Words& words, coach::Upset upset, Tile moved);
/// Empty where there is nothing to learn from the phrase.
[[nodiscard]] std::string own_phrase_text(const Words& words, const coach::Phrase& phrase);

}  // namespace fifteen
