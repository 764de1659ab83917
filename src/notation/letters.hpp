#pragma once

#include "base/names.hpp"

namespace fifteen::notation {

/// Whose direction a move's letter or arrow gives.
enum class Letters { Tile, Blank };
inline constexpr auto letters_names = named<Letters>("tile", "blank");

}  // namespace fifteen::notation
