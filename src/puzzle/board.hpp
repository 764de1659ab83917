#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "puzzle/geometry.hpp"

namespace fifteen {

/// Moves in order, each as the tile that slides.
using Path = std::vector<Tile>;

/// A filling of a grid: every tile and the blank exactly once. It need not be solvable.
class Board {
public:
    /// The standard goal of that size.
    explicit Board(Size size = classic_size);
    /// Nothing unless the size is valid and the tiles, row by row, are 0 to cells − 1 once each.
    [[nodiscard]] static std::optional<Board> from_tiles(Size size, std::span<const Tile> tiles);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Cell blank() const { return blank_; }
    [[nodiscard]] Tile at(Cell cell) const { return tiles_[index(cell)]; }
    [[nodiscard]] std::span<const Tile> tiles() const { return std::span(tiles_).first(size_.cells()); }
    /// The tile must be on the board.
    [[nodiscard]] Cell cell_of(Tile tile) const;
    /// Both by the standard goal.
    [[nodiscard]] bool is_home(Tile tile) const { return at(size_.home(tile)) == tile; }
    [[nodiscard]] bool solved() const { return *this == Board(size_); }

    /// The tile that can slide that way, if any.
    [[nodiscard]] std::optional<Tile> tile_moving(Direction direction) const;
    /// The way that the tile can slide; nothing unless it is beside the blank.
    [[nodiscard]] std::optional<Direction> direction_of(Tile tile) const;
    [[nodiscard]] bool can_slide(Tile tile) const { return direction_of(tile).has_value(); }
    /// The tiles beside the blank, in the order of `directions`.
    [[nodiscard]] std::vector<Tile> movable() const;
    /// The moves that bring the blank straight to the cell; none unless it shares the blank's row or column.
    [[nodiscard]] Path run_to(Cell cell) const;

    /// Leaves the board as it is and returns false unless the tile is beside the blank.
    bool slide(Tile tile);
    [[nodiscard]] Board after(Tile tile) const;
    /// Nothing if a move is not legal.
    [[nodiscard]] std::optional<Board> after(std::span<const Tile> moves) const;
    /// Lifts two tiles (or a tile and the blank) out and exchanges them, which is no legal move in general.
    void swap_cells(Cell a, Cell b);

    /// Mirrored in the main diagonal and renumbered, so that the standard goal stays the standard goal.
    [[nodiscard]] Board transposed() const;

    auto operator<=>(const Board&) const = default;

private:
    Size size_;
    Cell blank_;
    std::array<Tile, max_cells> tiles_{};
};

/// The number that a tile of a board of this size has on the transposed board.
[[nodiscard]] Tile transposed(Tile tile, Size size);

/// The moves that are not undone. They cancel like brackets.
[[nodiscard]] Path standing_moves(std::span<const Tile> moves);

/// `1 2 3/4 5 6/7 8 0`
[[nodiscard]] std::string to_string(const Board& board);

struct BoardHash {
    std::size_t operator()(const Board& board) const;
};

}  // namespace fifteen
