#pragma once

#include "features/learn/script/lesson.hpp"
#include "features/learn/script/script_problem.hpp"

namespace fifteen::learn {

/// A problem for each step whose texts have characters that the window would show as "?".
[[nodiscard]] std::vector<ScriptProblem> undrawn_signs(const Lesson& lesson);

}  // namespace fifteen::learn
