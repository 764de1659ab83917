#include "hosts/desktop/x11.hpp"

#ifdef _WIN32

void fifteen::desktop::keep_instant_taps() {}
void fifteen::desktop::set_icon(GLFWwindow* /*window*/) {}

#else

#include <GLFW/glfw3.h>
#include <stb_image.h>

#include <memory>

#include "base/embedded.hpp"

// Last, for its macros, which also keep this file out of a unity build.
#include <X11/Xlibint.h>

// Weak, because a GLFW that is built for Wayland alone lacks it.
extern "C" [[gnu::weak]] Display* glfwGetX11Display();

namespace fifteen::desktop {

void keep_instant_taps() {
    Display* const display = glfwGetX11Display != nullptr ? glfwGetX11Display() : nullptr;
    if (display == nullptr) return;
    static Bool (*usual)(Display*, XEvent*, xEvent*) = nullptr;
    usual = XESetWireToEvent(display, KeyPress, [](Display* from, XEvent* event, xEvent* wire) -> Bool {
        constexpr Time longest_burst = 1000;
        static Time last = 0;
        const Bool kept = usual(from, event, wire);
        if (last - event->xkey.time < longest_burst) event->xkey.time = last + 1;
        last = event->xkey.time;
        return kept;
    });
}

void set_icon(GLFWwindow* window) {
    const std::string_view png = embedded::icons().front().bytes;
    GLFWimage icon{};
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()), &icon.width,
                              &icon.height, nullptr, STBI_rgb_alpha),
        stbi_image_free);
    icon.pixels = pixels.get();
    if (pixels) glfwSetWindowIcon(window, 1, &icon);
}

}  // namespace fifteen::desktop

#endif
