#include "driver/driver.hpp"
#include "features/play/practice_session.hpp"
#include "puzzle/goal.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

using namespace std::chrono_literals;

const CoachedGame& practice_game(Driver& user) { return user.app().session<play::PracticeSession>().coached(); }

void practise(Driver& user, const Board& start, MethodId method = MethodId::Single) {
    user.set(&Settings::play_view, PlayView::AllCosts);
    user.set(&Settings::method, MethodChoice{method});
    user.request(PlayGame{game_of(start)});
}

/// Two moves from solved, by 14 and 15. Sliding 13 or 10 is a slip.
Board nearly_solved() { return board("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15"); }

}  // namespace

TEST_CASE("practice grades each move and ends with the balance") {
    Driver user;
    practise(user, sample_deal());
    CHECK(user.shows("Shortest 22"));
    user.check_layout();
    user.slide(sample_deal(), tiles({14}));
    CHECK(user.shows("You moved 14"));
    CHECK(user.shows("Best finish now 24"));
    user.check_layout();

    user.press(Key::Z);
    CHECK(practice_game(user).game().length() == 0);
    user.press(Key::Y);
    CHECK(practice_game(user).game().path() == tiles({14}));
    user.press(Key::R);
    user.slide(sample_deal(), sample_solution());
    CHECK(user.shows("Solved in 22 moves"));
    user.check_layout();
    user.press(Key::Enter);
    CHECK(user.app().page() == Page::Review);
}

TEST_CASE("a click along the blank's line slides the run, and arrows move the blank or a tile") {
    Driver user;
    practise(user, sample_deal());
    user.click_cell("play.board", classic_size, Cell{0});
    CHECK(practice_game(user).game().length() == 0);
    user.click_cell("play.board", classic_size, Cell{1});
    CHECK(practice_game(user).game().path() == tiles({6, 5, 2}));
    user.press(Key::Left);
    CHECK(practice_game(user).game().path() == tiles({6, 5, 2, 1}));
    user.set(&Settings::arrow_keys, ArrowKeys::Tile);
    user.press(Key::Up);
    CHECK(practice_game(user).game().path() == tiles({6, 5, 2, 1, 9}));
}

TEST_CASE("the coach says as much as the player chose") {
    Driver user;
    practise(user, nearly_solved());
    user.click("play.options");
    user.check_layout();
    user.click("play.coaching");
    user.click("play.coaching.1");
    user.press(Key::Escape);
    user.slide(nearly_solved(), tiles({14}));
    CHECK_FALSE(user.shows("You moved"));
    user.slide(nearly_solved().after(Tile{14}), tiles({11}));
    CHECK(user.shows("Slip +2 You moved 11"));
    user.set(&Settings::coaching, Coaching::Silent);
    CHECK_FALSE(user.shows("You moved"));
    CHECK_FALSE(user.shows("Best finish"));
}

TEST_CASE("stopped at a slip, the player rethinks or plays on") {
    Driver user;
    user.set(&Settings::coaching, Coaching::StopAtSlip);
    practise(user, nearly_solved());
    user.slide(nearly_solved(), tiles({13, 9}));
    CHECK(practice_game(user).game().path() == tiles({13}));
    user.check_layout();
    user.click("play.rethink");
    CHECK(practice_game(user).game().length() == 0);

    user.slide(nearly_solved(), tiles({13}));
    user.click("play.play-on");
    user.slide(nearly_solved().after(Tile{13}), tiles({13, 14, 15}));
    CHECK(user.shows("Solved in 4 moves"));
}

TEST_CASE("all costs lead with what a move was for, and with a trap as it forms") {
    Driver user;
    const Board start = board("1 2 4 0/5 6 7 3/9 10 11 8/13 15 14 12");
    REQUIRE(solvable(start));
    practise(user, start, MethodId::Basic);
    user.slide(start, tiles({3}));
    CHECK(user.shows("4 is trapped."));
    user.slide(practice_game(user).played().board(), tiles({7, 4, 2}));
    CHECK(user.shows("2 was finished. Put it back"));
    CHECK_FALSE(user.shows("shortest finish went"));
}

TEST_CASE("cost badges are off at first") {
    Driver user;
    practise(user, nearly_solved());
    CHECK_FALSE(user.shows("slip +2"));
    user.press(Key::B);
    CHECK(user.shows("slip +2"));
    CHECK(user.shows("best"));
}

TEST_CASE("hints climb to a demonstration that plays no move") {
    Driver user;
    const Board start = board("1 2 0 12/6 8 4 10/3 5 9 14/13 11 15 7");
    practise(user, start, MethodId::Beginner);
    for (const auto rung : {coach::Rung::Goal, coach::Rung::SetUp, coach::Rung::Move, coach::Rung::Path}) {
        user.press(Key::H);
        CHECK(practice_game(user).rung() == rung);
        user.check_layout();
    }
    user.wait(1s);
    CHECK(practice_game(user).shown_board() != start);
    user.wait(30s);
    CHECK(practice_game(user).shown_board() == start);
    CHECK(practice_game(user).game().length() == 0);
    CHECK_FALSE(user.rest());
}

TEST_CASE("following the hints on the screen solves a deal of any shape") {
    Driver user;
    user.click("nav.play");
    user.click("play.view.1");
    for (const char* size : {"3x2", "3x3", "2x5", "4x4"}) {
        user.click("play.options");
        user.click("play.size");
        user.click(std::string("play.size.") + size);
        user.click("play.options.done");
        const CoachedGame& coached = practice_game(user);
        for (int presses = 0; presses < 600 && !coached.played().solved(); ++presses)
            user.press(coached.rung() == coach::Rung::Move ? key_for(coached.played().board(), coached.hint()->tile)
                                                           : Key::H);
        CHECK(coached.played().solved());
        CHECK(coached.coach().review().count(coach::Mark::Slip) == 0);
    }
}

TEST_CASE("a big board shows the best length known, and says when a method does not fit") {
    Driver user;
    user.set(&Settings::size, Size{10, 10});
    user.set(&Settings::level, Level::Master);
    user.set(&Settings::method, MethodChoice{MethodId::Rows});
    user.click("nav.play");
    CHECK(user.shows("does not fit a 10×10 board"));
    user.check_layout();
    user.click("play.view.1");
    const int best = practice_game(user).coach().review().shortest.upper.value();
    CHECK(user.shows("Best known " + user.services().words.count(best)));
    CHECK(practice_game(user).coach().too_large());
    user.check_layout();
}

TEST_CASE("on a big board the shortest path's hints give the best path known, with its plan") {
    Driver user;
    user.set(&Settings::play_view, PlayView::AllCosts);
    user.set(&Settings::hint_source, coach::Advice::Shortest);
    Random random(Seed{6});
    const Board start = random_board({6, 6}, random);
    user.request(PlayGame{game_of(start)});
    user.press(Key::H);
    const coach::Hint hint = *practice_game(user).hint();
    CHECK(start.after(hint.path)->solved());
    CHECK(hint.path.size() <= method::Method::of({MethodId::Pairs}, start.size())->solve(start).path.size());
    CHECK(hint.plan.back().after().solved());
    CHECK(user.shows("The best finish known takes " + std::to_string(hint.path.size())));
    user.check_layout();

    user.slide(start, std::span(hint.path).first(5));
    CHECK(practice_game(user).hint()->path.size() <= hint.path.size() - 5);
    const std::size_t jobs = user.services().jobs.started();
    user.wait(Duration{5000});
    CHECK(user.services().jobs.started() == jobs);
}

TEST_CASE("on narrow tiles the cost badges are signs, which cover no neighbour") {
    Driver user;
    user.set(&Settings::play_view, PlayView::AllCosts);
    user.set(&Settings::badges, Badges::Shown);
    user.set(&Settings::size, Size{10, 10});
    user.set(&Settings::level, Level::Master);
    user.click("nav.play");
    CHECK(user.shows("✓"));
    CHECK_FALSE(user.shows("on the method"));
    CHECK_FALSE(user.shows("off the method"));
    user.check_layout();
}

TEST_CASE("a game that has reached the most moves says so") {
    Game longest = game_of(board("1 2 3/4 0 6/7 5 8"));
    longest.moves.assign(max_game_moves, {Tile{2}});
    Driver user;
    user.request(PlayGame{longest});
    user.press(Key::Up);
    CHECK(user.shows("at most 100,000 moves"));
}

TEST_CASE("a game in progress is there again at the next launch") {
    const TempFolder data;
    {
        Driver user({.data_folder = data.path()});
        practise(user, sample_deal());
        user.slide(sample_deal(), tiles({10, 13, 9}));
    }
    Driver user({.data_folder = data.path()});
    CHECK(user.app().page() == Page::Play);
    CHECK(practice_game(user).game().path() == tiles({10, 13, 9}));
}

}  // namespace fifteen::test
