#include "toolkit/popups.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

struct MenuState {
    bool open = false;
    int cursor = 0;
};

/// The closed face of a menu. True when it is asked to open.
bool menu_face(Canvas& canvas, std::string_view id, Rect area, std::string_view label) {
    if (area.w == 0) return false;
    const Palette& colours = canvas.colours;
    const Touch touch = canvas.touch(id, area);
    canvas.fill(area, colours.raised.mixed(colours.text, touch.hovered ? 0.07F : 0), control_radius);
    const Point mark = area.cut_right(28).centre() - Point{2, 0};
    canvas.polyline(std::array{mark + Point{-4, -2}, mark + Point{0, 2}, mark + Point{4, -2}}, colours.muted, 1.8F);
    area.cut_left(12);
    canvas.text(area, label, Font::SmallBold);
    return touch.activated;
}

int key_step(Canvas& canvas, Key less, Key more) {
    return (canvas.pressed(more) ? 1 : 0) - (canvas.pressed(less) ? 1 : 0);
}

bool menu_confirmed(Canvas& canvas) { return canvas.pressed(Key::Enter) || canvas.pressed(Key::Space); }

float menu_item_height(const Canvas& canvas, const MenuItem& item, float row_width) {
    if (!canvas.compact()) return 16 + canvas.line_height(Font::SmallBold) * (item.detail.empty() ? 1.0F : 2.0F);
    return canvas.target(20 + canvas.paragraph_height(row_width - 42, item.label, Font::Strong) +
                         canvas.paragraph_height(row_width - 42, item.detail, Font::Small));
}

void draw_menu_item(Canvas& canvas, Rect row, const MenuItem& item, Chosen chosen) {
    Rect inside = row.inset(10, canvas.compact() ? 10 : 8);
    const Rect mark = inside.cut_left(14, 8);
    const float line = canvas.line_height(canvas.compact() ? Font::Strong : Font::SmallBold);
    if (chosen == Chosen::Yes) tick(canvas, {mark.centre().x, mark.y + line / 2}, 11, canvas.colours.accent_text);
    canvas.add_line(inside, line, 0, item.label, Font::SmallBold);
    canvas.add_line(inside, inside.h, 0, item.detail, Font::Small, canvas.colours.muted);
}

void side_stepper(Canvas& canvas, const std::string& id, Rect row, Label name, int& side, int least, int most) {
    if (button(canvas, id + ".more", row.cut_right(48), "+", enabled_if(side < most))) ++side;
    canvas.text(row.cut_right(40), std::to_string(side), Font::Heading, {}, Align::Centre);
    if (button(canvas, id + ".fewer", row.cut_right(48, 8), "−", enabled_if(side > least))) --side;
    canvas.text(row, name, Font::Body);
}

/// No phone has room for a grid of cells that a finger can hit.
std::optional<GridSize> size_dialog(Canvas& canvas, const std::string& id, std::optional<GridSize>& size, int least,
                                    int most) {
    std::optional<GridSize> picked;
    const bool dismissed = dialog(canvas, 280, 3 * button_height + 44, [&](Rect inside) {
        side_stepper(canvas, id + ".columns", inside.row(0, 3, 10), MSG_IN("of a board", "Width"), size->columns, least,
                     most);
        side_stepper(canvas, id + ".rows", inside.row(1, 3, 10), MSG_IN("of a board", "Height"), size->rows, least,
                     most);
        if (button(canvas, id + ".done", inside.row(2, 3, 10), MSG("Done"), ButtonStyle::Primary, Key::Enter))
            picked = size;
    });
    if (dismissed || picked) size.reset();
    return picked;
}

}  // namespace

Rect menu_place(const Canvas& canvas, Rect face, float width, float height) {
    const Rect room = canvas.window().inset(8);
    height = std::min(height, room.h);
    width = std::min(width, room.w);
    const float y = face.bottom() + 4 + height <= room.bottom() ? face.bottom() + 4 : face.y - 4 - height;
    return {std::min(face.x, room.right() - width), std::max(y, room.y), width, height};
}

void popup_panel(Canvas& canvas, Rect panel) {
    for (const float spread : {8.0F, 5.0F, 2.0F})
        canvas.fill(panel.inset(-spread).moved({0, 3}), Colour{0, 0.07F}, card_radius + spread);
    canvas.fill(panel.inset(-1), canvas.colours.raised, card_radius + 1);
    canvas.fill(panel, canvas.colours.card, card_radius);
}

bool popup_dismissed(Canvas& canvas, Rect panel) {
    const bool outside = canvas.touch("outside", canvas.window(), Tabbing::Skip).pressed;
    return (outside && !panel.contains(canvas.pointer())) || canvas.pressed(Key::Escape);
}

std::optional<int> dropdown(Canvas& canvas, std::string_view id, Rect area, std::span<const MenuItem> items,
                            int current) {
    if (items.empty()) return std::nullopt;
    const int count = static_cast<int>(items.size());
    auto& menu = canvas.memory<MenuState>(id);
    if (menu_face(canvas, id, area, items[std::clamp(current, 0, count - 1)].label))
        menu = {true, std::max(current, 0)};
    if (!menu.open) return std::nullopt;

    float width = area.w;
    for (const MenuItem& item : items)
        width = std::max({width, canvas.width(item.label, canvas.compact() ? Font::Strong : Font::SmallBold) + 58,
                          canvas.width(item.detail, Font::Small) + 58});
    width = std::min(width, canvas.window().w - 16);
    float height = 12;
    for (const MenuItem& item : items) height += menu_item_height(canvas, item, width - 12);
    const Rect panel = menu_place(canvas, area, width, height);
    std::optional<int> picked;
    canvas.overlay([&] {
        popup_panel(canvas, panel);
        const int step = key_step(canvas, Key::Up, Key::Down);
        menu.cursor = (menu.cursor + step + count) % count;
        canvas.scroll(std::string(id) + ".list", panel.inset(6), [&](Rect list) {
            for (int i = 0; i < count; ++i) {
                const Rect row = list.cut_top(menu_item_height(canvas, items[i], width - 12));
                const Touch touch = canvas.touch(std::string(id) + "." + std::to_string(i), row, Tabbing::Skip);
                if (touch.hovered && canvas.pointer_moved()) menu.cursor = i;
                if (i == menu.cursor) canvas.fill(row, canvas.colours.raised, control_radius);
                if (i == menu.cursor && step != 0) canvas.reveal(row);
                draw_menu_item(canvas, row, items[i], chosen_if(i == current));
                if (touch.activated) picked = i;
            }
            return height - 12;
        });
        if (menu_confirmed(canvas)) picked = menu.cursor;
        if (popup_dismissed(canvas, panel) || picked) menu.open = false;
    });
    return picked != current ? picked : std::nullopt;
}

std::optional<GridSize> grid_picker(Canvas& canvas, std::string_view id, Rect area, GridSize current, int least,
                                    int most) {
    const auto name = [&](GridSize size) { return canvas.words(MSG("{0}×{1}"), size.columns, size.rows); };
    const auto allowed = [&](int columns, int rows) {
        return GridSize{std::clamp(columns, least, most), std::clamp(rows, least, most)};
    };
    auto& cursor = canvas.memory<std::optional<GridSize>>(id);
    if (menu_face(canvas, id, area, name(current))) cursor = current;
    if (!cursor) return std::nullopt;
    if (canvas.compact()) {
        const auto stepped = size_dialog(canvas, std::string(id), cursor, least, most);
        return stepped != current ? stepped : std::nullopt;
    }

    const float side = 26.0F * static_cast<float>(most);
    const Rect panel = menu_place(canvas, area, side + 24, side + 56);
    std::optional<GridSize> picked;
    canvas.overlay([&] {
        popup_panel(canvas, panel);
        const GridSize shown = allowed(cursor->columns + key_step(canvas, Key::Left, Key::Right),
                                       cursor->rows + key_step(canvas, Key::Up, Key::Down));
        cursor = shown;
        Rect inside = panel.inset(12);
        canvas.text(inside.cut_top(24, 8), name(shown), Font::Heading, canvas.colours.text, Align::Centre);
        for (int row = 1; row <= most; ++row)
            for (int column = 1; column <= most; ++column) {
                const Rect square = inside.row(row - 1, most).column(column - 1, most);
                const std::string cell_id = std::string(id) + "." + std::to_string(column) + "x" + std::to_string(row);
                const Touch touch = canvas.touch(cell_id, square, Tabbing::Skip);
                if (touch.hovered && canvas.pointer_moved()) cursor = allowed(column, row);
                if (touch.activated) picked = allowed(column, row);
                const bool lit = column <= shown.columns && row <= shown.rows;
                canvas.fill(square.inset(2), lit ? canvas.colours.accent : canvas.colours.raised, 4);
            }
        if (menu_confirmed(canvas)) picked = shown;
        if (popup_dismissed(canvas, panel) || picked) cursor.reset();
    });
    return picked != current ? picked : std::nullopt;
}

bool dialog(Canvas& canvas, float width, float height, const std::function<void(Rect)>& draw) {
    const Rect window = canvas.window();
    const float margins = canvas.compact() ? 12 : 32;
    const Rect panel = window.centred(std::min(width, window.w - margins), std::min(height, window.h - margins));
    bool closed = false;
    canvas.overlay([&] {
        canvas.fill(window, Colour{0, 0.55F});
        popup_panel(canvas, panel);
        draw(canvas.compact() ? panel.inset(12) : panel.inset(28, 24));
        closed = popup_dismissed(canvas, panel);
    });
    return closed;
}

bool dialog_heading(Canvas& canvas, std::string_view id, Rect& inside, float gap, Label heading,
                    std::optional<KeyPress> key) {
    Rect top = inside.cut_top(button_height, gap);
    const Rect place = top.cut_right(canvas.compact() ? button_width(canvas, MSG("Close")) : 130, 8);
    const bool closed = button(canvas, id, place, MSG("Close"), ButtonStyle::Plain, key);
    canvas.text(top, heading, Font::Subtitle);
    return closed;
}

}  // namespace fifteen
