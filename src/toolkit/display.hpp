#pragma once

#include <string>

#include "toolkit/rect.hpp"

namespace fifteen {

enum class PointerKind { Mouse, Finger };

/// What a host knows about its window.
struct Display {
    /// In pixels of the framebuffer.
    int width = 1280;
    int height = 800;
    /// Those pixels to a CSS pixel, which is 1/96 inch on a desktop.
    float density = 1;
    /// With a finger, dragging scrolls, nothing needs hover, and no label names a key.
    PointerKind pointer = PointerKind::Mouse;
    /// The pixels at the foot that an on-screen keyboard hides. Leave `height` as it is, so the layout stays.
    int covered = 0;
};

/// How the layout's units and fonts are sized for a display.
struct Scaling {
    /// Pixels to a layout unit.
    float unit = 1;
    /// Pixels to a unit of a font's size.
    float type = 1;
    /// The layout for phones and fingers, in which `button_height` is 44 CSS pixels and body text is 16.
    bool compact = false;

    bool operator==(const Scaling&) const = default;
};

[[nodiscard]] Scaling scaling_for(const Display& display);

/// The field that is being typed in.
struct TextEntry {
    std::string id;
    std::string text;
    /// In pixels.
    Rect area;
    bool several_lines = false;
};

}  // namespace fifteen
