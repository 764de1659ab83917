#pragma once

#include <span>

#include "puzzle/board.hpp"

namespace fifteen::method {

/// Whether the move takes the blank along a shortest route to the cell that enters none of the closed cells.
[[nodiscard]] bool walks_blank_to(const Board& board, Tile move, Cell cell, std::span<const Cell> closed);

/// Whether the move is part of how people shift one tile: the blank goes by a shortest route to a cell beside the
/// wanted tile and nearer its target, and the tile slides there.
[[nodiscard]] bool is_step(const Board& board, Tile move, Tile wanted, Cell target, std::span<const Cell> locked);

}  // namespace fifteen::method
