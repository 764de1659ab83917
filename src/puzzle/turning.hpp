#pragma once

#include "puzzle/pattern.hpp"

namespace fifteen {

/// Mirrors a board and renumbers its tiles. Slides stay slides, so what solves one side of it solves the other.
class Turning {
public:
    /// Changes nothing.
    explicit Turning(Size size = classic_size);
    /// The one that makes this goal the standard one; nothing unless its blank is in a corner.
    [[nodiscard]] static std::optional<Turning> to_standard(const Board& goal);

    [[nodiscard]] Turning inverse() const;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool changes_nothing() const { return *this == Turning(size_); }
    /// Whether clockwise becomes anticlockwise.
    [[nodiscard]] bool reverses_turns() const { return flips_rows_ != flips_columns_; }

    /// A tile that the board lacks keeps its number.
    [[nodiscard]] Tile operator()(Tile tile) const { return numbers_[number(tile)]; }
    [[nodiscard]] Cell operator()(Cell cell) const;
    [[nodiscard]] Path operator()(std::span<const Tile> tiles) const;
    [[nodiscard]] Board operator()(const Board& board) const;
    [[nodiscard]] Pattern operator()(const Pattern& pattern) const;

    bool operator==(const Turning&) const = default;

private:
    Size size_;
    bool flips_rows_ = false;
    bool flips_columns_ = false;
    std::array<Tile, max_cells> numbers_{};
};

}  // namespace fifteen
