#include "toolkit/adaptive_layout.hpp"
#include <limits>
#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

BoardAreas compact_board_areas(Rect page, BoardPage wanted, bool sideways) {
    const bool square = wanted.shape == BoardPage::Shape::Square;
    constexpr float least_panel = 264;

    const float side = sideways ? std::min(page.h, page.w - stack_gap - least_panel)
                                : std::min(page.w, (page.h - button_height - stack_gap) * wanted.board_share);
    const Rect room =
        sideways ? page.cut_left(side, stack_gap).cut_top(square ? side : page.h) : page.cut_top(side, stack_gap);
    return {square ? room.centred(side, side) : room, {}, page, !sideways};
}

void draw_parts(Canvas& canvas, const std::string& id, Rect column, const std::vector<Part>& parts) {
    canvas.scroll_rows(id, column, stack_gap, [&](Rect& rest) {
        for (std::size_t i = 0; i < parts.size(); ++i)
            if (parts[i].height > 0)
                parts[i].draw(rest.cut_top(parts[i].height, stack_gap));
            else
                fitted(canvas, id + ".part." + std::to_string(i), rest, parts[i].draw);
    });
}

}  // namespace

bool lies_sideways(Rect window) { return window.w > window.h && window.w >= 520; }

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
    if (canvas.compact()) return draw(compact_board_areas(page, wanted, lies_sideways(canvas.window())));
    const BoardAreas areas = board_areas(page, wanted);
    if (areas.panel.bottom() <= page.bottom() + 1) return draw(areas);
    canvas.scroll("page", page, [&](Rect tall) {
        draw(board_areas({tall.x, tall.y, page.w, page.h}, wanted));
        return areas.panel.bottom() - page.y;
    });
}

void stack(Canvas& canvas, std::string_view id, Rect column, const std::vector<Part>& parts) {
    if (!canvas.compact()) {
        for (const Part& part : parts)
            if (part.area.w != 0) part.draw(part.area);
        return;
    }
    const std::string name(id);
    Surface::Frame& frame = canvas.surface().frame;
    if (frame.dock) return draw_parts(canvas, name, column, parts);

    int& docked = canvas.memory<int>(name + ".dock");
    frame.dock = {column, frame.clip};
    column.cut_bottom(static_cast<float>(docked) * (button_height + stack_gap));
    draw_parts(canvas, name, column, parts);
    const int rows = std::exchange(frame.dock, std::nullopt)->rows;
    if (std::exchange(docked, rows) != rows) frame.unsettled = true;
}

void fitted(Canvas& canvas, std::string_view id, Rect& rest, const std::function<void(Rect)>& draw) {
    constexpr float untold = std::numeric_limits<float>::lowest();
    struct Fit {
        float height = 160;
    };
    Surface::Frame& frame = canvas.surface().frame;
    float& height = canvas.memory<Fit>(id).height;
    const auto outer = std::exchange(frame.shortfall, untold);
    draw(rest.cut_top(height, height > 0 ? stack_gap : 0));
    const float shortfall = std::exchange(frame.shortfall, outer).value_or(untold);
    const float needed = std::max(0.0F, height + shortfall);
    if (shortfall == untold || std::abs(needed - height) < 0.25F) return;
    height = needed;
    frame.unsettled = true;
}

void action_row(Canvas& canvas, Rect& inside, Edge edge, float gap, const std::function<void(Rect)>& draw) {
    if (canvas.surface().frame.dock) return action_row(canvas, {}, draw);
    draw(edge == Edge::Top ? inside.cut_top(button_height, gap) : inside.cut_bottom(button_height, gap));
}

void action_row(Canvas& canvas, Rect place, const std::function<void(Rect)>& draw) {
    Surface& surface = canvas.surface();
    Surface::Frame& frame = surface.frame;
    if (!frame.dock) return draw(place);
    ++frame.dock->rows;
    const Rect clip = std::exchange(frame.clip, frame.dock->clip);
    const auto reveal = frame.reveal;
    ImGui::PushClipRect(surface.top_left(frame.clip), surface.bottom_right(frame.clip), false);
    draw(frame.dock->room.cut_bottom(button_height, stack_gap));
    ImGui::PopClipRect();
    frame.clip = clip;
    frame.reveal = reveal;
}

int column_count(const Canvas& canvas, Rect area, int usual, float least_width) {
    return canvas.compact() ? std::clamp(static_cast<int>(area.w / least_width), 1, usual) : usual;
}

}  // namespace fifteen
