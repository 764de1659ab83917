#include "hosts/desktop/input_queue.hpp"

#include <GLFW/glfw3.h>

#include <optional>

namespace fifteen::desktop {
namespace {

InputQueue& queue_of(GLFWwindow* window) { return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window)); }

/// By its place on a US keyboard.
std::optional<Key> key_of(int code) {
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return static_cast<Key>(code - GLFW_KEY_A);
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) return digit_key(code - GLFW_KEY_0);
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) return digit_key(code - GLFW_KEY_KP_0);
    switch (code) {
        case GLFW_KEY_LEFT: return Key::Left;
        case GLFW_KEY_RIGHT: return Key::Right;
        case GLFW_KEY_UP: return Key::Up;
        case GLFW_KEY_DOWN: return Key::Down;
        case GLFW_KEY_HOME: return Key::Home;
        case GLFW_KEY_END: return Key::End;
        case GLFW_KEY_PAGE_UP: return Key::PageUp;
        case GLFW_KEY_PAGE_DOWN: return Key::PageDown;
        case GLFW_KEY_ENTER:
        case GLFW_KEY_KP_ENTER: return Key::Enter;
        case GLFW_KEY_SPACE: return Key::Space;
        case GLFW_KEY_TAB: return Key::Tab;
        case GLFW_KEY_ESCAPE: return Key::Escape;
        case GLFW_KEY_BACKSPACE: return Key::Backspace;
        case GLFW_KEY_DELETE: return Key::Delete;
        case GLFW_KEY_F1: return Key::F1;
        default: return std::nullopt;
    }
}

void on_key(GLFWwindow* window, int code, int scancode, int action, int modifiers) {
    if (action == GLFW_RELEASE || (modifiers & GLFW_MOD_ALT) != 0) return;
    const auto place = key_of(code);
    const char* const label = glfwGetKeyName(code, scancode);
    const auto key = key_in_layout(place, label != nullptr ? label : "");
    if (!key) return;
    const bool shift = (modifiers & GLFW_MOD_SHIFT) != 0;
    Held held = shift ? Held::Shift : Held::Nothing;
    if ((modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0) held = shift ? Held::ControlShift : Held::Control;
    KeyPress press{*key, held};
    press.place = place;
    press.repeated = action == GLFW_REPEAT;
    queue_of(window).events.emplace_back(press);
}

/// The desktop's units are not pixels everywhere.
void on_pointer(GLFWwindow* window, double x, double y) {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(window, &units, nullptr);
    glfwGetFramebufferSize(window, &pixels, nullptr);
    const double ratio = units > 0 ? static_cast<double>(pixels) / units : 1;
    queue_of(window).events.emplace_back(PointerMove{{static_cast<float>(x * ratio), static_cast<float>(y * ratio)}});
}

void on_crossing(GLFWwindow* window, int entered) {
    double x = -1e6;
    double y = -1e6;
    // A drag goes on outside the window.
    if (entered == GLFW_TRUE || glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
        glfwGetCursorPos(window, &x, &y);
    on_pointer(window, x, y);
}

void on_button(GLFWwindow* window, int button, int action, int /*modifiers*/) {
    if (button != GLFW_MOUSE_BUTTON_LEFT) return;
    queue_of(window).events.push_back(action == GLFW_PRESS ? InputEvent(PointerDown{}) : PointerUp{});
}

}  // namespace

void InputQueue::listen_to(GLFWwindow* window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetCursorEnterCallback(window, on_crossing);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCharCallback(window, [](GLFWwindow* in, unsigned code) { queue_of(in).events.emplace_back(Typed{code}); });
    glfwSetScrollCallback(window, [](GLFWwindow* in, double /*across*/, double up) {
        queue_of(in).events.emplace_back(Wheel{static_cast<float>(up)});
    });
    glfwSetDropCallback(window, [](GLFWwindow* in, int count, const char** paths) {
        if (count > 0) queue_of(in).dropped_files.emplace_back(paths[0]);
        queue_of(in).redraw = true;
    });
    const auto resized = [](GLFWwindow* in, int /*width*/, int /*height*/) { queue_of(in).redraw = true; };
    glfwSetWindowSizeCallback(window, resized);
    glfwSetFramebufferSizeCallback(window, resized);
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* in) { queue_of(in).redraw = true; });
    glfwSetWindowFocusCallback(window, [](GLFWwindow* in, int /*focused*/) { queue_of(in).redraw = true; });
}

}  // namespace fifteen::desktop
