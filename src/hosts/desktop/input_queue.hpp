#pragma once

#include <string>
#include <vector>

#include "toolkit/input.hpp"

struct GLFWwindow;

namespace fifteen::desktop {

/// Keeps every event from GLFW's callbacks, in order; polling key states would lose taps shorter than a frame.
struct InputQueue {
    std::vector<InputEvent> events;
    std::vector<std::string> dropped_files;
    /// Something other than `events` calls for a frame.
    bool redraw = false;

    /// The queue must outlive the window's event processing.
    void listen_to(GLFWwindow* window);
};

}  // namespace fifteen::desktop
