#pragma once

#include "engine/method/lines.hpp"
#include "engine/method/methods.hpp"
#include "engine/method/table.hpp"

// The three habits: either line, either end, and steer. Each judges by what a player can count on the board.
namespace fifteen::method {

/// Steps from the tile to its home on an empty board; of several tiles, their sum and their mean.
[[nodiscard]] int steps_home(const Board& board, Tile tile);
[[nodiscard]] int steps_home(const Board& board, std::span<const Tile> tiles);
[[nodiscard]] double mean_steps_home(const Board& board, std::span<const Tile> tiles);

/// Either line: the one whose tiles are nearer their homes on average. Nothing where they are equally near, or the
/// remainder leaves no choice.
[[nodiscard]] std::optional<Line> nearer_line(const Board& board, const Remainder& remainder);

/// Either end: the one whose tile is nearer its home. Nothing where they are equally near, or the line is one pair.
[[nodiscard]] std::optional<LineEnd> nearer_end(const Board& board, const Remainder& remainder, Line line);

/// What steering looks after: the rest of the line, or else each line that may come next.
using SteerFor = std::vector<std::vector<Tile>>;

/// Once that many of the course's tiles are finished. After the last line, it is the tiles of the last six cells.
[[nodiscard]] SteerFor steer_for(const Course& course, int built);
/// The mean steps home of the nearest of those lists.
[[nodiscard]] double steer_score(const Board& board, const SteerFor& lists);

/// Steer: of the table's shortest paths, the first in the order's tie-break that leaves the least `steer_score`.
/// Where the paths are too many, as on large boards, it follows only the most promising. No moves where there is no
/// path.
[[nodiscard]] Path steered_path(const DistanceTable& table, const Board& board, const SteerFor& lists,
                                Order order = Order::Rows);
/// The one that leaves the greatest, to show what steering is worth.
[[nodiscard]] Path worst_steered_path(const DistanceTable& table, const Board& board, const SteerFor& lists);

}  // namespace fifteen::method
