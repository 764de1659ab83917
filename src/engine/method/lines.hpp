#pragma once

#include <vector>

#include "base/names.hpp"
#include "puzzle/board.hpp"

namespace fifteen::method {

/// Which line of what remains: its top row or its left column.
enum class Line { Row, Column };
inline constexpr auto line_names = named<Line>("row", "column");

/// Where a line is begun: at the top left cell, which both lines share, or at its other end.
enum class LineEnd { Shared, Far };

[[nodiscard]] constexpr Line other(Line line) { return line == Line::Row ? Line::Column : Line::Row; }
[[nodiscard]] constexpr LineEnd other(LineEnd end) { return end == LineEnd::Shared ? LineEnd::Far : LineEnd::Shared; }

/// What remains of a board once some rows at its top and some columns at its left are finished.
struct Remainder {
    Size size;
    int top = 0;
    int left = 0;

    /// Without the board's finished lines.
    [[nodiscard]] static Remainder of(const Board& board);

    [[nodiscard]] Size shape() const { return {size.width - left, size.height - top}; }
    /// The lines that may be built next, the row first. None once six cells or fewer are left, and never one that
    /// would leave a strip one cell wide.
    [[nodiscard]] std::vector<Line> lines() const;
    [[nodiscard]] Remainder without(Line line) const;
    /// The tiles whose homes lie in it, in rising order.
    [[nodiscard]] std::vector<Tile> tiles() const;
    /// A line's tiles, starting from that end.
    [[nodiscard]] std::vector<Tile> tiles(Line line, LineEnd from = LineEnd::Shared) const;

    auto operator<=>(const Remainder&) const = default;
};

/// One way to build the next line.
struct Course {
    Remainder remainder;
    Line line{};
    LineEnd from{};

    /// In the order in which they go home.
    [[nodiscard]] std::vector<Tile> tiles() const { return remainder.tiles(line, from); }
    /// How many of them, from the first on, are finished. The last two count only together.
    [[nodiscard]] int built(const Board& board) const;
    [[nodiscard]] int length() const { return line == Line::Row ? remainder.shape().width : remainder.shape().height; }

    auto operator<=>(const Course&) const = default;
};

/// Every line that may come next, from each end. A line of two is one pair, and so has one course.
[[nodiscard]] std::vector<Course> courses_of(const Remainder& remainder);

}  // namespace fifteen::method
