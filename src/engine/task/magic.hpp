#pragma once

#include "puzzle/board.hpp"

namespace fifteen {

/// The sums of the rows, then of the columns, then, on a square board, of both diagonals. The blank counts 0.
[[nodiscard]] std::vector<int> line_sums(const Board& board);
[[nodiscard]] bool is_magic(const Board& board);

/// Whether `magic_squares` can list them: 3×3 and 4×4.
[[nodiscard]] bool lists_magic_squares(Size size);
/// Every magic square of that size, turned and mirrored ones included.
[[nodiscard]] std::span<const Board> magic_squares(Size size);

}  // namespace fifteen
