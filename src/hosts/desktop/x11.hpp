#pragma once

struct GLFWwindow;

/// What only X11 needs. Windows takes the icon from the program's resources, and Wayland from the menu entry.
namespace fifteen::desktop {

/// Behind an input method, which dead keys need, GLFW takes a second tap of a key within a millisecond for the method's
/// echo, and drops it. This gives every press a time of its own.
void keep_instant_taps();

void set_icon(GLFWwindow* window);

}  // namespace fifteen::desktop
