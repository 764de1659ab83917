#pragma once

#include "toolkit/canvas.hpp"

namespace fifteen {

/// What a page of a board with panels asks for. Screens give no widths of their own.
struct BoardPage {
    enum class Panel { Wide, Narrow };
    /// `Any` takes all the room that the panel leaves, as two boards or a long one need.
    enum class Shape { Square, Any };

    /// The height of the strip that goes with the board, if there is one.
    float strip = 0;
    /// It may grow to this where there is room.
    float tallest_strip = 0;
    Panel panel = Panel::Wide;
    Shape shape = Shape::Square;
};

struct BoardAreas {
    Rect board;
    /// Under the board.
    Rect strip;
    /// Beside both, or under both in a narrow window.
    Rect panel;
    bool stacked = false;
};

/// Stacks them where that gives a larger board, or where they do not fit side by side; they may then run past the
/// page's foot.
[[nodiscard]] BoardAreas board_areas(Rect page, BoardPage wanted);

/// Lays the page out so, and scrolls it where it runs over.
void board_page(Canvas& canvas, Rect page, BoardPage wanted, const std::function<void(const BoardAreas&)>& draw);

}  // namespace fifteen
