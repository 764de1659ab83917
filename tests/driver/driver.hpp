#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "shell/app.hpp"
#include "support/boards.hpp"
#include "support/manual_clock.hpp"
#include "toolkit/display.hpp"
#include "toolkit/frame_record.hpp"
#include "toolkit/input.hpp"

namespace fifteen {
class Frontend;
}

namespace fifteen::test {

struct DriverOptions {
    /// Empty keeps everything in memory.
    std::filesystem::path data_folder{};
    Language language = Language();
    Seed seed{1};
    /// Makes it an app in a browser.
    std::function<void()> pick_file{};
};

/// In CSS pixels.
constexpr Display phone(int width, int height) { return {width, height, 1, PointerKind::Finger}; }

/// The whole app with no window, used as a player would: by controls' ids, keys and what the screen says.
/// Each action returns once background work has ended and the screen shows its results. Time stands still otherwise.
class Driver {
public:
    explicit Driver(const DriverOptions& options = {});
    ~Driver();

    [[nodiscard]] App& app() { return *app_; }
    [[nodiscard]] Services& services() { return app_->services(); }

    void request(const Request& request);
    template <class T>
    void set(T Settings::* setting, std::type_identity_t<T> value) {
        Settings settings = services().settings;
        settings.*setting = value;
        request(ChangeSettings{settings});
    }
    void resize(int width, int height);
    void set_display(const Display& display);
    /// Every job throws until they are mended. Any other job that fails fails the test.
    void break_jobs();
    void mend_jobs();

    /// Scrolls to the control if need be; the test fails if there is none.
    void click(std::string_view id);
    /// In layout units.
    void click_at(Point point);
    void point_at(Point point);
    /// Presses, moves in a few steps over this much time, and lets go.
    void drag(Point from, Point to, Duration time = {});
    void click_cell(std::string_view board_id, Size size, Cell cell);
    void press(KeyPress key);
    void type(std::string_view ascii);
    /// Plays the moves by arrow keys, without waiting in between.
    void slide(Board from, std::span<const Tile> moves);
    /// One raw event, without waiting for background work.
    void send(InputEvent event);
    /// Lets time pass, in the steps that the app asks for.
    void wait(Duration time);
    void settle();

    [[nodiscard]] bool has(std::string_view id) const;
    [[nodiscard]] Rect area(std::string_view id) const;
    /// All text on the screen, joined by spaces.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool shows(std::string_view words) const { return text().find(words) != std::string::npos; }
    [[nodiscard]] const FrameRecord& record() const;
    [[nodiscard]] float scale() const;
    [[nodiscard]] const std::optional<TextEntry>& text_entry() const;
    /// How long the app would sleep now; nothing if until the next input.
    [[nodiscard]] std::optional<Duration> rest() const;

    /// Clipped or overlapping text, missing glyphs and overlapping controls, as the screen now stands. In the compact
    /// layout also controls under 44 CSS pixels, sentences under 15, and names of keys.
    [[nodiscard]] std::vector<std::string> layout_faults() const;
    /// Checks that there are none. In the usual window, it also checks the same screen on the smallest phone, upright
    /// and on its side.
    void check_fit();
    /// The same in both languages. The text size is left as it is.
    void check_layout();

    std::string clipboard;
    ManualClock clock;

private:
    [[nodiscard]] const FrameRecord::Item* find(std::string_view id) const;

    std::atomic<std::size_t> jobs_broken_ = 0;
    std::unique_ptr<App> app_;
    std::unique_ptr<Frontend> frontend_;
    Display display_;
};

/// The key that slides this tile.
[[nodiscard]] Key key_for(const Board& board, Tile tile, ArrowKeys keys_move = Settings{}.arrow_keys);

}  // namespace fifteen::test
