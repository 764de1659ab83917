#pragma once

#include "puzzle/random.hpp"

namespace fifteen {

/// A board on which only some tiles matter: `1 2 0 3/. . . 4`. The blank is placed like any tile.
class Pattern {
public:
    /// Matches every board of that size.
    explicit Pattern(Size size = classic_size) : size_(size) {}
    /// Matches that board alone.
    explicit Pattern(const Board& board);
    /// The tiles on their cells of the standard goal.
    [[nodiscard]] static Pattern home(Size size, std::span<const Tile> tiles);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::optional<Tile> at(Cell cell) const { return cells_[index(cell)]; }
    [[nodiscard]] std::optional<Cell> cell_of(Tile tile) const;
    /// The tiles that it places, in reading order, without the blank.
    [[nodiscard]] std::vector<Tile> tiles() const;
    /// The tile must not be placed elsewhere already.
    void place(Tile tile, Cell cell) { cells_[index(cell)] = tile; }

    [[nodiscard]] bool matches(const Board& board) const;
    /// The only board that matches, if the pattern leaves no choice.
    [[nodiscard]] std::optional<Board> only_board() const;
    /// A board that matches, always the same one; solvable wherever the open cells allow. A blank that the pattern
    /// does not place takes the last open cell.
    [[nodiscard]] Board filled() const;
    /// Uniform over the boards that match; over the solvable ones wherever the open cells allow.
    [[nodiscard]] Board filled(Random& random) const;

    auto operator<=>(const Pattern&) const = default;

private:
    [[nodiscard]] std::vector<Tile> unplaced() const;
    [[nodiscard]] Board filled_with(std::span<const Tile> rest) const;

    Size size_;
    std::array<std::optional<Tile>, max_cells> cells_{};
};

/// `1 2 0 3/. . . 4/. . . ./. . . .`
[[nodiscard]] std::string to_string(const Pattern& pattern);

}  // namespace fifteen
