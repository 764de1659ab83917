#pragma once

#include "puzzle/board.hpp"

namespace fifteen::coach {

enum class LineKind { Row, Column, LastSquare, Half };

/// A row or column of the goal, less the tiles of the lines that were finished before it; or the last four cells;
/// or, in a solve by grids, the half that the tiles are being sorted into.
struct GoalLine {
    LineKind kind{};
    /// Which row or column of the board, from 0; 0 for the others.
    int index = 0;
    /// In reading order.
    std::vector<Tile> tiles;

    [[nodiscard]] bool holds(Tile tile) const;
    /// The same row or column, though another order of work may have left it other tiles.
    [[nodiscard]] bool same_place(const GoalLine& other) const { return kind == other.kind && index == other.index; }

    bool operator==(const GoalLine&) const = default;
};

/// The rectangle of the goal that is not finished yet. It always holds the goal's blank.
class OpenArea {
public:
    explicit OpenArea(const Board& goal) : goal_(goal), bottom_(goal.size().height), right_(goal.size().width) {}

    /// The lines that can be finished next, rows first: the sides that lack the blank and leave at least two lines.
    /// At four cells that is the last square alone.
    [[nodiscard]] std::vector<GoalLine> next_lines() const;
    /// The line must be a row or column of `next_lines`.
    void close(const GoalLine& line);

private:
    [[nodiscard]] GoalLine line(LineKind kind, int index) const;

    Board goal_;
    /// The bottom and the right are just outside.
    int top_ = 0;
    int left_ = 0;
    int bottom_;
    int right_;
};

}  // namespace fifteen::coach
