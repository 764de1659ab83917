#include "toolkit/title_bar.hpp"

#include "toolkit/adaptive_layout.hpp"
#include "toolkit/popups.hpp"
#include "toolkit/surface.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

constexpr float least_title_width = 170;

struct ControlsMeasure {
    float total = 0;
    float widest = 0;
    float count = 0;

    bool operator==(const ControlsMeasure&) const = default;
};

bool dots_button(Canvas& canvas, std::string_view id, Rect area) {
    const bool activated = button(canvas, id, area, "");
    for (const float x : {-8.0F, 0.0F, 8.0F}) canvas.disc(area.centre() + Point{x, 0}, 2.2F, canvas.colours.text);
    return activated;
}

/// True once it is to close: as soon as any of its controls is used, so that what that opens has the overlay.
bool draw_title_menu(Canvas& canvas, Rect face, ControlsMeasure measure, const std::function<void(Rect)>& draw) {
    const Rect panel =
        menu_place(canvas, face, std::max(measure.widest, 180.0F) + 16, measure.count * (button_height + 6) + 10);
    bool closed = false;
    canvas.overlay([&] {
        const Surface::Frame& frame = canvas.surface().frame;
        closed = canvas.pressed(Key::Escape);
        const auto key = frame.key;
        popup_panel(canvas, panel);
        draw(panel.inset(8));
        closed = closed || frame.activated || frame.key != key;
        closed = popup_dismissed(canvas, panel) || closed;
    });
    return closed;
}

}  // namespace

TitleBar::TitleBar(Canvas& canvas, Rect& page, float gap)
    : canvas_(canvas),
      page_(page),
      row_(page.cut_top(button_height, canvas.compact() ? std::min(gap, stack_gap) : gap)) {}

void TitleBar::controls(const std::function<void(const Place&)>& draw, float gap) {
    if (!canvas_.compact()) return draw(Place::right_of(row_, gap));
    auto& measure = canvas_.memory<ControlsMeasure>("title.measure");
    bool& open = canvas_.memory<bool>("title.open");
    ControlsMeasure found;
    const auto draw_at = [&](const std::function<Rect(float)>& take) {
        draw(Place([&](float width) {
            found = {found.total + width + stack_gap, std::max(found.widest, width), found.count + 1};
            return take(width);
        }));
    };
    if (measure.total <= std::max(0.0F, row_.w - least_title_width)) {
        open = false;
        draw_at([&](float width) { return row_.cut_right(width, stack_gap); });
    } else {
        const Rect face = row_.cut_right(button_height + 4, stack_gap);
        const bool asked = dots_button(canvas_, "title.menu", face);
        if (open) {
            open = !draw_title_menu(canvas_, face, measure, [&](Rect list) {
                draw_at([&](float /*width*/) { return list.cut_top(button_height, 6); });
            });
        } else {
            draw_at([](float /*width*/) { return Rect{}; });
            open = asked;
        }
    }
    if (std::exchange(measure, found) != found) canvas_.surface().frame.unsettled = true;
}

Place TitleBar::tabs() {
    return Place([this](float width) {
        const bool fits = !canvas_.compact() || width <= row_.w - least_title_width - button_height;
        return fits ? row_.cut_right(width, 12) : page_.cut_top(button_height, stack_gap);
    });
}

void TitleBar::title(Label title, Label subtitle, Long which) {
    const auto overflow = [&](Long text) { return which == text ? Overflow::Shorten : Overflow::Fault; };
    const Colour muted = canvas_.colours.muted;
    if (!canvas_.compact()) {
        Rect room = row_;
        if (which == Long::Title) room.cut_right(canvas_.width(subtitle, Font::Body), 22);
        row_.cut_left(canvas_.text(room, title, Font::Title, {}, Align::Left, overflow(Long::Title)), 14);
        canvas_.text(row_.moved({0, 3}), subtitle, Font::Body, muted, Align::Left, overflow(Long::Subtitle));
        return;
    }
    const float subtitle_width = canvas_.width(subtitle, Font::Small);
    const bool title_wraps = which != Long::Title && canvas_.width(title, Font::SmallBold) > row_.w;
    if (subtitle_width > 0 && !title_wraps && (subtitle_width <= row_.w || which == Long::Subtitle))
        canvas_.caption(row_.cut_bottom(16), subtitle, Align::Left, Overflow::Shorten);
    Font font = Font::Subtitle;
    for (const Font next : {Font::Heading, Font::Strong})
        if (canvas_.width(title, font) > row_.w) font = next;
    canvas_.text(row_, title, font, {}, Align::Left, overflow(Long::Title));
}

}  // namespace fifteen
