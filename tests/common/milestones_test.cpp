#include "driver/driver.hpp"
#include "engine/coach/deal.hpp"
#include "features/challenge/challenge_session.hpp"

namespace fifteen::test {
namespace {

/// Solves the Easy deal of seed 1 in practice, with that many moves to spare wasted first.
void solve_practice_deal(Driver& user, int wasted) {
    const Board start = coach::deal(Level::Easy, Seed{1});
    user.request(PlayGame{{.start = start, .level = Level::Easy}});
    user.slide(start, Path(wasted, start.movable()[0]));
    user.slide(start, user.services().solver.solve({start}).path);
}

/// Its title, after which it is waited out.
std::string celebrated(Driver& user) {
    const std::string title = user.app().celebration() ? user.app().celebration()->news.title : "";
    CHECK(user.shows(title));
    user.check_layout();
    user.wait(Duration{10'000});
    CHECK_FALSE(user.app().celebration());
    return title;
}

}  // namespace

TEST_CASE("the first unaided solve and a personal best are celebrated, each once, and a guided solve is not") {
    Driver user;
    solve_practice_deal(user, 0);
    CHECK(celebrated(user).empty());
    user.set(&Settings::play_view, PlayView::AllCosts);
    solve_practice_deal(user, 4);
    CHECK(celebrated(user) == "All by yourself!");
    solve_practice_deal(user, 4);
    CHECK(celebrated(user).empty());
    solve_practice_deal(user, 2);
    CHECK(user.shows("where your best was"));
    CHECK(celebrated(user) == "Personal best!");
}

TEST_CASE("a level's first win is celebrated, and with reduced motion nothing moves") {
    Driver user;
    const auto win = [&](Level level) {
        user.request(OpenChallenge{level});
        const Board start = user.app().session<challenge::ChallengeSession>().coached().game().start;
        user.slide(start, user.services().solver.solve({start}).path);
        user.wait(Duration{500});
    };
    win(Level::Novice);
    CHECK(user.rest() < Duration{100});
    CHECK(celebrated(user) == "First win!");
    win(Level::Novice);
    CHECK(celebrated(user) != "First win!");
    user.set(&Settings::motion, Motion::Off);
    win(Level::Easy);
    CHECK(user.rest() > Duration{1000});
    CHECK(celebrated(user) == "First win!");
}

}  // namespace fifteen::test
