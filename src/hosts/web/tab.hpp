#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>

#include "base/clock.hpp"
#include "shell/frontend.hpp"

namespace fifteen::web {

/// The app in a browser's tab, driven by the page's scripts. page/app.d.ts says what each call does.
/// There is one, and it lasts as long as the page.
class Tab {
public:
    explicit Tab(emscripten::val page);

    void set_display(int width, int height, float density, bool finger, int covered);
    bool press_key(const std::string& key, const std::string& code, bool shift, bool control, bool repeat);
    void type(const std::u32string& text);
    void paste(std::string text);
    void move_pointer(float x, float y);
    void set_pointer_down(bool down);
    void turn_wheel(float notches);
    void open_file(std::string path);
    void follow(const std::string& link, bool again);
    void set_storage_error(const std::string& name);
    void clipboard_refused();

    void run();
    int draw();
    void flush();

    [[nodiscard]] std::string link() const;
    [[nodiscard]] std::string language() const;
    [[nodiscard]] bool has_dialog() const;
    [[nodiscard]] std::string field() const;
    [[nodiscard]] emscripten::val describe();

private:
    [[nodiscard]] AppConfig app_config();
    [[nodiscard]] Host host();
    void wake_page();

    emscripten::val page_;
    SystemClock clock_;
    /// Known only while a paste is being taken in.
    std::optional<std::string> clipboard_;
    App app_;
    Frontend frontend_;
};

}  // namespace fifteen::web
