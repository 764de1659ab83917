#pragma once

#include "records/game.hpp"
#include "i18n/message.hpp"

namespace fifteen::text {

/// `Easy`.
[[nodiscard]] std::string level_name(const Words& words, Level level);

}  // namespace fifteen::text
