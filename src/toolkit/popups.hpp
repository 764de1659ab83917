#pragma once

#include "toolkit/canvas.hpp"

/// The parts of anything that opens over the page.
namespace fifteen {

/// Under the face if there is room, else over it, and always inside the window.
[[nodiscard]] Rect menu_place(const Canvas& canvas, Rect face, float width, float height);
void popup_panel(Canvas& canvas, Rect panel);
/// Ask after the panel's own controls, which come first for the pointer.
[[nodiscard]] bool popup_dismissed(Canvas& canvas, Rect panel);

}  // namespace fifteen
