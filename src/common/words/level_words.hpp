#pragma once

#include "i18n/words.hpp"
#include "records/game.hpp"

namespace fifteen {

/// `Easy`.
[[nodiscard]] std::string level_name(const Words& words, Level level);

}  // namespace fifteen
