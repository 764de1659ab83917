#include "common/view/board_widget.hpp"
#include "driver/driver.hpp"
#include "features/review/review_session.hpp"
#include "features/speed/speed_session.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

Path speed_solution(Driver& user, MethodId id = MethodId::Single) {
    const Board& board = user.app().session<speed::SpeedSession>().board();
    return method::Method::of({id}, board.size())->solve(board).path;
}

/// The first move, a wait, and then all the rest at once.
void speed_solve_in(Driver& user, Duration time) {
    const Path path = speed_solution(user);
    user.slide(user.app().session<speed::SpeedSession>().board(), std::span(path).first(1));
    user.clock.advance(time);
    user.slide(user.app().session<speed::SpeedSession>().board(), std::span(path).subspan(1));
    REQUIRE(user.app().session<speed::SpeedSession>().phase() == speed::SpeedPhase::Solved);
}

}  // namespace

TEST_CASE("the speed clock runs from the first move to the last, and thirty moves a second are all kept") {
    Driver user;
    user.click("nav.speed");
    const speed::SpeedSession& speed = user.app().session<speed::SpeedSession>();
    user.wait(std::chrono::seconds{20});
    CHECK(speed.time() == Duration{});
    CHECK_FALSE(user.rest());
    user.check_layout();

    const Path path = speed_solution(user);
    int turns = 0;
    std::optional<Key> last;
    for (const Tile tile : path) {
        const Key key = key_for(speed.board(), tile);
        turns += key != last ? 1 : 0;
        last = key;
        user.send(KeyPress(key));
        user.clock.advance(Duration{33});
    }
    user.wait(std::chrono::seconds{5});
    CHECK(speed.game().path() == path);
    CHECK(speed.time() == Duration{33} * (std::ssize(path) - 1));
    CHECK(user.shows("Moves " + std::to_string(path.size()) + " Multi-tile " + std::to_string(turns)));
    CHECK(user.shows("Tiles a second 30."));
    CHECK(user.shows("last six"));
    user.check_layout();

    user.click("speed.review");
    CHECK(user.app().page() == Page::Review);
    CHECK(user.app().session<review::ReviewSession>().pace() == review::ReviewPace::Recorded);
    const auto stored = user.services().archive.speed_results(classic_size);
    REQUIRE(stored.size() == 1);
    CHECK(stored[0].time == speed.time());
    CHECK(stored[0].method == MethodChoice{MethodId::Basic, Order::Rows});
}

TEST_CASE("Space deals again, a solve given up sorts worst, and averages are kept for each size") {
    const TempFolder data;
    {
        Driver user({.data_folder = data.path()});
        user.click("nav.speed");
        user.click("speed.size");
        user.click("speed.size.3x2");
        user.press(Key::Space);
        user.slide(user.app().session<speed::SpeedSession>().board(), Path{speed_solution(user).front()});
        for (const int seconds : {9, 7, 14, 3}) {
            user.press(Key::Space);
            speed_solve_in(user, std::chrono::seconds{seconds});
        }
        CHECK(user.shows("a new best"));
        CHECK(user.shows("DNF"));
        CHECK(user.shows("ao5 10.00 10.00"));
        user.check_layout();
    }
    Driver user({.data_folder = data.path()});
    user.click("nav.speed");
    CHECK(user.shows("ao5 10.00 10.00"));
    user.set(&Settings::speed_size, classic_size);
    CHECK(user.app().session<speed::SpeedSession>().averages().solves().empty());
}

TEST_CASE("a speed solve that the last run left open is kept as unfinished, and opens in Review") {
    const TempFolder data;
    {
        Driver user({.data_folder = data.path()});
        user.click("nav.speed");
        user.slide(user.app().session<speed::SpeedSession>().board(), Path{speed_solution(user).front()});
    }
    Driver user({.data_folder = data.path()});
    user.click("nav.speed");
    CHECK(user.app().session<speed::SpeedSession>().phase() == speed::SpeedPhase::Ready);
    CHECK(user.shows("DNF"));
    user.click("speed.solve.0");
    user.services().archive.flush();
    user.wait(std::chrono::seconds{1});
    CHECK(user.app().page() == Page::Review);
}

TEST_CASE("with hover control the pointer alone solves a board") {
    Driver user;
    user.set(&Settings::speed_size, Size{3, 3});
    user.click("nav.speed");
    const speed::SpeedSession& speed = user.app().session<speed::SpeedSession>();
    const BoardLayout layout(user.area("speed.board"), speed.board().size());
    const Path path = speed_solution(user);
    user.point_at(layout.tile(speed.board().cell_of(path.front())).centre());
    CHECK(speed.game().length() == 0);

    user.click("speed.hover");
    for (const Tile tile : path) user.point_at(layout.tile(speed.board().cell_of(tile)).centre());
    CHECK(speed.phase() == speed::SpeedPhase::Solved);
    CHECK(speed.game().path() == path);
}

TEST_CASE("the speed switches have keys") {
    Driver user;
    user.click("nav.speed");
    for (const Key key : {Key::H, Key::M, Key::C, Key::C}) user.press(key);
    const Settings& settings = user.services().settings;
    CHECK(settings.speed_pointing == Pointing::Hover);
    CHECK(settings.speed_motion == Motion::Off);
    CHECK(settings.speed_colouring == Colouring::Rows);
}

TEST_CASE("speed play solves and splits a board of every size") {
    Driver user;
    user.set(&Settings::text_size, TextSize::Larger);
    user.click("nav.speed");
    speed::SpeedSession& speed = user.app().session<speed::SpeedSession>();
    for (int width = min_side; width <= max_side; ++width) {
        for (int height = min_side; height <= max_side; ++height) {
            CAPTURE(width);
            CAPTURE(height);
            // No frame is drawn between sizes, so the coach does not set about reviewing each of these games.
            user.services().settings.speed_size = {width, height};
            speed.update();
            const Path path = speed_solution(user, MethodId::Fringe);
            for (const Tile tile : path) {
                speed.apply(SlideTo{speed.board().cell_of(tile)});
                user.clock.advance(Duration{250});
            }
            REQUIRE(speed.phase() == speed::SpeedPhase::Solved);
            int moves = 0;
            Duration time{};
            for (const Split& split : speed.splits()) {
                moves += split.moves;
                time += split.time;
            }
            CHECK(moves == std::ssize(path));
            CHECK(time == Duration{250} * (moves - 1));
        }
    }
    user.send(PointerMove{});
    for (const std::string& fault : user.layout_faults()) FAIL_CHECK(fault);
}

TEST_CASE("a scramble is copied, pasted and retried, and a solve of one that was seen is not counted") {
    Driver user;
    user.click("nav.speed");
    const speed::SpeedSession& speed = user.app().session<speed::SpeedSession>();
    const Board dealt = speed.board();
    speed_solve_in(user, Duration{12'345});
    CHECK(user.shows("12.345"));
    user.click("speed.copy");
    CHECK(user.clipboard == to_string(dealt));

    user.press(Key::T);
    CHECK(speed.board() == dealt);
    speed_solve_in(user, Duration{1000});
    CHECK(user.shows("not counted"));
    CHECK(speed.averages().solves().size() == 1);
    user.check_layout();

    user.wait(std::chrono::seconds(20));
    user.clipboard = "1 2 3/4 5 6/8 7 0";
    user.click("speed.paste");
    CHECK(user.shows("cannot be solved"));
    user.clipboard = "4 1 3/7 2 5/0 8 6";
    user.press({Key::V, Held::Control});
    CHECK(speed.board() == board(user.clipboard));
}

TEST_CASE("the latest times are charted") {
    Driver user;
    user.set(&Settings::speed_size, Size{3, 3});
    user.click("nav.speed");
    for (int solve = 1; solve <= 6; ++solve) {
        user.press(Key::Space);
        speed_solve_in(user, std::chrono::seconds(solve));
    }
    user.click("speed.chart");
    CHECK(user.shows("Your latest solves, in seconds"));
    user.check_layout();
}

TEST_CASE("the letters that slide can be changed, but not to a shortcut") {
    for (const char* refused : {"WAS", "WASW", "HJKL", "ЦФ", "1234"}) CHECK_FALSE(SlideKeys::read(refused));
    const TempFolder folder;
    {
        Driver user({.data_folder = folder.path()});
        user.click("nav.settings");
        user.click("settings.keys");
        user.press(Key::End);
        for (int i = 0; i < 4; ++i) user.press(Key::Backspace);
        CHECK(user.shows("four different Latin letters"));
        user.check_layout();
        user.type("ijkl");
    }
    Driver user({.data_folder = folder.path()});
    user.click("nav.speed");
    user.clipboard = "1 2 3/4 0 5/7 8 6";
    user.click("speed.paste");
    for (const Key key : {Key::W, Key::J, Key::I, Key::K, Key::L}) user.press(key);
    CHECK(user.app().session<speed::SpeedSession>().game().path() == tiles({4, 1, 1, 4}));
}

}  // namespace fifteen::test
