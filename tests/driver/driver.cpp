#include "driver/driver.hpp"

#include <thread>

#include <regex>
#include "common/view/board_widget.hpp"
#include "engine/optimal/solver.hpp"
#include "shell/frontend.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

optimal::Solver& solver_for_drivers() {
    static optimal::Solver solver({.cache_folder = cache_home() / "fifteen-coach"});
    solver.wait_for_tables();
    return solver;
}

void find_overlaps(const std::vector<FrameRecord::Item>& items, std::vector<std::string>& faults) {
    for (auto a = items.begin(); a != items.end(); ++a)
        for (auto b = items.begin(); b != a; ++b) {
            if (a->layer != b->layer || a->name == "outside" || b->name == "outside") continue;
            // Those that scroll together are compared out of sight too.
            const bool together = a->clip.y == b->clip.y && a->clip.centre() == b->clip.centre();
            const Rect shared =
                together ? a->area.overlap(b->area) : a->area.overlap(a->clip).overlap(b->area.overlap(b->clip));
            if (shared.w > 1.5F && shared.h > 1.5F) faults.push_back("overlap: " + a->name + " | " + b->name);
        }
}

/// `unit` is CSS pixels to a layout unit.
void find_phone_faults(const FrameRecord& record, float unit, std::vector<std::string>& faults) {
    static const std::regex key_name(R"(\(([A-Z0-9]|←|→|Enter|Esc|Space|пробел|Ctrl.*)\)$)");
    for (const auto& control : record.controls)
        if (std::min(control.area.w, control.area.h) * unit < 43.9F) faults.push_back("small target: " + control.name);
    for (const auto& line : record.lines) {
        const bool sentence = line.name.ends_with('.') && std::ranges::count(line.name, ' ') >= 2;
        if (line.text_size * unit < (sentence ? 15 : 12)) faults.push_back("small text: " + line.name);
        if (line.name.ends_with(')') && std::regex_search(line.name, key_name))
            faults.push_back("names a key: " + line.name);
    }
}

}  // namespace

Key key_for(const Board& board, Tile tile, ArrowKeys keys_move) {
    constexpr std::array keys{Key::Up, Key::Left, Key::Right, Key::Down};
    const Direction way = board.direction_of(tile).value();
    return keys.at(static_cast<int>(keys_move == ArrowKeys::Tile ? way : opposite(way)));
}

Driver::Driver(const DriverOptions& options)
    : app_(std::make_unique<App>(AppConfig{.clock = clock,
                                           .data_folder = options.data_folder,
                                           .system_language = options.language,
                                           .seed = options.seed,
                                           .solver = &solver_for_drivers(),
                                           .pick_file = options.pick_file})),
      frontend_(std::make_unique<Frontend>(
          *app_,
          Host{.paste = [this] { return clipboard; }, .copy = [this](const std::string& text) { clipboard = text; }})) {
    services().search_time = Duration{30};
    frontend_->start_recording();
    settle();
}

Driver::~Driver() {
    CHECK_MESSAGE(services().jobs.failures() <= jobs_broken_, app_->failure().value_or("a job failed"));
}

void Driver::break_jobs() {
    services().jobs.set_prelude([this] {
        ++jobs_broken_;
        throw std::runtime_error("broken by the test");
    });
}

void Driver::mend_jobs() {
    services().jobs.set_prelude([] {});
}

const FrameRecord& Driver::record() const { return frontend_->record(); }

float Driver::scale() const { return frontend_->scale(); }

const std::optional<TextEntry>& Driver::text_entry() const { return frontend_->text_entry(); }

std::optional<Duration> Driver::rest() const { return frontend_->rest(); }

void Driver::settle() {
    const Jobs& jobs = services().jobs;
    for (;;) {
        const bool was_idle = jobs.idle();
        const std::size_t started = jobs.started();
        services().archive.flush();
        frontend_->run();
        if (was_idle && jobs.started() == started && services().requests.empty()) return;
        for (int naps = 0; naps < 200 && !jobs.idle(); ++naps)
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
}

void Driver::send(InputEvent event) {
    frontend_->push(event);
    frontend_->run();
}

void Driver::request(const Request& request) {
    app_->apply(request);
    settle();
}

void Driver::resize(int width, int height) { set_display({width, height}); }

void Driver::set_display(const Display& display) {
    display_ = display;
    frontend_->set_display(display);
    settle();
}

void Driver::wait(Duration time) {
    while (time > Duration{}) {
        const Duration step = std::min(time, std::max(rest().value_or(time), Duration{50}));
        clock.advance(step);
        time -= step;
        settle();
    }
}

const FrameRecord::Item* Driver::find(std::string_view id) const {
    const auto& controls = record().controls;
    const auto found = std::ranges::find(controls, id, &FrameRecord::Item::name);
    return found != controls.end() ? &*found : nullptr;
}

bool Driver::has(std::string_view id) const { return find(id) != nullptr; }

Rect Driver::area(std::string_view id) const {
    if (!has(id)) FAIL("no control ", id, " on a screen that says: ", text());
    return find(id)->area;
}

void Driver::point_at(Point point) { send(PointerMove{point * scale()}); }

void Driver::click_at(Point point) {
    point_at(point);
    send(PointerDown{});
    send(PointerUp{});
    settle();
}

void Driver::drag(Point from, Point to, Duration time) {
    constexpr int steps = 4;
    point_at(from);
    send(PointerDown{});
    for (int step = 1; step <= steps; ++step) {
        clock.advance(time / steps);
        point_at(from + (to - from) * (static_cast<float>(step) / steps));
    }
    send(PointerUp{});
    settle();
}

void Driver::click(std::string_view id) {
    const Point centre = area(id).centre();
    if (const Rect clip = find(id)->clip; !clip.contains(centre)) {
        const float pull = clip.centre().y - centre.y;
        if (display_.pointer == PointerKind::Finger) {
            drag({clip.x + 6, clip.centre().y}, {clip.x + 6, clip.centre().y + pull});
        } else {
            point_at(clip.centre());
            send(Wheel{pull / 56});
        }
    }
    click_at(area(id).centre());
}

void Driver::click_cell(std::string_view board_id, Size size, Cell cell) {
    click_at(BoardLayout(area(board_id), size).tile(cell).centre());
}

void Driver::press(KeyPress key) {
    frontend_->push(key);
    settle();
}

void Driver::type(std::string_view ascii) {
    for (const char letter : ascii) {
        if (letter == '\n') frontend_->push(KeyPress{Key::Enter});
        if (letter >= '0' && letter <= '9') frontend_->push(KeyPress{digit_key(letter - '0')});
        if (letter != '\n') frontend_->push(Typed{static_cast<char32_t>(letter)});
    }
    settle();
}

void Driver::slide(Board from, std::span<const Tile> moves) {
    for (const Tile tile : moves) {
        frontend_->push(KeyPress{key_for(from, tile, services().settings.arrow_keys)});
        from.slide(tile);
    }
    settle();
}

std::string Driver::text() const {
    std::string all;
    for (const auto& line : record().lines) all += line.name + " ";
    return all;
}

std::vector<std::string> Driver::layout_faults() const {
    std::vector<std::string> faults = record().faults;
    for (const auto* items : {&record().lines, &record().controls}) {
        find_overlaps(*items, faults);
        for (const auto& item : *items) {
            const bool scrolls = item.clip.h < static_cast<float>(display_.height) / scale() - 1;
            const Rect seen = item.area.overlap(item.clip);
            if (seen.w < item.area.w - 1.5F || (!scrolls && seen.h < item.area.h - 1.5F))
                faults.push_back("cut off: " + item.name);
        }
    }
    if (scaling_for(display_).compact) find_phone_faults(record(), scale() / display_.density, faults);
    return faults;
}

void Driver::check_fit() {
    const auto check = [&] {
        std::string faults;
        for (const std::string& fault : layout_faults()) faults += fault + "\n";
        INFO("at ", display_.width, "x", display_.height);
        CHECK(faults == "");
    };
    check();
    const Display own = display_;
    if (own.width != Display{}.width || own.height != Display{}.height) return;
    // These share its fonts, so the change is quick.
    for (const Display& small : {phone(360, 640), phone(640, 360)}) {
        set_display(small);
        check();
    }
    set_display(own);
}

void Driver::check_layout() {
    const auto before = services().settings.language;
    for (const Language language : Language::all()) {
        set(&Settings::language, language);
        check_fit();
    }
    set(&Settings::language, before);
}

}  // namespace fifteen::test
