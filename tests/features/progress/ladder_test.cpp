#include "driver/driver.hpp"
#include "engine/coach/deal.hpp"
#include "features/progress/progress_session.hpp"
#include "store/archive.hpp"
#include "store/samples.hpp"

namespace fifteen::test {
namespace {

/// Five Hard deals by that player, each begun with so many moves out and back.
void keep_games_by(Driver& user, coach::Player player, MethodId method, int wasted = 0, Help help = Help::Unassisted) {
    user.set(&Settings::method, MethodChoice{method});
    for (int n = 0; n < 5; ++n) {
        const Board start = coach::deal(Level::Hard, coach::nth_seed(Seed{3}, n));
        Path moves = coach::played_by(player, start).path;
        moves.insert(moves.begin(), wasted, start.movable().front());
        Game game = game_of(start, moves);
        game.mode = Mode::Practice;
        game.level = Level::Hard;
        game.method = MethodChoice{method};
        game.help = help;
        game.started = sample_day + std::chrono::hours(n);
        store::Archive& archive = user.services().archive;
        archive.end_game(archive.begin_game(game), game);
    }
    user.request(Show{Page::Progress});
}

}  // namespace

TEST_CASE("flawless play at twice the shortest is led up the next rung, one thing at a time") {
    Driver user;
    keep_games_by(user, coach::Player::Single, MethodId::Single);
    CHECK(user.shows("Your rung: One tile at a time"));
    CHECK(user.shows("The next rung, “Three habits”, saves"));
    CHECK(user.shows("Chance to win: Hard"));
    CHECK(user.shows("Choose the nearer line"));
    CHECK(user.shows("Open the lesson"));
    user.check_layout();
    user.click("progress.tab.1");
    user.check_layout();
    user.click("progress.climb");

    user.services().archive.finish_lesson("either-line", 1);
    user.settle();
    CHECK(user.shows("Switch to “Free order”"));
    user.check_layout();
    user.click("progress.next");
    CHECK(user.services().settings.method.id == MethodId::Free);
    CHECK(user.shows("Start the drill"));
    user.check_layout();
    user.click("progress.next");
    CHECK(user.app().page() == Page::Drills);

    const Skill skill{Drill::EitherLine, info(Drill::EitherLine).families.front()};
    for (int i = 0; i < 3; ++i)
        user.services().archive.add_attempt({.drill = skill.drill, .family = skill.family, .par = 1, .moves = 1});
    user.request(Show{Page::Progress});
    CHECK(user.shows("Start from the nearer end"));
}

TEST_CASE("a player far above par is sent to the stage that loses most") {
    Driver user;
    keep_games_by(user, coach::Player::Basic, MethodId::Basic, 60);
    CHECK(user.shows("You are at the foot of the ladder"));
    CHECK(user.shows("Mend that first"));
    user.check_layout();
    user.click("progress.next");
    CHECK(user.app().page() == Page::Drills);
}

TEST_CASE("games with help place nobody") {
    Driver user;
    keep_games_by(user, coach::Player::Rows, MethodId::Basic, 0, Help::Assisted);
    CHECK(user.shows("Your rung: Basic method"));
    user.click("progress.next");
    CHECK(user.app().page() == Page::Challenge);
}

TEST_CASE("under free, moves lost in any order of stages are found") {
    Summary game = sample_summary();
    game.method = MethodChoice{MethodId::Free};
    game.splits = {{{method::StageKind::Pair, tiles({1, 5})}, SplitState::Done, 20, 11}};
    const auto found = weaknesses({&game, 1});
    REQUIRE(found.size() == 1);
    CHECK((found[0].drill == Drill::Pair913 && found[0].moves_over_par == 9));
}

TEST_CASE("every topic of the climb opens its lesson") {
    Driver user;
    for (const progress::ClimbTopic& topic : progress::climb_topics()) {
        CAPTURE(topic.lesson);
        user.request(OpenLesson{std::string(topic.lesson)});
        CHECK(user.app().page() == Page::Lesson);
    }
}

}  // namespace fifteen::test
