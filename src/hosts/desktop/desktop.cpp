#include "hosts/desktop/desktop.hpp"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_opengl3.h>
#include <glad/gl.h>
#include <imgui.h>

#include <algorithm>
#include <iostream>
#include <utility>

#include "base/log.hpp"
#include "hosts/desktop/input_queue.hpp"
#include "platform/system.hpp"
#include "shell/frontend.hpp"

namespace fifteen::desktop {
namespace {

constexpr WindowSize smallest_window{1024, 640};
constexpr int exit_no_window = 1;

using Window = std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)>;

int refuse(const Words& words, const Message<1>& message) {
    const char* cause = nullptr;
    glfwGetError(&cause);
    std::cerr << words(message, cause != nullptr ? cause : "GLFW") << '\n';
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
    const WindowSize usual;
    return {glfwCreateWindow(usual.width, usual.height, title.c_str(), nullptr, nullptr), glfwDestroyWindow};
}

WindowSize size_of(GLFWwindow* window) {
    WindowSize size;
    glfwGetWindowSize(window, &size.width, &size.height);
    return size;
}

/// The remembered size, or else the usual one at the display's density, as far as the screen allows.
void size_window(GLFWwindow* window, std::optional<WindowSize> remembered) {
    WindowSize size = remembered.value_or(size_of(window));
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        WindowSize screen{0, 0};
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
        if (screen.width > 0) size = {std::min(size.width, screen.width), std::min(size.height, screen.height)};
    }
    glfwSetWindowSizeLimits(window, smallest_window.width, smallest_window.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSetWindowSize(window, std::max(size.width, smallest_window.width),
                      std::max(size.height, smallest_window.height));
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
                    ImGui_ImplOpenGL3_DestroyFontsTexture();
                    ImGui_ImplOpenGL3_CreateFontsTexture();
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
    glfwShowWindow(window);
    SizeSaver size_saver(app);

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !StopRequests::exit_code()) {
        int width = 0;
        int height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        if (width > 0 && height > 0) frontend.resize(width, height);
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
        if (rest)
            glfwWaitEventsTimeout(std::chrono::duration<double>(*rest).count());
        else
            glfwWaitEvents();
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
    const StopRequests stop_requests(glfwPostEmptyEvent);
    App app({.clock = clock,
             .data_folder = user_folder(UserFolder::Data),
             .cache_folder = user_folder(UserFolder::Cache),
             .system_language = system_language(),
             .language = language,
             .seed = fresh_seed(),
             .wake = glfwPostEmptyEvent});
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
    // Behind an X input method, GLFW takes a second tap of a key within a millisecond for an echo, and drops it.
    bypass_input_method();
    if (glfwInit() == GLFW_FALSE)
        return refuse(words, MSG("Fifteen Coach cannot open a window: no display was found ({0}).\nThe solver and the "
                                 "coach also work on the command line: see fifteen-coach --help"));
    const int code = run_with_glfw(game, lesson_file, language, words);
    glfwTerminate();
    return code;
}

}  // namespace fifteen::desktop
