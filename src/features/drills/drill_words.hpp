#pragma once

#include "features/drills/drill_case.hpp"
#include "features/drills/trainer.hpp"
#include "i18n/words.hpp"

namespace fifteen::drills {

/// The drill's name, and the family's where one is chosen.
[[nodiscard]] std::string choice_name(const Words& words, const DrillChoice& choice);

/// `6.4 moves over par a game, in your last 10 games`.
[[nodiscard]] std::string weakness_text(const Words& words, const Weakness& weakness);
/// Why the trainer chose an exercise.
[[nodiscard]] std::string why_chosen_text(const Words& words, const Exercise& exercise);

/// What the case asks: `Bring 3 and 4 home`.
[[nodiscard]] std::string case_goal(const Words& words, const DrillCase& drill_case);
/// `At par`, `+4`, `Wrong`: for a pill.
[[nodiscard]] std::string attempt_mark(const Words& words, const Attempt& attempt);
/// `18 moves, par 14, in 9.25 s`.
[[nodiscard]] std::string attempt_text(const Words& words, const Attempt& attempt);
/// A question's right answer, with its figures; empty for a case that is played out.
[[nodiscard]] std::string right_answer_text(const Words& words, const DrillCase& drill_case);

}  // namespace fifteen::drills
