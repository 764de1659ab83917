#pragma once

#include "engine/coach/finding.hpp"
#include "i18n/words.hpp"

namespace fifteen {

/// `Solved in 84 moves`, `Stopped after 20 moves`.
[[nodiscard]] std::string result_title(const Words& words, const Game& game);
/// The one thing to take from a game. It states no saving that the findings or the shortest path do not prove.
[[nodiscard]] std::string findings_summary(const Words& words, const Game& game, const coach::Findings& findings,
                                           const coach::Distance& shortest);

/// `walk the blank by the shortest route`: what would have found the better line, within a sentence.
[[nodiscard]] std::string habit_text(const Words& words, const coach::Finding& finding);
/// `You trapped 4`; of moves that kept to the method, never a reproach.
[[nodiscard]] std::string finding_title(const Words& words, const coach::Finding& finding);
/// `3·4 · moves 11–40`.
[[nodiscard]] std::string finding_place(const Words& words, const coach::Finding& finding);
/// What to do instead, and why.
[[nodiscard]] std::string finding_text(const Words& words, const coach::Finding& finding);

/// `Played by fringe: rows and columns in turn`; and that with what par then means.
[[nodiscard]] std::string style_title(const Words& words, coach::SolveStyle style);
[[nodiscard]] std::string style_text(const Words& words, coach::SolveStyle style);
/// A dash for a stage that has none.
[[nodiscard]] std::string par_figure(const Split& split);

}  // namespace fifteen
