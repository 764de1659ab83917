#pragma once

#include "i18n/message.hpp"
#include "features/learn/script/script_problem.hpp"

namespace fifteen::text {

/// The cause alone.
[[nodiscard]] std::string cause(const Words& words, const training::ScriptProblem& problem);
/// `corner.toml:12: the cause`
[[nodiscard]] std::string describe(const Words& words, const training::ScriptProblem& problem);

}  // namespace fifteen::text
