#include "toolkit/widgets.hpp"

#include <cmath>
#include <numbers>

namespace fifteen {
namespace {

Colour under_touch(const Canvas& canvas, Colour fill, Touch touch) {
    if (!touch.hovered) return fill;
    return fill.mixed(canvas.colours.text, touch.held ? 0.14F : 0.07F);
}

constexpr float segment_padding = 24;

/// "Hint (H)" is "Hint" where there may be no keyboard.
std::string_view without_key(const Canvas& canvas, Label label) {
    const std::string_view text = label.in(canvas.words);
    return canvas.compact() && text.ends_with(')') ? text.substr(0, text.rfind(" (")) : text;
}

/// A slim control answers a finger some way round itself.
Rect reach_of(const Canvas& canvas, Rect area) { return area.centred(canvas.target(area.w), canvas.target(area.h)); }

/// A short label counts as longer in the compact layout, so that the least padding still makes it a target.
float segment_label_width(const Canvas& canvas, Label label) {
    return std::max(canvas.width(label, Font::SmallBold), canvas.compact() ? button_height - 8 : 0);
}

}  // namespace

Rect card(Canvas& canvas, Rect area, float across, float down) {
    canvas.fill(area, canvas.colours.card, card_radius);
    return canvas.compact() ? area.inset(std::min(across, 12.0F), std::min(down, 12.0F)) : area.inset(across, down);
}

void figure(Canvas& canvas, Rect area, Label caption, Label value, std::optional<Colour> colour) {
    const bool compact = canvas.compact();
    canvas.caption(compact ? area.cut_top(30) : area.cut_top(18, 4), caption);
    canvas.text(area.cut_top(compact ? 30 : 42), value, compact ? Font::Title : Font::Figure, colour);
}

float pill(Canvas& canvas, Rect area, Label label, Colour fill, Colour ink) {
    area.w = std::min(area.w, canvas.width(label, Font::SmallBold) + area.h + 4);
    canvas.fill(area, fill, area.h / 2);
    canvas.text(area.inset(6, 0), label, Font::SmallBold, ink, Align::Centre);
    return area.w;
}

void progress_bar(Canvas& canvas, Rect area, double share, Colour colour) {
    canvas.fill(area, canvas.colours.raised, area.h / 2);
    if (share > 0)
        canvas.fill(area.cut_left(std::max(area.h, area.w * static_cast<float>(std::min(share, 1.0)))), colour,
                    area.h / 2);
}

void stars(Canvas& canvas, Rect area, int earned) {
    for (int star = 0; star < 3; ++star) {
        const Point centre = area.cut_left(area.h, area.h * 0.12F).centre() + Point{0, area.h * 0.04F};
        std::array<Point, 12> rim{};
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const float angle = std::numbers::pi_v<float> * static_cast<float>(i) / 5;
            rim[i] = centre + Point{std::sin(angle), -std::cos(angle)} * (area.h * (i % 2 == 0 ? 0.5F : 0.22F));
        }
        if (star >= earned) {
            canvas.polyline(rim, canvas.colours.muted.mixed(canvas.colours.card, 0.55F), 1.2F);
            continue;
        }
        const Colour gold = canvas.colours.accent.mixed(canvas.colours.accent_text, 0.25F);
        // A star is not convex, but each point with the far notch is.
        for (std::size_t i = 0; i < 10; i += 2)
            canvas.polygon(std::array{rim[i], rim[i + 1], rim[(i + 5) % 10], rim[(i + 9) % 10]}, gold);
    }
}

void tick(Canvas& canvas, Point centre, float size, Colour colour) {
    canvas.polyline(std::array{centre + Point{-0.5F, 0} * size, centre + Point{-0.16F, 0.34F} * size,
                               centre + Point{0.5F, -0.36F} * size},
                    colour, std::max(1.3F, size * 0.2F));
}

Rect empty_state(Canvas& canvas, Rect area, Label heading, Label advice) {
    const float width = std::min(area.w, 480.0F);
    const float advice_height = canvas.paragraph_height(width, advice, Font::Body);
    const float heading_height = canvas.compact() ? 52 : 32;
    Rect block = area.centred(width, heading_height + 8 + advice_height + 20 + button_height);
    canvas.text(block.cut_top(heading_height, 8), heading, Font::Subtitle, canvas.colours.text, Align::Centre);
    canvas.paragraph(block.cut_top(advice_height, 20), advice, Font::Body, canvas.colours.muted, Align::Centre);
    return block.centred(std::min(width, 240.0F), button_height);
}

bool button(Canvas& canvas, std::string_view id, const Place& place, Label label, ButtonStyle style,
            std::optional<KeyPress> key) {
    const Palette& colours = canvas.colours;
    const Rect area = place.take(button_width(canvas, label));
    const bool disabled = style == ButtonStyle::Disabled;
    if (area.w == 0) return key && !disabled && canvas.pressed(*key);
    label = without_key(canvas, label);
    const Rect face = area.inset(canvas.compact() ? 4 : 8, 0);
    const Touch touch =
        disabled ? Touch{} : canvas.touch(id, style == ButtonStyle::Link ? reach_of(canvas, area) : area);
    if (disabled || style == ButtonStyle::Dimmed) {
        canvas.fill(area, colours.raised.faded(0.45F), control_radius);
        canvas.text(face, label, Font::Strong, colours.muted.faded(0.6F), Align::Centre);
    } else if (style == ButtonStyle::Link) {
        const float taken = canvas.text(area, label, Font::SmallBold, colours.accent_text);
        const float under = area.centre().y + canvas.line_height(Font::SmallBold) * 0.45F;
        if (touch.hovered) canvas.line({area.x, under}, {area.x + taken, under}, colours.accent_text);
    } else {
        const bool primary = style == ButtonStyle::Primary;
        canvas.fill(area, under_touch(canvas, primary ? colours.accent : colours.raised, touch), control_radius);
        canvas.text(face, label, Font::Strong, primary ? colours.ink : colours.text, Align::Centre);
    }
    return touch.activated || (key && !disabled && canvas.pressed(*key));
}

float button_width(const Canvas& canvas, Label label) {
    return canvas.target(canvas.width(without_key(canvas, label), Font::Strong) + (canvas.compact() ? 24.0F : 36.0F));
}

Rect side_button_place(const Canvas& canvas, Rect& inside, float width) {
    return canvas.compact() ? inside.cut_bottom(button_height, 10)
                            : inside.cut_right(width, 16).centred(width, button_height);
}

bool card_button(Canvas& canvas, std::string_view id, Rect area, float radius) {
    const Touch touch = canvas.touch(id, area);
    canvas.fill(area, canvas.colours.card.mixed(canvas.colours.raised, touch.hovered ? 0.6F : 0), radius);
    return touch.activated;
}

bool chip(Canvas& canvas, std::string_view id, const Place& place, Label label, Chosen chosen) {
    const Rect area = place.take(chip_width(canvas, label));
    if (area.w == 0) return false;
    const Touch touch = canvas.touch(id, area);
    const bool lit = chosen == Chosen::Yes;
    canvas.fill(area, under_touch(canvas, lit ? canvas.colours.accent : canvas.colours.raised, touch), control_radius);
    canvas.text(area.inset(6, 0), label, Font::SmallBold, lit ? canvas.colours.ink : canvas.colours.text,
                Align::Centre);
    return touch.activated;
}

float chip_width(const Canvas& canvas, Label label) { return canvas.target(canvas.width(label, Font::SmallBold) + 22); }

bool toggle(Canvas& canvas, std::string_view id, Rect area, Label label, Chosen state, std::optional<KeyPress> key) {
    const Palette& colours = canvas.colours;
    label = without_key(canvas, label);
    area.w = std::min(area.w, 48 + canvas.width(label, Font::Body));
    const Touch touch = canvas.touch(id, area);
    const bool on = state == Chosen::Yes;
    const Rect track = area.cut_left(38, 10).centred(38, 22);
    canvas.fill(track, under_touch(canvas, on ? colours.accent : colours.raised, touch), 11);
    canvas.disc({on ? track.right() - 11 : track.x + 11, track.centre().y}, 7.5F, on ? colours.ink : colours.muted);
    canvas.text(area, label, Font::Body);
    return touch.activated || (key && canvas.pressed(*key));
}

float segmented_width(const Canvas& canvas, const Labels& labels) {
    float total = 6;
    for (const Label& label : labels) total += segment_label_width(canvas, label) + segment_padding;
    return total;
}

std::optional<int> segmented(Canvas& canvas, std::string_view id, const Place& place, const Labels& labels,
                             int current) {
    const Palette& colours = canvas.colours;
    const Rect area = place.take(segmented_width(canvas, labels));
    if (area.w == 0) return std::nullopt;
    const float spare = (area.w - segmented_width(canvas, labels)) / static_cast<float>(labels.size());
    if (canvas.compact() && segment_padding + spare < 8) {
        std::vector<MenuItem> items;
        items.reserve(labels.size());
        for (const Label& label : labels) items.push_back({std::string(label.in(canvas.words))});
        return dropdown(canvas, id, area, items, current);
    }
    canvas.fill(area, colours.raised, control_radius);
    Rect row = area.inset(3);
    std::optional<int> picked;
    for (int i = 0; i < std::ssize(labels); ++i) {
        const Rect part = row.cut_left(segment_label_width(canvas, labels[i]) + segment_padding + spare);
        const Touch touch =
            canvas.touch(std::string(id) + "." + std::to_string(i), canvas.compact() ? part.inset(0, -3) : part);
        const bool lit = i == current;
        if (lit || touch.hovered)
            canvas.fill(part, lit ? colours.text : under_touch(canvas, colours.raised, touch), control_radius - 2);
        canvas.text(part.inset(3, 0), labels[i], Font::SmallBold, lit ? colours.window : colours.text, Align::Centre);
        if (touch.activated && !lit) picked = i;
    }
    return picked;
}

std::optional<int> slider(Canvas& canvas, std::string_view id, Rect area, int value, int most) {
    const Touch touch = canvas.touch(id, reach_of(canvas, area));
    canvas.claim_drags(reach_of(canvas, area), Drags::Across);
    const Rect track = area.centred(area.w - 16, 6);
    const float share = most > 0 ? static_cast<float>(value) / static_cast<float>(most) : 0;
    progress_bar(canvas, track, share, canvas.colours.accent);
    canvas.disc({track.x + track.w * share, track.centre().y}, touch.hovered ? 9 : 8, canvas.colours.text);

    int wanted = value;
    if (touch.held) {
        const float pointed = std::clamp((canvas.pointer().x - track.x) / track.w, 0.0F, 1.0F);
        wanted = static_cast<int>(std::lround(pointed * static_cast<float>(most)));
    }
    if (touch.focused && canvas.pressed(Key::Left)) wanted = std::max(0, value - 1);
    if (touch.focused && canvas.pressed(Key::Right)) wanted = std::min(most, value + 1);
    return wanted != value ? std::optional(wanted) : std::nullopt;
}

}  // namespace fifteen
