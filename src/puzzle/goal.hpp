#pragma once

#include "base/names.hpp"
#include "puzzle/board.hpp"

namespace fifteen {

enum class NamedGoal { Standard, BlankFirst, Spiral };
inline constexpr auto goal_names = named<NamedGoal>("standard", "blank-first", "spiral");

[[nodiscard]] Board goal_board(NamedGoal goal, Size size);
[[nodiscard]] std::optional<NamedGoal> name_of_goal(const Board& goal);

/// Pairs of tiles that read, row by row, with the larger number first. The blank is not counted.
[[nodiscard]] int inversions(const Board& board);

/// Whether slides lead from the board to the goal: decided by parity, with no search.
[[nodiscard]] bool reaches(const Board& board, const Board& goal);
[[nodiscard]] bool solvable(const Board& board);

/// The named goals that the board reaches, apart from `goal`.
[[nodiscard]] std::vector<NamedGoal> other_goals(const Board& board, const Board& goal);

/// The sum of each tile's steps from its place in the goal: a lower bound on the moves needed.
[[nodiscard]] int tile_distance(const Board& board, const Board& goal);

struct Swap {
    Tile first;
    Tile second;
};

/// Any exchange of two tiles moves a board to the other class; this one leaves it nearest the goal by tile distance.
[[nodiscard]] Swap mending_swap(const Board& board, const Board& goal);

/// The tiles that need never move again: the goal's finished lines, from the edges in, and the start of the next row
/// short of its last two. Other tiles in their places are there by accident.
[[nodiscard]] std::vector<Tile> settled_tiles(const Board& board, const Board& goal);

}  // namespace fifteen
