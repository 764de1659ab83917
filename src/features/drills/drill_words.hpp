#pragma once

#include "features/drills/round.hpp"
#include "i18n/words.hpp"

namespace fifteen::drills {

/// `6.4 moves over par a game, in your last 10 games`.
[[nodiscard]] std::string weakness_text(const Words& words, const Weakness& weakness);
/// Why the trainer chose an exercise.
[[nodiscard]] std::string why_chosen_text(const Words& words, const Exercise& exercise);

/// What the case asks: `Bring 3 and 4 home`.
[[nodiscard]] std::string case_goal(const Words& words, const DrillCase& drill_case);
/// What makes par in it.
[[nodiscard]] std::string par_text(const Words& words, const DrillCase& drill_case);
/// What settles a habit's choice on the case's first board; empty in the other drills.
[[nodiscard]] std::string choice_text(const Words& words, const DrillCase& drill_case);
/// `At par`, `4 over par`, `Missed`.
[[nodiscard]] std::string attempt_mark(const Words& words, const Attempt& attempt);
/// What to take from a case that has just ended.
[[nodiscard]] std::string attempt_text(const Words& words, const DrillCase& drill_case, const Attempt& attempt);
/// What to do instead, and what it saves.
[[nodiscard]] std::string miss_text(const Words& words, const coach::Finding& miss);
/// Why the saving is more than the moves over par, if it is.
[[nodiscard]] std::string under_par_text(const Words& words, const DrillCase& drill_case, const coach::Finding& miss);
/// A question's right answer, with its figures; empty for a case that is played out.
[[nodiscard]] std::string right_answer_text(const Words& words, const DrillCase& drill_case);

/// The advice after a round, and its button.
[[nodiscard]] std::string next_step_text(const Words& words, const Round& round, const NextStep& next);
[[nodiscard]] std::string next_step_label(const Words& words, const NextStep& next);

}  // namespace fifteen::drills
