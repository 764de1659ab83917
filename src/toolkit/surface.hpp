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
#include "toolkit/input.hpp"

namespace fifteen {

/// The state behind a canvas that lasts from frame to frame.
struct Surface {
    struct Remembered {
        std::any value;
        bool used = true;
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
    };

    Fonts fonts;
    /// Pixels to a layout unit.
    float scale = 1;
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
