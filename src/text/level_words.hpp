#pragma once

#include "puzzle/game.hpp"
#include "text/message.hpp"

namespace fifteen::text {

/// `Easy`.
[[nodiscard]] std::string level_name(const Words& words, Level level);

}  // namespace fifteen::text
