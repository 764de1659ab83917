#pragma once

#include "i18n/words.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {

/// `Solvable`, `Solved` or `Not solvable`.
[[nodiscard]] std::string solvability_title(const Words& words, const Board& board, const Board& goal);
/// The count that decides it, in a form that can be checked by hand.
[[nodiscard]] std::string solvability_reason(const Words& words, const Board& board, const Board& goal);
[[nodiscard]] std::string mending_text(const Words& words, Swap swap);
/// `Blank first`
[[nodiscard]] std::string goal_name(const Words& words, NamedGoal goal);

}  // namespace fifteen
