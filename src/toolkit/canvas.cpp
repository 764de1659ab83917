#include "toolkit/canvas.hpp"

#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

struct ScrollPlace {
    float offset = 0;
    float grip = 0;
    /// What is to be brought into sight, from the content's top.
    std::optional<Rect> wanted;
};

bool keys_reach_layer(const Surface& surface) { return surface.frame.layer == surface.last_frame.top_layer; }

bool is_activation(KeyPress key) { return key == Key::Enter || key == Key::Space; }

}  // namespace

void begin_layer(Layer layer) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    const ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoSavedSettings;
    if (layer == Layer::Page)
        ImGui::Begin("page", nullptr, flags | ImGuiWindowFlags_NoBringToFrontOnFocus);
    else
        ImGui::Begin("overlay", nullptr, flags);
}

Canvas::Canvas(Surface& surface, const Palette& palette, const Words& wording, Duration time)
    : words(wording), colours(palette), now(time), surface_(surface) {}

Rect Canvas::window() const { return surface_.window; }

bool Canvas::compact() const { return surface_.compact; }

bool Canvas::by_finger() const { return surface_.pointer == PointerKind::Finger; }

float Canvas::target(float side) const { return compact() ? std::max(side, button_height) : side; }

bool Canvas::visible(Rect area) const { return !area.overlap(surface_.frame.clip).empty(); }

Point Canvas::pointer() const {
    return Point{ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y} * (1 / surface_.scale);
}

bool Canvas::points_at(Rect area) const {
    return keys_reach_layer(surface_) && area.overlap(surface_.frame.clip).contains(pointer());
}

void Canvas::claim_drags(Rect area, Drags drags) {
    if (keys_reach_layer(surface_)) surface_.frame.drag_areas.push_back({area.overlap(surface_.frame.clip), drags});
}

bool Canvas::pointer_moved() const { return surface_.frame.pointer_moved; }

void Canvas::follow_pointer() { surface_.frame.follows_pointer = true; }
void Canvas::animate() { surface_.frame.animating = true; }

void Canvas::tooltip(Label label) { surface_.frame.tooltip = label.in(words); }

void Canvas::reveal(Rect area) { surface_.frame.reveal = area; }

void Canvas::reveal_on_change(std::string_view id, int value, Rect area) {
    const auto before = std::exchange(memory<std::optional<int>>(id), value);
    if (compact() && before && before != value) reveal(area);
}

void Canvas::needs(Rect given, float height) {
    if (auto& shortfall = surface_.frame.shortfall) shortfall = std::max(*shortfall, height - given.h);
}

void Canvas::focus(std::string_view id) {
    surface_.focus = id;
    surface_.focus_moved = true;
}

std::any& Canvas::memory_slot(std::string_view id) {
    auto found = surface_.memory.find(id);
    if (found == surface_.memory.end()) found = surface_.memory.emplace(id, Surface::Remembered{}).first;
    found->second.used = true;
    return found->second.value;
}

bool Canvas::pressed(KeyPress key) {
    if (surface_.frame.key != key || !keys_reach_layer(surface_)) return false;
    if (surface_.last_frame.typing && key != KeyPress{Key::Enter, Held::Control} && key != Key::F1) return false;
    if (is_activation(key) && !surface_.focus.empty()) return false;
    surface_.frame.key.reset();
    return true;
}

Touch Canvas::touch(std::string_view id, Rect area, Tabbing tabbing) {
    Touch result;
    if (area.empty()) return result;
    Surface::Frame& frame = surface_.frame;
    const std::string name(id);
    if (surface_.record) surface_.record->controls.push_back({name, area, frame.clip, frame.layer});

    ImGui::SetCursorScreenPos(surface_.top_left(area));
    result.activated = ImGui::InvisibleButton(name.c_str(), surface_.exact({area.w, area.h}));
    result.hovered = ImGui::IsItemHovered();
    result.pressed = ImGui::IsItemActivated();
    result.held = ImGui::IsItemActive();
    result.released = ImGui::IsItemDeactivated();
    frame.pressed |= result.pressed;
    frame.activated |= result.activated;
    if (tabbing == Tabbing::Skip || frame.layer != frame.top_layer) return result;

    frame.tab_stops.push_back(name);
    result.focused = surface_.focus == id;
    if (!result.focused) return result;
    outline(area.inset(-3), colours.accent_text, control_radius + 3);
    if (std::exchange(surface_.focus_moved, false)) reveal(area.inset(-6));
    if (frame.key && is_activation(*frame.key) && keys_reach_layer(surface_) && !surface_.last_frame.typing) {
        frame.key.reset();
        result.activated = true;
    }
    return result;
}

void Canvas::overlay(const std::function<void()>& draw) {
    Surface::Frame& frame = surface_.frame;
    if (frame.top_layer == Layer::Page) frame.tab_stops.clear();
    frame.top_layer = Layer::Overlay;
    const Layer layer = std::exchange(frame.layer, Layer::Overlay);
    const Rect clip = std::exchange(frame.clip, window());
    const auto shortfall = std::exchange(frame.shortfall, std::nullopt);
    const auto dock = std::exchange(frame.dock, std::nullopt);
    if (layer != Layer::Overlay) begin_layer(Layer::Overlay);
    draw();
    if (layer != Layer::Overlay) ImGui::End();
    frame.shortfall = shortfall;
    frame.dock = dock;
    frame.layer = layer;
    frame.clip = clip;
    frame.reveal.reset();
}

void Canvas::scroll(std::string_view id, Rect area, const std::function<float(Rect)>& draw) {
    constexpr float endless = 1e7F;
    constexpr float notch = 56;
    Surface::Frame& frame = surface_.frame;
    if (const auto shortfall = std::exchange(frame.shortfall, std::nullopt)) {
        const float content = draw({area.x, area.y, area.w, endless});
        frame.shortfall = shortfall;
        return needs(area, content);
    }
    auto& place = memory<ScrollPlace>(id);
    float& offset = place.offset;

    // The margin leaves room for focus rings.
    const Rect outer = std::exchange(frame.clip, area.inset(-5).overlap(frame.clip));
    ImGui::PushClipRect(surface_.top_left(frame.clip), surface_.bottom_right(frame.clip), true);
    const auto outer_reveal = std::exchange(frame.reveal, std::nullopt);
    const float content =
        draw({area.x, area.y - std::round(offset * surface_.scale) / surface_.scale, area.w, endless});
    ImGui::PopClipRect();
    frame.clip = outer;

    const float before = offset;
    const bool scrolls = content > area.h + 1;
    if (frame.reveal && (scrolls || frame.unsettled))
        place.wanted = std::exchange(frame.reveal, std::nullopt)->moved({0, offset - area.y});
    if (!frame.reveal) frame.reveal = outer_reveal;
    // False at its end, where it leaves the pull to the scroll round it.
    const auto pull = [&](float by) {
        const float was = std::exchange(offset, std::clamp(offset - by, 0.0F, content - area.h));
        return offset != was;
    };
    if (frame.pan && scrolls && area.contains(frame.pan->from) && keys_reach_layer(surface_) && pull(frame.pan->by))
        frame.pan.reset();
    // The content's height is not to be trusted yet.
    if (frame.unsettled) return;
    if (const auto wanted = std::exchange(place.wanted, std::nullopt))
        offset += std::min(wanted->y - offset, std::max(0.0F, wanted->bottom() - offset - area.h));
    if (scrolls) {
        if (area.contains(pointer()) && keys_reach_layer(surface_) && pull(frame.wheel * notch)) frame.wheel = 0;
        if (pressed(Key::PageDown)) offset += area.h * 0.8F;
        if (pressed(Key::PageUp)) offset -= area.h * 0.8F;
        scroll_bar(id, area, content, offset);
    }
    offset = std::clamp(offset, 0.0F, std::max(0.0F, content - area.h));
    if (std::abs(offset - before) > 0.01F) animate();
}

void Canvas::scroll_rows(std::string_view id, Rect area, float last_gap, const std::function<void(Rect&)>& draw) {
    scroll(id, area, [&](Rect tall) {
        Rect rest = tall;
        draw(rest);
        return rest.y - tall.y - last_gap;
    });
}

void Canvas::scroll_bar(std::string_view id, Rect area, float content, float& offset) {
    const Rect track{area.right() + 5, area.y, 12, area.h};
    const float length = std::min(area.h * 0.9F, std::max(28.0F, area.h * area.h / content));
    const float travel = (area.h - length) / (content - area.h);
    const Rect thumb{track.x, track.y + std::clamp(offset, 0.0F, content - area.h) * travel, track.w, length};
    if (compact()) return fill({area.right() + 3, thumb.y, 3, thumb.h}, colours.muted.faded(0.55F), 1.5F);
    const Touch bar = touch(std::string(id) + ".bar", track, Tabbing::Skip);
    float& grip = memory<ScrollPlace>(id).grip;
    if (bar.pressed) grip = thumb.contains(pointer()) ? pointer().y - thumb.y : length / 2;
    if (bar.held) offset = (pointer().y - grip - track.y) / travel;
    fill(thumb.inset(3, 0), colours.muted.faded(bar.hovered || bar.held ? 0.8F : 0.45F), 3);
}

}  // namespace fifteen
