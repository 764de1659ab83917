#include "hosts/web/tab.hpp"

#include <GLES3/gl3.h>
#include <emscripten/html5_webgl.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <stdexcept>
#include <utility>

#include "hosts/web/keys.hpp"
#include "shell/links.hpp"
#include "store/archive.hpp"

namespace fifteen::web {
namespace {

using emscripten::val;

void open_canvas() {
    EmscriptenWebGLContextAttributes wanted{};
    emscripten_webgl_init_context_attributes(&wanted);
    wanted.majorVersion = 2;
    wanted.alpha = wanted.depth = wanted.antialias = false;
    const auto context = emscripten_webgl_create_context("#screen", &wanted);
    if (context == 0 || emscripten_webgl_make_context_current(context) != EMSCRIPTEN_RESULT_SUCCESS)
        throw std::runtime_error("no WebGL 2 context");
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

}  // namespace

Tab::Tab(val page) : page_(std::move(page)), app_(app_config()), frontend_(app_, host()) { open_canvas(); }

AppConfig Tab::app_config() {
    // The large tables would take most of a phone's memory, and be built again at every visit.
    return {.clock = clock_,
            .data_folder = page_["dataFolder"].as<std::string>(),
            .system_language = language_for(page_["languages"].as<std::string>()),
            .seed = fresh_seed(),
            .wake = [this] { wake_page(); },
            .tables = optimal::TablePolicy::SmallOnly,
            .pick_file = [this] { page_.call<void>("pickFile"); }};
}

Host Tab::host() {
    return {.fonts_built =
                [] {
                    ImGui_ImplOpenGL3_NewFrame();
                    ImGui_ImplOpenGL3_DestroyFontsTexture();
                    ImGui_ImplOpenGL3_CreateFontsTexture();
                    ImGui::GetIO().Fonts->ClearTexData();
                },
            .paste =
                [this] {
                    if (!clipboard_) page_.call<void>("askForClipboard");
                    return clipboard_;
                },
            .copy = [this](const std::string& text) { page_.call<void>("copy", text); }};
}

/// From any thread; only the main one may touch the page.
void Tab::wake_page() {
    const auto wake = [](void* page) { static_cast<val*>(page)->call<void>("wake"); };
    emscripten_proxy_async(emscripten_proxy_get_system_queue(), emscripten_main_runtime_thread_id(), wake, &page_);
}

void Tab::set_display(int width, int height, float density, bool finger, int covered) {
    frontend_.set_display({width, height, density, finger ? PointerKind::Finger : PointerKind::Mouse, covered});
}

bool Tab::press_key(const std::string& key, const std::string& code, bool shift, bool control, bool repeat) {
    Held held = shift ? Held::Shift : Held::Nothing;
    if (control) held = shift ? Held::ControlShift : Held::Control;
    auto press = key_press(key, code, held);
    if (!press) return false;
    press->repeated = repeat;
    frontend_.push(*press);
    return true;
}

void Tab::type(const std::u32string& text) {
    for (const char32_t character : text) frontend_.push(Typed{character});
}

void Tab::paste(std::string text) {
    clipboard_ = std::move(text);
    frontend_.push(KeyPress{Key::V, Held::Control});
    frontend_.run();
    clipboard_.reset();
}

void Tab::move_pointer(float x, float y) { frontend_.push(PointerMove{{x, y}}); }

void Tab::set_pointer_down(bool down) { frontend_.push(down ? InputEvent(PointerDown{}) : PointerUp{}); }

void Tab::turn_wheel(float notches) { frontend_.push(Wheel{notches}); }

void Tab::open_file(std::string path) { app_.apply(OpenFile{std::move(path)}); }

void Tab::follow(const std::string& link, bool again) { follow_link(app_, link, again ? Visit::Again : Visit::First); }

void Tab::set_storage_error(const std::string& name) {
    const auto kind = name == "QuotaExceededError" ? store::FaultKind::DiskFull : store::FaultKind::Refused;
    app_.services().archive.set_copy_fault(name.empty() ? std::nullopt
                                                        : std::optional(store::Fault{.kind = kind, .cause = name}));
}

void Tab::clipboard_refused() {
    app_.apply(Notice{app_.services().words(MSG("The browser did not allow the use of the clipboard"))});
}

void Tab::run() { frontend_.run(); }

int Tab::draw() {
    ImDrawData* const drawn = ImGui::GetDrawData();
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(drawn);
    const auto rest = frontend_.rest();
    return rest ? static_cast<int>(rest->count()) : -1;
}

void Tab::flush() { app_.services().archive.flush(); }

std::string Tab::link() const { return link_of(app_); }

std::string Tab::language() const { return std::string(app_.services().words.language().code()); }

bool Tab::has_dialog() const { return frontend_.has_dialog(); }

std::string Tab::field() const { return frontend_.text_entry() ? frontend_.text_entry()->id : ""; }

val Tab::describe() {
    frontend_.start_recording();
    frontend_.run();
    const float scale = frontend_.scale();
    val controls = val::array();
    for (const FrameRecord::Item& item : frontend_.record().controls) {
        val control = val::object();
        control.set("id", item.name);
        control.set("x", item.area.x * scale);
        control.set("y", item.area.y * scale);
        control.set("width", item.area.w * scale);
        control.set("height", item.area.h * scale);
        control.set("inView", item.clip.contains(item.area.centre()));
        controls.call<void>("push", control);
    }
    val lines = val::array();
    for (const FrameRecord::Item& line : frontend_.record().lines) lines.call<void>("push", line.name);
    val description = val::object();
    description.set("controls", controls);
    description.set("lines", lines);
    description.set("memory", static_cast<double>(peak_memory()));
    return description;
}

}  // namespace fifteen::web
