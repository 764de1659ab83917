#pragma once

#include <vector>

#include "engine/method/table.hpp"

namespace fifteen::method {

/// The blank's shortest walks to the nearest of the goals, entering none of the closed cells. No cell may be listed
/// twice.
[[nodiscard]] DistanceTable blank_walk(Size size, const std::vector<Cell>& goals, std::vector<Cell> closed);

/// Whether the move starts such a walk to one cell.
[[nodiscard]] bool walks_blank_to(const Board& board, Tile move, Cell to, std::vector<Cell> closed);

/// Whether the move is part of how people shift one tile: the blank walks to a cell beside the wanted tile and nearer
/// its target, and the tile slides there.
[[nodiscard]] bool advances_tile(const Board& board, Tile move, Tile wanted, Cell target, std::vector<Cell> closed);

}  // namespace fifteen::method
