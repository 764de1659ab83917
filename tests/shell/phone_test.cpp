#include "common/view/board_widget.hpp"
#include "driver/driver.hpp"
#include "store/archive.hpp"

namespace fifteen::test {
namespace {

/// The blank is in the second row and column.
Game game_round_the_blank() { return game_of(board("1 2 3 4/5 0 6 7/9 10 11 8/13 14 15 12"), {}); }

/// Copying is how a player reads the board off the page.
std::string board_on_show(Driver& user) {
    user.press({Key::C, Held::Control});
    return user.clipboard;
}

Point tile_centre(const Driver& user, int row, int column) {
    return BoardLayout(user.area("play.board"), classic_size).tile(classic_size.cell(row, column)).centre();
}

}  // namespace

TEST_CASE("a finger or a small window gets the compact layout, at its true size") {
    CHECK(scaling_for({1280, 800}) == Scaling{1, 1, false});
    CHECK_FALSE(scaling_for({1024, 640}).compact);
    CHECK_FALSE(scaling_for({2560, 1600, 2}).compact);
    CHECK(scaling_for({390, 844}).compact);
    CHECK(scaling_for(phone(1366, 1024)).compact);
    const Scaling dense = scaling_for({1170, 2532, 3, PointerKind::Finger});
    CHECK(dense.type == 3);
    CHECK(dense.unit * button_height == doctest::Approx(44 * 3));
    CHECK(scaling_for({1, 1, 0}).unit > 0);
}

TEST_CASE("a tap slides as a click does, and a swipe slides its own way") {
    Driver user;
    user.set_display(phone(360, 640));
    user.request(PlayGame{game_round_the_blank()});
    const auto swipe = [&](int row, int column, Point way) {
        user.drag(tile_centre(user, row, column), tile_centre(user, row, column) + way);
    };

    SUBCASE("a tap") {
        user.click_at(tile_centre(user, 1, 3));
        CHECK(board_on_show(user) == "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
    }
    SUBCASE("a tap that wobbles") {
        swipe(1, 2, {2, 12});
        CHECK(board_on_show(user) == "1 2 3 4/5 6 0 7/9 10 11 8/13 14 15 12");
    }
    SUBCASE("a swipe towards the blank takes the whole run") {
        swipe(1, 3, {-100, 10});
        CHECK(board_on_show(user) == "1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12");
    }
    SUBCASE("any other swipe takes the one tile that can go that way") {
        swipe(1, 3, {5, -60});
        CHECK(board_on_show(user) == "1 2 3 4/5 10 6 7/9 0 11 8/13 14 15 12");
        swipe(3, 0, {60, 0});
        CHECK(board_on_show(user) == "1 2 3 4/5 10 6 7/0 9 11 8/13 14 15 12");
        swipe(3, 0, {60, 0});
        CHECK(board_on_show(user) == "1 2 3 4/5 10 6 7/0 9 11 8/13 14 15 12");
    }
    SUBCASE("a touch that the system takes away") {
        user.point_at(tile_centre(user, 1, 2));
        user.send(PointerDown{});
        user.point_at(tile_centre(user, 1, 2) + Point{0, 12});
        user.send(PointerMove{no_pointer});
        user.send(PointerUp{});
        CHECK(board_on_show(user) == to_string(game_round_the_blank().start));
    }
}

TEST_CASE("a drag scrolls without pressing what it began on, and a flick glides on and then rests") {
    Driver user;
    user.set_display(phone(360, 640));
    const Point start = user.area("course.next").centre();
    const auto risen = [&] { return start.y - user.area("course.next").centre().y; };
    user.drag(start, start - Point{0, 100});
    CHECK(user.app().page() == Page::Course);
    CHECK(risen() == doctest::Approx(100).epsilon(0.02));

    user.drag(start, start - Point{0, 160}, Duration{160});
    user.wait(std::chrono::seconds(3));
    CHECK(risen() > 500);
    CHECK_FALSE(user.rest());

    user.drag(start, start + Point{0, 160}, Duration{160});
    user.click_at(start);
    CHECK_MESSAGE(user.app().page() == Page::Course, "the touch that stops a glide is no tap");
    CHECK_FALSE(user.rest());
}

TEST_CASE("the wheel goes on to the page once a list within it is at its end") {
    Driver user;
    user.set_display({390, 844});
    user.request(OpenAnalyse{game_of(sample_deal(), {})});
    user.point_at(user.area("analyse.show").centre() - Point{0, 100});
    for (int notch = 0; notch < 60; ++notch) {
        user.send(Wheel{-1});
        user.settle();
    }
    CHECK(user.area("analyse.copy.link").bottom() <= user.area("analyse.show").y);
}

TEST_CASE("every page is reached by taps, upright and sideways") {
    for (const Display& display : {phone(360, 640), phone(640, 360)}) {
        Driver user;
        user.set_display(display);
        for (const Page page : {Page::Play, Page::Challenge, Page::Speed, Page::Drills, Page::History, Page::Analyse,
                                Page::Progress, Page::Settings, Page::Course}) {
            const std::string id = "nav." + std::string(page_names[page]);
            if (!user.has(id)) user.click("nav.more");
            user.check_layout();
            user.click(id);
            CHECK(user.app().page() == page);
        }
    }
}

TEST_CASE("controls that do not fit beside the title are in its menu, and keep their keys") {
    Driver user;
    user.set_display(phone(360, 640));
    user.request(Show{Page::Speed});
    REQUIRE_FALSE(user.has("speed.size"));
    user.click("title.menu");
    user.check_layout();
    user.click("speed.size");
    user.check_layout();
    user.click("speed.size.columns.more");
    user.click("speed.size.rows.fewer");
    user.click("speed.size.done");
    CHECK(user.services().settings.speed_size == Size{5, 3});
    CHECK_FALSE(user.has("outside"));

    user.request(PlayGame{game_round_the_blank()});
    user.press(Key::N);
    CHECK(board_on_show(user) != to_string(game_round_the_blank().start));
    user.press(Key::F1);
    CHECK(user.has("shortcuts.close"));
}

TEST_CASE("a tapped field asks for the keyboard, and rises above it") {
    Driver user;
    user.set_display(phone(360, 640));
    user.request(Show{Page::Challenge});
    CHECK_FALSE(user.text_entry());
    user.click("challenge.seed");
    REQUIRE(user.text_entry());
    REQUIRE(user.text_entry()->area.bottom() > 340);

    user.set_display({360, 640, 1, PointerKind::Finger, 300});
    user.type("42");
    CHECK(user.text_entry()->text == "42");
    CHECK(user.text_entry()->area.bottom() <= 340);
    CHECK(user.text_entry()->area.y >= 0);
}

TEST_CASE("a finger is told to tap and swipe, and finishes a lesson's step so") {
    Driver user;
    user.set_display(phone(390, 844));
    user.request(OpenLesson{"first-moves"});
    CHECK(user.shows("Tap 15"));
    user.click_cell("lesson.board", classic_size, classic_size.cell(3, 3));
    CHECK(user.shows("Solved!"));
    user.click("lesson.continue");
    CHECK(user.shows("swipe"));
    CHECK_FALSE(user.shows("arrow"));
    user.request(OpenLesson{"first-moves", "anywhere"});
    CHECK(user.shows("press Hint"));
}

}  // namespace fifteen::test
