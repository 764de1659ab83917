#include "driver/driver.hpp"
#include "engine/coach/deal.hpp"
#include "features/challenge/challenge_session.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

const Game& challenge_game(Driver& user) { return user.app().session<challenge::ChallengeSession>().coached().game(); }

Path challenge_solution(Driver& user) { return user.services().solver.solve({challenge_game(user).board()}).path; }

void play_challenge_moves(Driver& user, const Path& moves) { user.slide(challenge_game(user).board(), moves); }

/// One tile back and forth, which leaves the board as it was.
void dither(Driver& user, int moves) {
    play_challenge_moves(user, Path(moves, challenge_game(user).board().movable()[0]));
}

store::LevelRecord easy_record(Driver& user) {
    return user.app().session<challenge::ChallengeSession>().record(Level::Easy);
}

}  // namespace

TEST_CASE("a challenge shows its shortest length and limit first, and is won on the limit's last move") {
    Driver user;
    user.request(OpenChallenge{Level::Easy});
    const int shortest = static_cast<int>(challenge_solution(user).size());
    CHECK(user.shows("Shortest " + std::to_string(shortest) + " Limit " + std::to_string(2 * shortest)));
    user.check_layout();
    dither(user, shortest);
    CHECK(user.shows("Moves left " + std::to_string(shortest)));
    CHECK_FALSE(user.shows("You moved"));
    play_challenge_moves(user, challenge_solution(user));
    CHECK(user.shows("You won!"));
    CHECK((easy_record(user) == store::LevelRecord{1, 0}));
    user.check_layout();

    user.click("challenge.again");
    play_challenge_moves(user, challenge_solution(user));
    CHECK((easy_record(user) == store::LevelRecord{1, 0}));
}

TEST_CASE("a challenge is lost when its last move is spent, not one later") {
    Driver user;
    user.request(OpenChallenge{Level::Easy});
    dither(user, *challenge_game(user).limit - 1);
    CHECK((easy_record(user) == store::LevelRecord{0, 0}));
    dither(user, 1);
    CHECK(user.shows("Your moves are spent"));
    CHECK((easy_record(user) == store::LevelRecord{0, 1}));
}

TEST_CASE("a novice has an Easy deal and four times its shortest") {
    Driver user;
    user.request(OpenChallenge{Level::Novice});
    CHECK(challenge_game(user).start == coach::deal(Level::Easy, *challenge_game(user).seed));
    CHECK(challenge_game(user).limit == 4 * std::ssize(challenge_solution(user)));
}

TEST_CASE("past the limit a challenge is lost, and play goes on") {
    Driver user;
    user.request(OpenChallenge{Level::Easy});
    dither(user, *challenge_game(user).limit + 2);
    CHECK(user.shows("Over the limit 2"));
    user.press(Key::H);
    CHECK_FALSE(user.shows("not in the record"));
    user.check_layout();
    play_challenge_moves(user, challenge_solution(user));
    CHECK(challenge_game(user).finished());
    CHECK((easy_record(user) == store::LevelRecord{0, 1}));
}

TEST_CASE("a hint, a take-back or giving up keeps a challenge out of the record") {
    Driver user;
    for (const Key help : {Key::H, Key::Z}) {
        user.request(OpenChallenge{Level::Easy});
        dither(user, 2);
        user.press(help);
        CHECK(user.shows("Assisted"));
        play_challenge_moves(user, challenge_solution(user));
    }
    user.press(Key::N);
    dither(user, 2);
    user.click("challenge.give-up");
    CHECK(user.app().page() == Page::Review);
    CHECK((easy_record(user) == store::LevelRecord{0, 0}));
}

TEST_CASE("a 3×3 challenge has odds and a record of its own") {
    Driver user;
    user.click("nav.challenge");
    user.click("challenge.size.0");
    CHECK(user.shows("from 500 deals"));
    // The mean over all 3×3 boards is 21.97.
    const auto* odds = user.app().session<challenge::ChallengeSession>().odds(Level::Master);
    REQUIRE(odds);
    CHECK(std::abs(odds->shortest.mean() - 21.97) < 0.5);
    user.check_layout();
    user.click("challenge.easy");
    CHECK(challenge_game(user).start.size() == Size{3, 3});
    CHECK(challenge_game(user).limit == 2 * std::ssize(challenge_solution(user)));
    CHECK_FALSE(user.shows("best way known"));
    play_challenge_moves(user, challenge_solution(user));
    CHECK((user.services().archive.record(Level::Easy, {3, 3}) == store::LevelRecord{1, 0}));
    CHECK((user.services().archive.record(Level::Easy) == store::LevelRecord{0, 0}));
    user.press(Key::N);
    CHECK(challenge_game(user).start.size() == Size{3, 3});
    user.press(Key::Escape);
    user.press(Key::D);
    CHECK(challenge_game(user).start.size() == classic_size);
}

TEST_CASE("a limit that rests on the best path known says so, and stays through a restart and a new launch") {
    const TempFolder folder;
    Game dealt;
    {
        Driver user({.data_folder = folder.path()});
        user.services().search_time = {};
        user.click("nav.challenge");
        user.click("challenge.size.2");
        CHECK(user.shows("Limit: best known × 1.25"));
        user.check_layout();
        user.click("challenge.master");
        dealt = challenge_game(user);
        CHECK(dealt.limit_basis == LimitBasis::BestKnown);
        const auto by_pairs = method::Method::of({MethodId::Pairs}, {5, 5})->solve(dealt.start);
        CHECK(dealt.limit <= coach::move_limit(Level::Master, by_pairs.length()));
        user.check_layout();
        dither(user, 2);
    }
    Driver user({.data_folder = folder.path()});
    const int best = coach::length_behind(Level::Master, *dealt.limit);
    CHECK(coach::move_limit(Level::Master, best) == dealt.limit);
    const std::string figures = "Best known " + std::to_string(best) + " Limit " + std::to_string(*dealt.limit);
    CHECK(user.shows(figures));
    CHECK(user.shows("The limit rests on the best way known"));
    user.click("challenge.again");
    CHECK(challenge_game(user).moves.empty());
    CHECK(user.shows(figures));
}

TEST_CASE("the levels say what they take, and a seed or the date names a deal") {
    Driver user;
    user.click("nav.challenge");
    const coach::LevelOdds* easy = user.app().session<challenge::ChallengeSession>().odds(Level::Easy);
    REQUIRE(easy);
    const auto shows_odds = [&](const std::string& label, coach::Player rung) {
        return user.shows(user.services().words.percent(easy->rungs.at(rung).win_rate()) + " " + label);
    };
    user.set(&Settings::method, MethodChoice{MethodId::Single});
    CHECK(user.shows("Your rung: One tile at a time"));
    CHECK(std::abs(easy->rungs.at(coach::Player::Habits).win_rate() - 0.69) < 0.06);
    CHECK(shows_odds("Your rung", coach::Player::Single));
    CHECK(shows_odds("Next rung", coach::Player::Habits));
    for (const Level level : level_names.values()) CHECK(user.app().session<challenge::ChallengeSession>().odds(level));
    user.check_layout();

    user.click("challenge.seed");
    user.type("42x");
    CHECK(user.shows("A seed is a whole number"));
    user.press(Key::Backspace);
    user.click("challenge.expert");
    CHECK(challenge_game(user).start == coach::deal(Level::Expert, Seed{42}));

    user.press(Key::Escape);
    user.press(Key::D);
    CHECK(challenge_game(user).start == coach::deal(coach::daily_level, Seed{20270115}));
    play_challenge_moves(user, challenge_solution(user));
    user.click("challenge.levels");
    CHECK(user.shows("Won today"));
    CHECK(user.shows("That is the top rung."));
    user.check_layout();
}

}  // namespace fifteen::test
