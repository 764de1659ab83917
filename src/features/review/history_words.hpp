#pragma once

#include "i18n/words.hpp"
#include "store/records.hpp"

namespace fifteen::review {

/// `Challenge · Easy · 4×4`
[[nodiscard]] std::string entry_title(const Words& words, const store::GameEntry& entry);
/// `Won`, `Solved with help`, `Unfinished`.
[[nodiscard]] std::string entry_result(const Words& words, const store::GameEntry& entry);

}  // namespace fifteen::review
