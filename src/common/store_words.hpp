#pragma once

#include "i18n/words.hpp"
#include "store/records.hpp"

namespace fifteen {

/// What happened to the saved data, and what the player can do.
[[nodiscard]] std::string describe(const Words& words, const store::Fault& fault);

/// The same for the command line, which cannot play on.
[[nodiscard]] std::string unusable_data(const Words& words, const store::Fault& fault);
[[nodiscard]] std::string export_result(const Words& words, const store::Transfer& transfer);
[[nodiscard]] std::string restore_result(const Words& words, const store::Transfer& transfer);

}  // namespace fifteen
