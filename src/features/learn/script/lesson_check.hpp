#pragma once

#include "features/learn/script/figures.hpp"

namespace fifteen::learn {

/// Makes every step's case, a random step's from several seeds, and computes every figure, shown or not. No problems
/// means that each task can be solved, each demonstration is legal and each question has a right answer.
[[nodiscard]] std::vector<ScriptProblem> check_lesson(const Lesson& lesson, const Figures& figures,
                                                      const std::stop_token& stop = {});

}  // namespace fifteen::learn
