#include "toolkit/adaptive_layout.hpp"

namespace fifteen {

BoardAreas board_areas(Rect page, BoardPage wanted) {
    constexpr float between = 28;
    constexpr float least_board = 320;
    constexpr float stacked_panel_height = 692;
    const bool square = wanted.shape == BoardPage::Shape::Square;
    const float strip_gap = wanted.strip > 0 ? card_gap : 0;
    const float under = strip_gap + wanted.strip;
    const float least_panel = wanted.panel == BoardPage::Panel::Wide ? 456 : 400;
    const float left = page.w - between - (square ? least_panel : std::max(least_panel, page.w * 0.39F));
    const float beside = std::min(left, page.h - under);
    const float above = std::min(page.w, page.h - under - card_gap - stacked_panel_height);

    BoardAreas areas{.stacked = left < least_board || above > beside};
    if (areas.stacked) {
        // Where the page scrolls, the board and its strip still show together.
        const float side = above >= least_board ? above : std::min(page.w, std::max(least_board, page.h - under));
        const Rect row = page.cut_top(side, strip_gap);
        areas.board = square ? row.centred(side, side) : row;
        areas.strip = page.cut_top(wanted.strip, card_gap);
        areas.panel = page.cut_top(stacked_panel_height);
        return areas;
    }
    Rect column = page.cut_left(square ? beside : left, between);
    areas.board = column.cut_top(square ? beside : column.h - under, strip_gap);
    areas.strip = column.cut_top(std::min(column.h, std::max(wanted.strip, wanted.tallest_strip)));
    areas.panel = page.cut_top(areas.strip.bottom() - page.y);
    return areas;
}

void board_page(Canvas& canvas, Rect page, BoardPage wanted, const std::function<void(const BoardAreas&)>& draw) {
    const BoardAreas areas = board_areas(page, wanted);
    if (areas.panel.bottom() <= page.bottom() + 1) return draw(areas);
    canvas.scroll("page", page, [&](Rect tall) {
        draw(board_areas({tall.x, tall.y, page.w, page.h}, wanted));
        return areas.panel.bottom() - page.y;
    });
}

}  // namespace fifteen
