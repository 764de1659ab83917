#pragma once

#include <imgui.h>

#include <any>
#include <cmath>
#include <map>
#include <string>
#include <utility>

#include "toolkit/display.hpp"
#include "toolkit/fonts.hpp"
#include "toolkit/frame_record.hpp"
#include "toolkit/gestures.hpp"
#include "toolkit/input.hpp"

namespace fifteen {

/// The state behind a canvas that lasts from frame to frame.
struct Surface {
    struct Remembered {
        std::any value;
        bool used = true;
    };

    /// The foot of a compact `stack`, where its rows of main buttons stay in sight.
    struct Dock {
        Rect room;
        Rect clip;
        int rows = 0;
    };

    /// What is gathered anew in each frame.
    struct Frame {
        std::optional<KeyPress> key;
        float wheel = 0;
        bool pointer_moved = false;
        bool follows_pointer = false;
        bool animating = false;
        bool typing = false;
        std::optional<TextEntry> entry;
        Layer layer = Layer::Page;
        Layer top_layer = Layer::Page;
        Rect clip;
        std::optional<Rect> reveal;
        std::vector<std::string> tab_stops;
        std::string tooltip;
        /// What a finger has dragged, until a `scroll` takes it.
        std::optional<Pan> pan;
        std::vector<DragArea> drag_areas;
        /// Whether any control was pressed, and whether any was activated.
        bool pressed = false;
        bool activated = false;
        /// Inside a `fitted` part, how much taller it must be.
        std::optional<float> shortfall;
        std::optional<Dock> dock;
        /// Something was laid out by a measure that proved wrong, so the frame must be drawn again before it is shown.
        bool unsettled = false;
    };

    Fonts fonts;
    /// Pixels to a layout unit.
    float scale = 1;
    bool compact = false;
    PointerKind pointer = PointerKind::Mouse;
    Rect window;
    Frame frame;
    /// Keys go to the layer and the text field that the last frame showed.
    Frame last_frame;
    /// The control with the keyboard focus, if any.
    std::string focus;
    bool focus_moved = false;
    std::map<std::string, Remembered, std::less<>> memory;
    /// Kept only when a test asks for it.
    std::optional<FrameRecord> record;

    [[nodiscard]] ImVec2 exact(Point p) const { return {p.x * scale, p.y * scale}; }
    /// On the pixel grid, which keeps edges and text sharp.
    [[nodiscard]] ImVec2 snapped(Point p) const { return {std::round(p.x * scale), std::round(p.y * scale)}; }
    [[nodiscard]] ImVec2 top_left(Rect area) const { return snapped({area.x, area.y}); }
    [[nodiscard]] ImVec2 bottom_right(Rect area) const { return snapped({area.right(), area.bottom()}); }
};

inline ImU32 packed(Colour colour) {
    return IM_COL32(colour.rgb >> 16U & 0xffU, colour.rgb >> 8U & 0xffU, colour.rgb & 0xffU,
                    std::lround(std::clamp(colour.alpha, 0.0F, 1.0F) * 255));
}

/// Opens an invisible ImGui window over the whole display for one layer; the caller ends it.
void begin_layer(Layer layer);

}  // namespace fifteen
