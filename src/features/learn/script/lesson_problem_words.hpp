#pragma once

#include "features/learn/script/script_problem.hpp"
#include "i18n/words.hpp"

namespace fifteen::learn {

/// The cause alone.
[[nodiscard]] std::string cause(const Words& words, const ScriptProblem& problem);
/// `corner.toml:12: the cause`
[[nodiscard]] std::string describe(const Words& words, const ScriptProblem& problem);

}  // namespace fifteen::learn
