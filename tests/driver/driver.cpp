#include "driver/driver.hpp"

#include <thread>

#include "store/archive.hpp"
#include "engine/optimal/solver.hpp"
#include "support/files.hpp"
#include "common/view/board_widget.hpp"
#include "shell/frontend.hpp"

namespace fifteen::test {
namespace {

optimal::Solver& solver_for_drivers() {
    static optimal::Solver solver({.cache_folder = cache_home() / "fifteen-coach"});
    solver.wait_for_tables();
    return solver;
}

void find_overlaps(const std::vector<ui::FrameRecord::Item>& items, std::vector<std::string>& faults) {
    for (auto a = items.begin(); a != items.end(); ++a)
        for (auto b = items.begin(); b != a; ++b) {
            if (a->layer != b->layer || a->name == "outside" || b->name == "outside") continue;
            const ui::Rect shared = a->area.overlap(a->clip).overlap(b->area.overlap(b->clip));
            if (shared.w > 1.5F && shared.h > 1.5F) faults.push_back("overlap: " + a->name + " | " + b->name);
        }
}

}  // namespace

ui::Key key_for(const Board& board, Tile tile) {
    constexpr std::array keys{ui::Key::Up, ui::Key::Left, ui::Key::Right, ui::Key::Down};
    return keys.at(static_cast<int>(board.direction_of(tile).value()));
}

Driver::Driver(const DriverOptions& options)
    : app_(std::make_unique<app::App>(app::Surroundings{.clock = clock,
                                                        .data_folder = options.data_folder,
                                                        .system_language = options.language,
                                                        .seed = options.seed,
                                                        .solver = &solver_for_drivers()})),
      frontend_(std::make_unique<ui::Frontend>(
          *app_, ui::Host{.paste = [this] { return clipboard; },
                          .copy = [this](const std::string& text) { clipboard = text; }})) {
    frontend_->start_recording();
    settle();
}

Driver::~Driver() = default;

const ui::FrameRecord& Driver::record() const { return frontend_->record(); }

float Driver::scale() const { return frontend_->scale(); }

std::optional<Duration> Driver::rest() const { return frontend_->rest(); }

void Driver::settle() {
    const app::Jobs& jobs = services().jobs;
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

void Driver::send(ui::InputEvent event) {
    frontend_->push(event);
    frontend_->run();
}

void Driver::request(const app::Request& request) {
    app_->apply(request);
    settle();
}

void Driver::resize(int width, int height) {
    frontend_->resize(width, height);
    settle();
    window_ = {0, 0, static_cast<float>(width) / scale(), static_cast<float>(height) / scale()};
}

void Driver::wait(Duration time) {
    while (time > Duration{}) {
        const Duration step = std::min(time, std::max(rest().value_or(time), Duration{50}));
        clock.advance(step);
        time -= step;
        settle();
    }
}

const ui::FrameRecord::Item* Driver::find(std::string_view id) const {
    const auto& controls = record().controls;
    const auto found = std::ranges::find(controls, id, &ui::FrameRecord::Item::name);
    return found != controls.end() ? &*found : nullptr;
}

bool Driver::has(std::string_view id) const { return find(id) != nullptr; }

ui::Rect Driver::area(std::string_view id) const {
    if (!has(id)) FAIL("no control ", id, " on a screen that says: ", text());
    return find(id)->area;
}

void Driver::point_at(ui::Point point) { send(ui::PointerMove{point * scale()}); }

void Driver::click_at(ui::Point point) {
    point_at(point);
    send(ui::PointerDown{});
    send(ui::PointerUp{});
    settle();
}

void Driver::click(std::string_view id) {
    const ui::Point centre = area(id).centre();
    if (const ui::Rect clip = find(id)->clip; !clip.contains(centre)) {
        point_at(clip.centre());
        send(ui::Wheel{(clip.centre().y - centre.y) / 56});
    }
    click_at(area(id).centre());
}

void Driver::click_cell(std::string_view board_id, Size size, Cell cell) {
    click_at(ui::BoardLayout(area(board_id), size).tile(cell).centre());
}

void Driver::press(ui::KeyPress key) {
    frontend_->push(key);
    settle();
}

void Driver::type(std::string_view ascii) {
    for (const char letter : ascii) {
        if (letter == '\n') frontend_->push(ui::KeyPress{ui::Key::Enter});
        if (letter >= '0' && letter <= '9') frontend_->push(ui::KeyPress{ui::digit_key(letter - '0')});
        if (letter != '\n') frontend_->push(ui::Typed{static_cast<char32_t>(letter)});
    }
    settle();
}

void Driver::slide(Board from, std::span<const Tile> moves) {
    for (const Tile tile : moves) {
        frontend_->push(ui::KeyPress{key_for(from, tile)});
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
            const bool scrolls = item.clip.h < window_.h - 1;
            const ui::Rect seen = item.area.overlap(item.clip);
            if (seen.w < item.area.w - 1.5F || (!scrolls && seen.h < item.area.h - 1.5F))
                faults.push_back("cut off: " + item.name);
        }
    }
    return faults;
}

void Driver::check_layout() {
    const app::LanguageChoice before = services().settings.language;
    for (const auto language : {app::LanguageChoice::English, app::LanguageChoice::Russian}) {
        set(&app::Settings::language, language);
        std::string faults;
        for (const std::string& fault : layout_faults()) faults += fault + "\n";
        CHECK(faults == "");
    }
    set(&app::Settings::language, before);
}

}  // namespace fifteen::test
