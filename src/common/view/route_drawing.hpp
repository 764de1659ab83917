#pragma once

#include "common/view/board_widget.hpp"

/// Every arrowhead on a board points the way of the key to press, so no two can disagree.
namespace fifteen {

/// One blue line from the blank. Where the keys move tiles it has no heads, and the first tile has an arrow.
void draw_route(AppCanvas& canvas, const BoardLayout& layout, std::span<const Cell> route);
void draw_move_arrow(AppCanvas& canvas, const BoardLayout& layout, BoardMarks::Arrow move);

}  // namespace fifteen
