#include <algorithm>

#include "driver/driver.hpp"
#include "engine/method/method.hpp"
#include "features/drills/drill_session.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

const drills::DrillCase& case_shown(Driver& user) {
    REQUIRE(user.app().session<drills::DrillSession>().phase() == drills::DrillPhase::Playing);
    return user.app().session<drills::DrillSession>().play()->drill_case();
}

/// By the keyboard alone; a wrong play wastes two moves, or gives another answer.
void play_drill_case(Driver& user, Outcome wish = Outcome::Solved) {
    const drills::DrillCase drill_case = case_shown(user);
    const Board& start = drill_case.task.start;
    if (!drill_case.question) {
        if (wish == Outcome::Failed) user.slide(start, Path(2, drill_case.solution.front()));
        return user.slide(start, drill_case.solution);
    }
    std::vector<std::pair<drills::DrillAnswer, Key>> answers{{method::SetUpId::First, Key::Left},
                                                             {method::SetUpId::Mirror, Key::Right},
                                                             {drills::Solvability::Solvable, Key::Left},
                                                             {drills::Solvability::Unsolvable, Key::Right}};
    for (const Tile tile : start.movable()) answers.emplace_back(tile, key_for(start, tile));
    for (const auto& [answer, key] : answers)
        if (outcome_of(*drill_case.question, answer) == wish) return user.press(key);
    FAIL("no such answer");
}

void open_drill(Driver& user, Drill drill) {
    user.click("nav.drills");
    user.click("drill." + std::string(drill_names[drill]));
}

const Attempt& latest_attempt(Driver& user) {
    REQUIRE_FALSE(user.services().archive.attempts().empty());
    return user.services().archive.attempts().back();
}

}  // namespace

TEST_CASE("a round of each drill is played by keyboard: a case at par, a miss and its retry") {
    Driver user;
    SUBCASE("at the usual size") {}
    SUBCASE("with the largest text in the smallest window") {
        user.set(&Settings::text_size, TextSize::Larger);
        user.resize(1024, 640);
    }
    for (const Drill drill : drill_names.values()) {
        CAPTURE(drill_names[drill]);
        open_drill(user, drill);
        const Board first = case_shown(user).task.start;
        user.wait(std::chrono::seconds{2});
        play_drill_case(user);
        CHECK(latest_attempt(user).drill == drill);
        CHECK(latest_attempt(user).at_par());
        CHECK(latest_attempt(user).time == std::chrono::seconds{2});
        CHECK(case_shown(user).task.start != first);
        user.check_layout();

        while (!is_question(drill) && case_shown(user).par() == 1) user.press(Key::N);
        const Board second = case_shown(user).task.start;
        play_drill_case(user, Outcome::Failed);
        CHECK(user.shows(is_question(drill) ? "Missed" : "2 over par"));
        CHECK(user.has("drill.retry"));
        user.check_layout();

        user.press(Key::R);
        CHECK(case_shown(user).task.start == second);
        play_drill_case(user);
        CHECK(latest_attempt(user).occasion == Occasion::Retry);
        CHECK(user.app().session<drills::DrillSession>().tally().cases == 2);
        user.press(Key::Escape);
    }
    CHECK(user.shows("1 of 2 at par"));
    user.check_layout();
}

TEST_CASE("the next case is there in the very command that ends one") {
    Driver user;
    for (const Drill drill : {Drill::Pair34, Drill::Finish}) {
        user.request(StartDrill{{drill}});
        const drills::DrillCase first = case_shown(user);
        drills::DrillSession& session = user.app().session<drills::DrillSession>();
        for (const Tile tile : first.solution) session.apply(SlideTo{session.play()->attempt().board().cell_of(tile)});
        CHECK(case_shown(user).task.start != first.task.start);
    }
    CHECK(case_shown(user).par() == 5);
}

TEST_CASE("a miss names the move that lost par, and plays the par solution beside it") {
    Driver user;
    user.request(StartDrill{{Drill::Pair34, Family::FarApart}});
    const drills::DrillCase drill_case = case_shown(user);
    play_drill_case(user, Outcome::Failed);
    CHECK(user.shows("Par went out of reach at your move 2"));
    CHECK(user.shows("Par: " + std::to_string(drill_case.par()) + " moves"));
    const drills::Comparison& comparison = *user.app().session<drills::DrillSession>().comparison();
    user.wait(std::chrono::seconds{30});
    CHECK(comparison.playback.position() == drill_case.par() + 2);
    CHECK_FALSE(user.rest());
    user.press(Key::Left);
    CHECK(comparison.playback.position() == drill_case.par() + 1);
    user.click("drill.solution.move.2");
    CHECK(comparison.playback.position() == 3);
    user.press(Key::Enter);
    CHECK(case_shown(user).task.start != drill_case.task.start);
}

TEST_CASE("the par solution shows on request, before a case is finished or after") {
    Driver user;
    open_drill(user, Drill::Pair913);
    user.press(Key::P);
    CHECK(user.has("drill.solution.move.0"));
    CHECK(latest_attempt(user).outcome == Outcome::Failed);

    user.press(Key::N);
    play_drill_case(user);
    const Board waiting = case_shown(user).task.start;
    user.press(Key::L);
    CHECK(user.has("drill.solution.move.0"));
    user.check_layout();
    user.press(Key::Enter);
    CHECK(case_shown(user).task.start == waiting);
    CHECK(user.services().archive.attempts().size() == 2);
}

TEST_CASE("hints lead through a case at par, and each is counted") {
    Driver user;
    for (const Drill drill : {Drill::Pair78, Drill::LastSix, Drill::Finish}) {
        user.request(StartDrill{{drill}});
        const drills::DrillSession& session = user.app().session<drills::DrillSession>();
        const int par = case_shown(user).par();
        for (int i = 0; i < par; ++i) {
            user.press(Key::H);
            REQUIRE(session.play()->hint());
            user.click_cell("drill.board", classic_size,
                            session.play()->attempt().board().cell_of(*session.play()->hint()));
        }
        CHECK(latest_attempt(user).drill == drill);
        CHECK(latest_attempt(user).hints == par);
        CHECK(session.tally().at_par == 0);
    }
}

TEST_CASE("filters choose the cases, and the drill's switches are kept") {
    const TempFolder data;
    {
        Driver user({.data_folder = data.path()});
        open_drill(user, Drill::Pair34);
        CHECK(user.shows("2172 cases"));
        user.click("drill.rule.0");
        user.click("drill.family.reversed-trap");
        CHECK(case_shown(user).skill.family == Family::ReversedTrap);
        user.press(Key::F);
        CHECK(case_shown(user).skill.family == Family::FarApart);
        user.click("drill.family.all");
        user.click("drill.par.more");
        for (int i = 0; i < 3; ++i) {
            CHECK(case_shown(user).par() == 16);
            user.press(Key::N);
        }
        CHECK(user.services().archive.attempts().empty());
        user.press(Key::G);
    }
    Driver user({.data_folder = data.path()});
    CHECK(user.app().session<drills::DrillSession>().par_rule() == drills::ParRule::Shortest);
    CHECK(user.app().session<drills::DrillSession>().other_tiles() == drills::OtherTiles::Shown);
}

TEST_CASE("time away from a case is not counted, and a drill left alone lets the app sleep") {
    Driver user;
    open_drill(user, Drill::OneTile);
    user.wait(std::chrono::seconds{3});
    user.click("nav.settings");
    user.wait(std::chrono::hours{1});
    user.click("nav.drills");
    CHECK(user.app().session<drills::DrillSession>().play()->time() == std::chrono::seconds{3});
    user.wait(std::chrono::hours{1});
    CHECK(user.app().session<drills::DrillSession>().play()->time() == std::chrono::seconds{63});
    CHECK_FALSE(user.rest());
}

TEST_CASE("a slip in a game becomes a card, which Train now serves, explains and schedules") {
    Driver user;
    Path moves = tiles({14, 7, 7, 14});
    std::ranges::copy(method::Method::of({MethodId::Single})->solve(sample_deal()).path, std::back_inserter(moves));
    Game game = game_of(sample_deal(), moves);
    game.mode = Mode::Practice;
    game.method = MethodChoice{MethodId::Single};
    store::Archive& archive = user.services().archive;
    archive.end_game(archive.begin_game(game), game);
    for (int i = 0; i < 5 && archive.cards().empty(); ++i) {
        archive.flush();
        user.wait(std::chrono::seconds{1});
    }

    user.click("nav.drills");
    CHECK(user.shows("From your own games: 1 moment that cost 4 moves"));
    CHECK(user.shows("4.0 moves over par a game"));
    user.check_layout();
    user.press(Key::T);
    CHECK(case_shown(user).task.start == sample_deal());
    user.check_layout();
    const int cases = user.app().session<drills::DrillSession>().record().plan().cases();
    for (int i = 0; i < cases; ++i) play_drill_case(user);

    CHECK(user.shows("Training done"));
    user.check_layout();
    CHECK(std::ssize(archive.attempts()) == cases);
    REQUIRE(archive.cards().size() == 1);
    CHECK(interval(archive.cards()[0].memory.value()).count() == 8);
    user.press(Key::Escape);
    CHECK_FALSE(user.shows("From your own games"));
}

TEST_CASE("a new player's Train now goes through its drills, misses and all") {
    Driver user;
    user.set(&Settings::text_size, TextSize::Larger);
    user.request(TrainNow{});
    CHECK(user.shows("New to you"));
    user.check_layout();
    const int cases = user.app().session<drills::DrillSession>().record().plan().cases();
    for (int i = 0; i < cases; ++i) {
        user.press(Key::P);
        user.press(Key::R);
        play_drill_case(user);
    }
    CHECK(user.shows("Training done"));
    user.check_layout();
    CHECK(user.app().session<drills::DrillSession>().tally().cases == cases);
    user.press(Key::Escape);
    CHECK(user.shows("Often missed"));
}

}  // namespace fifteen::test
