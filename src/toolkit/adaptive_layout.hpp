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
    /// The share of an upright phone's page that the board may take: less where there is much to read.
    float board_share = 0.56F;
};

struct BoardAreas {
    Rect board;
    /// Under the board. The compact layout has none: make it a part of the panel's `stack`.
    Rect strip;
    /// Beside both, or under both in a narrow window.
    Rect panel;
    bool stacked = false;
};

/// Stacks them where that gives a larger board, or where they do not fit side by side; they may then run past the
/// page's foot.
[[nodiscard]] BoardAreas board_areas(Rect page, BoardPage wanted);

/// Lays the page out so, and scrolls it where it runs over. In the compact layout the board stays put, and the panel is
/// the room left for a `stack`.
void board_page(Canvas& canvas, Rect page, BoardPage wanted, const std::function<void(const BoardAreas&)>& draw);

/// Between the parts of a compact page.
inline constexpr float stack_gap = 8;

/// Whether a compact window is a phone on its side.
[[nodiscard]] bool lies_sideways(Rect window);

/// One of the cards or rows of a page.
struct Part {
    /// Its place in the full layout. Empty if only the compact layout has it.
    Rect area;
    std::function<void(Rect)> draw;
    /// In the compact layout. With none it is `fitted`.
    float height = 0;
};

/// Draws each part in its own area or, in the compact layout, all in one column that scrolls.
void stack(Canvas& canvas, std::string_view id, Rect column, const std::vector<Part>& parts);

/// Cuts off the top of `rest` as much as `draw` needs, which it tells by `Canvas::needs` or by using a `scroll`. The
/// height is that of the frame before; a frame in which it was wrong is drawn again.
void fitted(Canvas& canvas, std::string_view id, Rect& rest, const std::function<void(Rect)>& draw);

enum class Edge { Top, Foot };

/// A row of a page's main buttons, cut with a gap off one edge of a card's inside. In a compact `stack` it stays in
/// sight at the stack's foot instead, the first row lowest.
void action_row(Canvas& canvas, Rect& inside, Edge edge, float gap, const std::function<void(Rect)>& draw);
/// One that has a place of its own in the full layout.
void action_row(Canvas& canvas, Rect place, const std::function<void(Rect)>& draw);

/// `usual`, or in the compact layout as many as fit if each is this wide.
[[nodiscard]] int column_count(const Canvas& canvas, Rect area, int usual, float least_width);

}  // namespace fifteen
