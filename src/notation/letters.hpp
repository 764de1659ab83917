#pragma once

namespace fifteen::notation {

/// Whose direction a move's letter or arrow gives.
enum class Letters { Tile, Blank };

}  // namespace fifteen::notation
