#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "shell/app.hpp"
#include "toolkit/display.hpp"
#include "toolkit/frame_record.hpp"
#include "toolkit/gestures.hpp"
#include "toolkit/input.hpp"

struct ImGuiContext;

namespace fifteen {

struct Surface;

/// What the window provides; tests provide their own.
struct Host {
    /// The font atlas is new, and must be uploaded before the next frame.
    std::function<void()> fonts_built = [] {};
    /// Nothing if the clipboard must first be asked for: the host then presses Ctrl+V once it has the text.
    std::function<std::optional<std::string>()> paste;
    std::function<void(const std::string&)> copy;
};

/// Turns input into commands and the app's state into ImGui draw data, with or without a window.
class Frontend {
public:
    Frontend(App& app, Host host);
    ~Frontend();
    Frontend(const Frontend&) = delete;
    Frontend& operator=(const Frontend&) = delete;

    void set_display(Display display);
    /// In pixels; the rest of the display stays as it is.
    void resize(int width, int height);
    /// A finger is a move to its place, down, any moves, and up.
    void push(InputEvent event);

    /// Gives each queued event a frame of its own, because ImGui 1.86 sees only one state of a key a frame. Only the
    /// last frame is left to be shown, so a burst of input costs no waiting.
    void run();
    /// How long nothing will change without input or a finished job; nothing if that is for ever.
    [[nodiscard]] std::optional<Duration> rest() const;

    /// The field that wants text, so that a host can raise an on-screen keyboard. A tap on a field shows here after
    /// the `run` that takes its `PointerUp`.
    [[nodiscard]] const std::optional<TextEntry>& text_entry() const;

    /// Whether anything lies over the page, which Escape would close.
    [[nodiscard]] bool has_dialog() const;

    /// Makes each frame keep a `FrameRecord`.
    void start_recording();
    [[nodiscard]] const FrameRecord& record() const;
    /// Pixels to a layout unit.
    [[nodiscard]] float scale() const;

private:
    /// True if it changed anything, so that another frame must show the result.
    bool frame(const std::optional<InputEvent>& event);
    void feed(const std::optional<InputEvent>& event);
    void feed_press(KeyPress key);
    /// A frame for the event, and as many more as it takes to show what it did.
    void settle(const std::optional<InputEvent>& event);
    void fit_display();
    void follow_finger(bool acted);
    void move_focus();

    App& app_;
    Host host_;
    ImGuiContext* context_;
    std::unique_ptr<Surface> surface_;
    std::deque<InputEvent> queue_;
    Display display_;
    Gestures gestures_;
    Point pointer_ = no_pointer;
    /// The finger's touch has done something, so it leaves no pointer behind.
    bool touch_taken_ = false;
    bool pointer_down_ = false;
    /// A key has been pressed since it moved, so a tooltip would only hide what the player is looking at.
    bool pointer_idle_ = false;
    bool letter_fed_ = false;
    bool letter_taken_ = false;
    bool press_began_in_field_ = false;
    /// The scale and the text size that the fonts were built for.
    std::optional<std::pair<float, TextSize>> fonts_built_;
    Duration last_time_{};
};

}  // namespace fifteen
