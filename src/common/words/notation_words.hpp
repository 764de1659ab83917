#pragma once

#include "i18n/words.hpp"
#include "notation/error.hpp"

namespace fifteen {

/// Where a fix is named, the command line's reader is told a flag and the app's a control.
enum class Audience { App, CommandLine };

/// Whole sentences: the place, the cause and, where there is one, the fix.
[[nodiscard]] std::string describe(const Words& words, const notation::ReadError& error,
                                   Audience audience = Audience::App);
/// What was passed over or assumed; empty if nothing was.
[[nodiscard]] std::string describe(const Words& words, std::span<const notation::Remark> remarks);

}  // namespace fifteen
