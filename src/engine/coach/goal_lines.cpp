#include "engine/coach/goal_lines.hpp"

#include <algorithm>

namespace fifteen::coach {

bool GoalLine::holds(Tile tile) const { return std::ranges::find(tiles, tile) != tiles.end(); }

GoalLine OpenArea::line(LineKind kind, int index) const {
    GoalLine found{kind, index, {}};
    for (int row = top_; row < bottom_; ++row)
        for (int column = left_; column < right_; ++column) {
            const Tile tile = goal_.at(goal_.size().cell(row, column));
            const bool within = kind == LineKind::LastSquare || index == (kind == LineKind::Row ? row : column);
            if (within && tile != Tile::Blank) found.tiles.push_back(tile);
        }
    return found;
}

std::vector<GoalLine> OpenArea::next_lines() const {
    std::vector<GoalLine> lines;
    const auto add_sides = [&](LineKind kind, int first, int last, int with_blank) {
        if (last - first < min_side) return;
        for (const int side : {first, last})
            if (side != with_blank) lines.push_back(line(kind, side));
    };
    add_sides(LineKind::Row, top_, bottom_ - 1, goal_.size().row(goal_.blank()));
    add_sides(LineKind::Column, left_, right_ - 1, goal_.size().column(goal_.blank()));
    if (lines.empty()) lines.push_back(line(LineKind::LastSquare, 0));
    return lines;
}

void OpenArea::close(const GoalLine& line) {
    int& first = line.kind == LineKind::Row ? top_ : left_;
    int& beyond = line.kind == LineKind::Row ? bottom_ : right_;
    if (line.index == first)
        ++first;
    else
        --beyond;
}

}  // namespace fifteen::coach
