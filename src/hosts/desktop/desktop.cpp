#include "hosts/desktop/desktop.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "base/log.hpp"
#include "hosts/desktop/input_queue.hpp"
#include "hosts/desktop/window_size.hpp"
#include "hosts/desktop/x11.hpp"
#include "platform/system.hpp"
#include "shell/frontend.hpp"

namespace fifteen::desktop {
namespace {

constexpr int exit_no_window = 1;

using Window = std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)>;

int refuse(const Words& words, const Message<1>& message) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    report_without_window(words(message, cause != nullptr ? cause : "GLFW"));
    return exit_no_window;
}

Window create_window(const std::string& title) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "fifteen-coach");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "fifteen-coach");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "fifteen-coach");
#endif
    const WindowSize usual;
    return {glfwCreateWindow(usual.width, usual.height, title.c_str(), nullptr, nullptr), glfwDestroyWindow};
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    return std::string_view(glfwGetVersionString()).find("Wayland") != std::string_view::npos;
#endif
}

WindowSize size_of(GLFWwindow* window) {
    // Wayland's units already follow the display's density; elsewhere they are pixels.
    float scale = 1;
    if (!on_wayland()) glfwGetWindowContentScale(window, &scale, nullptr);
    WindowSize size{.density = std::max(25, static_cast<int>(std::lround(scale * 100)))};
    glfwGetWindowSize(window, &size.width, &size.height);
    return size;
}

/// The most that the inside of the window can have of the screen.
WindowSize room_for(GLFWwindow* window) {
    WindowSize screen{0, 0, size_of(window).density};
    GLFWmonitor* const monitor = glfwGetPrimaryMonitor();
    if (monitor != nullptr) glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    if (screen.width <= 0 || screen.height <= 0) return {16'384, 16'384, screen.density};
    if (on_wayland()) {
        // It tells the whole screen, in pixels, and nothing of panels or the title bar.
        constexpr int bars = 90;
        float scale = 1;
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
        const auto units = [&](int pixels) { return static_cast<int>(static_cast<float>(pixels) / scale); };
        return {units(screen.width), std::max(bars, units(screen.height) - bars), screen.density};
    }
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    glfwGetWindowFrameSize(window, &left, &top, &right, &bottom);
    return {screen.width - left - right, screen.height - top - bottom, screen.density};
}

void size_window(GLFWwindow* window, std::optional<WindowSize> remembered) {
    const WindowSize room = room_for(window);
    const auto [opening, least] = window_sizes(remembered, room);
    glfwSetWindowSizeLimits(window, least.width, least.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(window, opening.width, opening.height);
#ifdef _WIN32
    // Windows has chosen a place for another size, where this one may hang off the screen.
    if (GLFWmonitor* const monitor = glfwGetPrimaryMonitor()) {
        int x = 0;
        int y = 0;
        int left = 0;
        int top = 0;
        glfwGetMonitorWorkarea(monitor, &x, &y, nullptr, nullptr);
        glfwGetWindowFrameSize(window, &left, &top, nullptr, nullptr);
        glfwSetWindowPos(window, x + left + (room.width - opening.width) / 2,
                         y + top + (room.height - opening.height) / 2);
    }
#endif
}

std::atomic<bool>& woken() {
    static constinit std::atomic<bool> flag = false;
    return flag;
}

void wake() {
    woken() = true;
    glfwPostEmptyEvent();
}

/// Returns when there is something to draw. Not every event is: on Wayland each frame brings some of its own.
void wait_for_work(GLFWwindow* window, InputQueue& input, std::optional<Duration> rest) {
    const double until = glfwGetTime() + std::chrono::duration<double>(rest.value_or(Duration{})).count();
    do {
        if (rest)
            glfwWaitEventsTimeout(std::max(0.0, until - glfwGetTime()));
        else
            glfwWaitEvents();
    } while (!woken().exchange(false) && !std::exchange(input.redraw, false) && input.events.empty() &&
             glfwWindowShouldClose(window) == GLFW_FALSE && (!rest || glfwGetTime() < until));
}

/// Saves the window's size once it has stopped changing, since every save is a write to the database.
class SizeSaver {
public:
    explicit SizeSaver(App& app) : app_(app), size_(app.services().settings.window) {}

    /// How soon it must be called again, if a size is waiting to be saved.
    std::optional<Duration> update(GLFWwindow* window) {
        constexpr Duration settling_time{500};
        const Duration now = app_.services().clock.steady();
        if (size_ != size_of(window) && glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_FALSE) {
            size_ = size_of(window);
            due_ = now + settling_time;
        }
        if (now < due_) return due_ - now;
        save();
        return std::nullopt;
    }

    void save() {
        Settings settings = app_.services().settings;
        if (std::exchange(settings.window, size_) != size_) app_.apply(ChangeSettings{settings});
    }

private:
    App& app_;
    std::optional<WindowSize> size_;
    Duration due_{};
};

Host host_of(GLFWwindow* window) {
    return {.fonts_built =
                [] {
                    ImGui_ImplOpenGL3_NewFrame();
#if IMGUI_VERSION_NUM < 19200  // which uploads textures as it draws
                    ImGui_ImplOpenGL3_DestroyFontsTexture();
                    ImGui_ImplOpenGL3_CreateFontsTexture();
                    ImGui::GetIO().Fonts->ClearTexData();
#endif
                },
            .paste =
                [window] {
                    const char* text = glfwGetClipboardString(window);
                    return std::string(text != nullptr ? text : "");
                },
            .copy = [window](const std::string& text) { glfwSetClipboardString(window, text.c_str()); }};
}

void run_window(GLFWwindow* window, App& app) {
    InputQueue input;
    input.listen_to(window);
    Frontend frontend(app, host_of(window));
    ImGui_ImplOpenGL3_Init("#version 330 core");
    size_window(window, app.services().settings.window);
    if (!on_wayland()) set_icon(window);
    glfwShowWindow(window);
    SizeSaver size_saver(app);

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !StopRequests::exit_code()) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        float density = 1;
        glfwGetWindowContentScale(window, &density, nullptr);
        if (width > 0 && height > 0) frontend.set_display({width, height, std::max(density, 0.25F)});
        const auto until_save = size_saver.update(window);
        for (std::string& path : std::exchange(input.dropped_files, {})) app.apply(OpenFile{std::move(path)});
        for (const InputEvent& event : std::exchange(input.events, {})) frontend.push(event);
        frontend.run();

        glViewport(0, 0, width, height);
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window);

        auto rest = frontend.rest();
        if (until_save) rest = std::min(rest.value_or(*until_save), *until_save);
        wait_for_work(window, input, rest);
    }
    size_saver.save();
    glfwHideWindow(window);
    ImGui_ImplOpenGL3_Shutdown();
}

int run_with_glfw(const std::optional<Game>& game, const std::optional<std::string>& lesson_file,
                  std::optional<Language> language, const Words& words) {
    const Window window = create_window(words(MSG("Fifteen Coach")));
    if (window) glfwMakeContextCurrent(window.get());
    if (!window || gladLoadGL(glfwGetProcAddress) == 0 || GLAD_GL_VERSION_3_3 == 0)
        return refuse(words, MSG("Fifteen Coach cannot open a window: it needs OpenGL 3.3 ({0}).\nThe solver and the "
                                 "coach also work on the command line: see fifteen-coach --help"));
    glfwSwapInterval(1);

    start_log(user_folder(UserFolder::State));
    log_event(std::string("started on ") + reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    const SystemClock clock;
    const StopRequests stop_requests(wake);
    App app({.clock = clock,
             .data_folder = user_folder(UserFolder::Data),
             .cache_folder = user_folder(UserFolder::Cache),
             .system_language = system_language(),
             .language = language,
             .seed = fresh_seed(),
             .wake = wake});
    if (game && game->moves.empty()) app.apply(OpenAnalyse{*game});
    if (game && !game->moves.empty()) app.apply(OpenReview{*game});
    if (lesson_file) app.apply(OpenFile{*lesson_file});
    run_window(window.get(), app);
    log_event("closed");
    return StopRequests::exit_code().value_or(0);
}

}  // namespace

int run(const std::optional<Game>& game, const std::optional<std::string>& lesson_file,
        std::optional<Language> language) {
    const Words words(language.value_or(system_language()));
    if (glfwInit() == GLFW_FALSE)
        return refuse(words, MSG("Fifteen Coach cannot open a window: no display was found ({0}).\nThe solver and the "
                                 "coach also work on the command line: see fifteen-coach --help"));
    if (!on_wayland()) keep_instant_taps();
    const int code = run_with_glfw(game, lesson_file, language, words);
    glfwTerminate();
    return code;
}

}  // namespace fifteen::desktop
