#include <algorithm>
#include <utility>

#include "common/words/plan_words.hpp"
#include "driver/driver.hpp"
#include "engine/method/method.hpp"
#include "features/drills/drill_session.hpp"
#include "store/archive.hpp"

namespace fifteen::test {
namespace {

const drills::DrillSession& drilling(Driver& user) { return user.app().session<drills::DrillSession>(); }

const drills::DrillCase& case_shown(Driver& user) {
    REQUIRE(drilling(user).phase() == drills::DrillPhase::Playing);
    return drilling(user).play()->drill_case();
}

/// By the keyboard alone; a wrong play goes to and fro until par is lost, or gives another answer.
void play_drill_case(Driver& user, Outcome wish = Outcome::Solved) {
    const drills::DrillCase drill_case = case_shown(user);
    const Board& start = drill_case.task.start;
    if (!drill_case.question) {
        const Path& solution = drill_case.solution.moves;
        const std::size_t spare = drill_case.par() - solution.size();
        if (wish == Outcome::Failed) user.slide(start, Path(spare / 2 * 2 + 2, solution.front()));
        return user.slide(start, solution);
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

void play_drill_set(Driver& user, int misses) {
    for (int n = 0; n < drills::cases_in_a_set; ++n) {
        play_drill_case(user, n < misses ? Outcome::Failed : Outcome::Solved);
        user.press(Key::N);
    }
    REQUIRE(drilling(user).phase() == drills::DrillPhase::Summary);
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

TEST_CASE("a set of each drill is played by keyboard: cases at par, a miss with its retry, and the summary") {
    Driver user;
    SUBCASE("at the usual size") {}
    SUBCASE("with the largest text in the smallest window") {
        user.set(&Settings::text_size, TextSize::Larger);
        user.resize(1024, 640);
    }
    for (const Drill drill : drill_names.values()) {
        CAPTURE(drill_names[drill]);
        open_drill(user, drill);
        user.check_layout();
        user.wait(std::chrono::seconds{2});
        play_drill_case(user);
        CHECK(latest_attempt(user).drill == drill);
        CHECK(latest_attempt(user).clean());
        CHECK(latest_attempt(user).time == std::chrono::seconds{2});
        user.check_layout();
        user.press(Key::Enter);

        play_drill_case(user, Outcome::Failed);
        CHECK(user.shows(is_question(drill) ? "Missed" : "over par"));
        user.check_layout();
        if (!is_question(drill)) {
            user.press(Key::Enter);
            user.check_layout();
            const coach::Finding miss = drilling(user).ended()->miss().value();
            user.press(Key::Enter);
            user.press(Key::H);
            user.check_layout();
            user.slide(miss.start, miss.better.moves);
            CHECK(latest_attempt(user).occasion == Occasion::Retry);
            CHECK(latest_attempt(user).at_par());
        }
        for (int left = 3; left > 0; --left) {
            user.press(Key::Enter);
            play_drill_case(user);
        }
        user.press(Key::Enter);
        CHECK(user.shows(is_question(drill) ? "4 of 5 right" : "4 of 5 at par"));
        user.check_layout();
        user.press(Key::Escape);
    }
    user.check_layout();
}

TEST_CASE("a solved case stays on show until the player goes on") {
    Driver user;
    open_drill(user, Drill::Pair34);
    const drills::DrillCase first = case_shown(user);
    play_drill_case(user);
    user.wait(std::chrono::minutes{5});
    user.press(Key::Left);
    CHECK(meets(drilling(user).play()->attempt().board(), first.task.goal));
    CHECK(user.shows("Well done"));
    user.press(Key::Enter);
    CHECK(case_shown(user).par() > first.par());
}

TEST_CASE("moves that are taken back do not count") {
    Driver user;
    open_drill(user, Drill::OneTile);
    const drills::DrillCase drill_case = case_shown(user);
    user.slide(drill_case.task.start, Path(8, drill_case.solution.moves.front()));
    CHECK(user.shows("Par is used up"));
    for (int n = 0; n < 9; ++n) user.press(Key::Z);
    play_drill_case(user);
    CHECK(latest_attempt(user).clean());
}

TEST_CASE("a miss shows both lines from the board where par was lost, and their difference") {
    Driver user;
    user.set(&Settings::method, {MethodId::Single});
    user.request(StartDrill{{Drill::Pair34, Family::FarApart}});
    const drills::DrillCase drill_case = case_shown(user);
    play_drill_case(user, Outcome::Failed);
    user.click("drill.explain");
    CHECK(user.shows("Both from the board after your move 1"));
    CHECK(user.shows("Your way: " + std::to_string(drill_case.par() + 1) + " moves"));
    CHECK(user.shows("The plan: " + std::to_string(drill_case.par() - 1) + " moves"));
    CHECK(user.shows("saves 2 moves"));
    CHECK(user.shows("Go round and turn in"));

    const Playback& playback = drilling(user).ended()->playback();
    user.press(Key::Space);
    user.wait(std::chrono::seconds{30});
    CHECK(playback.position() == drill_case.par() + 1);
    CHECK_FALSE(user.rest());
    user.click("drill.retry");
    CHECK(drilling(user).play()->attempt().path() == Path{drill_case.solution.moves.front()});
}

TEST_CASE("the hint is the plan from the board on show, and following it finishes in just its count") {
    Driver user;
    Random random(Seed{3});
    for (const DrillInfo& row : drill_table()) {
        if (is_question(row.drill)) continue;
        CAPTURE(drill_names[row.drill]);
        user.request(StartDrill{{row.drill}});
        for (int n = 0; n < 3; ++n) user.press(Key::N);
        for (int n = 0; n < 3; ++n) user.press(Key::H);
        const drills::CasePlay& play = *drilling(user).play();
        const Board& board = play.attempt().board();
        for (int stray = 0; stray < 3; ++stray) user.slide(board, Path{random.pick(board.movable())});
        user.press(Key::Z);

        const int most = play.attempt().moves() + play.hint().moves_left().value();
        while (!play.attempt().done() && play.attempt().moves() < most) {
            const coach::Phrase* next = play.hint().next();
            REQUIRE(next != nullptr);
            CHECK(next->before == board);
            CHECK(user.shows(phrase_text(Words(), *next)));
            user.click_cell("drill.board", classic_size, board.cell_of(next->moves.front()));
        }
        CHECK(play.attempt().done());
        CHECK(play.attempt().moves() == most);
        CHECK(latest_attempt(user).hints == 2);
    }
}

TEST_CASE("a habit's hint begins with what settles the choice") {
    Driver user;
    for (const auto& [drill, reason] :
         {std::pair{Drill::EitherLine, "the other line’s tiles"}, std::pair{Drill::Steer, "Of the shortest ways for"},
          std::pair{Drill::EitherEnd, "Start from"}}) {
        user.request(StartDrill{{drill}});
        CHECK_FALSE(user.shows(reason));
        user.press(Key::H);
        CHECK(user.shows(reason));
        user.check_layout();
    }
}

TEST_CASE("the plan's phrases tick off, and a take-back unticks them") {
    Driver user;
    user.request(StartDrill{{Drill::Pair34, Family::ReversedTrap}});
    user.press(Key::H);
    const drills::PlanHint& hint = drilling(user).play()->hint();
    const coach::Plan plan = hint.plan();
    user.slide(plan.front().before, plan.front().moves);
    CHECK(hint.phrases_done() == 1);
    CHECK(hint.plan().size() == plan.size());
    user.press(Key::Z);
    CHECK(hint.phrases_done() == 0);
}

TEST_CASE("the summary says what to do next, and its button does it") {
    Driver user;
    open_drill(user, Drill::OneTile);
    SUBCASE("good sets get harder, and then lead to the next drill") {
        int sets = 0;
        for (int first_par = 0; drilling(user).choice().drill == Drill::OneTile && sets < 10; ++sets) {
            CHECK(case_shown(user).par() > std::exchange(first_par, case_shown(user).par()));
            play_drill_set(user, 0);
            user.press(Key::Enter);
        }
        CHECK(sets > 1);
        CHECK(drilling(user).choice().drill == Drill::Pair34);
    }
    SUBCASE("a poor set names the habit, and leads to the lesson") {
        play_drill_set(user, 5);
        CHECK(user.shows("One habit would have helped most"));
        CHECK(user.shows("Go through the lesson again"));
        user.press(Key::Enter);
        CHECK(user.app().page() == Page::Lesson);
    }
    SUBCASE("a set of hints is to be done without") {
        for (int n = 0; n < drills::cases_in_a_set; ++n) {
            user.press(Key::H);
            play_drill_case(user);
            user.press(Key::Enter);
        }
        CHECK(user.shows("0 of 5 at par"));
        CHECK(user.shows("without hints"));
    }
    SUBCASE("a case that is skipped untouched counts for nothing") {
        for (int n = 0; n < drills::cases_in_a_set; ++n) user.press(Key::N);
        CHECK(user.shows("Too few cases"));
        CHECK(user.services().archive.attempts().empty());
    }
}

TEST_CASE("drills go by the player's own method, and follow a change of it") {
    Driver user;
    for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Single}) {
        user.click("nav.settings");
        user.set(&Settings::method, {id});
        user.click("nav.drills");
        user.click("drill.pair-3-4");
        for (int n = 0; n < 4; ++n) user.press(Key::N);
        CHECK(case_shown(user).par() == method::Method::of({id})->par(case_shown(user).task.start));
        play_drill_case(user);
    }
    std::vector<std::optional<ParRule>> rules;
    for (const Attempt& attempt : user.services().archive.attempts()) rules.push_back(attempt.par_rule);
    CHECK(rules == std::vector<std::optional<ParRule>>{ParRule::Taught, ParRule::Recipe, ParRule::Shortest});
}

TEST_CASE("the browser shows each family's cases with their plans, and plays one for practice") {
    Driver user;
    open_drill(user, Drill::Pair34);
    const Board waiting = case_shown(user).task.start;
    user.press(Key::B);
    CHECK(user.shows("of 2172"));
    user.press(Key::Escape);
    CHECK(case_shown(user).task.start == waiting);

    user.press(Key::B);
    user.click("drill.family.reversed-trap");
    user.press(Key::Down);
    user.click("drill.case.1");
    const drills::DrillCase picked = *drilling(user).browser()->selected();
    CHECK(drilling(user).browser()->page()->number == 1);
    CHECK(picked.skill.family == Family::ReversedTrap);
    CHECK(user.shows(phrase_text(Words(), picked.solution.plan.front())));

    user.press(Key::Enter);
    CHECK(case_shown(user).task.start == picked.task.start);
    play_drill_case(user);
    CHECK(latest_attempt(user).occasion == Occasion::Retry);
    CHECK(drilling(user).round()->results().empty());
    user.press(Key::Enter);
    user.click("drill.these");
    CHECK(case_shown(user).skill.family == Family::ReversedTrap);
}

TEST_CASE("every drill's browser fits the page, with the largest text too") {
    Driver user;
    user.set(&Settings::text_size, TextSize::Larger);
    for (const DrillInfo& row : drill_table()) {
        if (!has_case_book(row.drill)) continue;
        CAPTURE(drill_names[row.drill]);
        user.request(StartDrill{{row.drill}});
        user.press(Key::B);
        user.check_layout();
        if (!has_families(row.drill)) continue;
        for (const Family family : row.families) {
            user.click("drill.family." + std::string(family_names[family]));
            user.check_layout();
        }
    }
}

TEST_CASE("time away from a case is not counted, and a drill left alone lets the app sleep") {
    Driver user;
    open_drill(user, Drill::OneTile);
    user.wait(std::chrono::seconds{3});
    user.click("nav.settings");
    user.wait(std::chrono::hours{1});
    user.click("nav.drills");
    CHECK(drilling(user).play()->time() == std::chrono::seconds{3});
    user.wait(std::chrono::hours{1});
    CHECK(drilling(user).play()->time() == std::chrono::seconds{63});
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

    // The slip, and a fork further on.
    REQUIRE(archive.cards().size() == 2);
    const auto slip = std::ranges::find(archive.cards(), sample_deal(), &Card::board);
    REQUIRE(slip != archive.cards().end());
    CHECK(slip->loss == 4);
    const Board dearest = std::ranges::max(archive.cards(), {}, &Card::loss).board;

    user.click("nav.drills");
    CHECK(user.shows("From your own games"));
    CHECK(user.shows("4.0 moves over par a game"));
    user.check_layout();
    user.press(Key::T);
    CHECK(case_shown(user).task.start == dearest);
    user.check_layout();
    const int cases = drilling(user).record().plan().cases();
    for (int i = 0; i < cases; ++i) {
        play_drill_case(user);
        user.press(Key::Enter);
    }

    CHECK(user.shows(" at par and unaided"));
    user.check_layout();
    CHECK(std::ssize(archive.attempts()) == cases);
    for (const Card& card : archive.cards()) CHECK(interval(card.memory.value()).count() == 8);
    user.press(Key::Escape);
    CHECK_FALSE(user.shows("From your own games"));
}

TEST_CASE("a card's hint keeps to the review's line, and leads back to it") {
    Driver user;
    const Path line = tiles({14, 7});
    user.services().archive.save_card({.board = sample_deal(),
                                       .method = {MethodId::Basic},
                                       .loss = 4,
                                       .line = CardLine{Pattern(*sample_deal().after(line)), line}});
    user.request(TrainNow{});
    CHECK(user.shows("Reach the board in the picture"));
    CHECK(case_shown(user).par() == 2);
    user.check_layout();

    user.press(Key::H);
    const drills::CasePlay& play = *drilling(user).play();
    std::vector<Tile> others = sample_deal().movable();
    std::erase(others, line.front());
    user.slide(sample_deal(), Path{others.front()});
    CHECK(user.shows("Take back 1 move to return"));
    CHECK(play.hint().next() == nullptr);
    CHECK_FALSE(play.hint().moves_left());
    user.check_layout();
    user.press(Key::Z);
    CHECK(play.hint().moves_left() == 2);

    play_drill_case(user, Outcome::Failed);
    user.press(Key::Enter);
    CHECK(user.shows("saves 2 moves"));
    user.check_layout();
}

TEST_CASE("a new player's Train now goes through its drills, misses and all") {
    Driver user;
    user.set(&Settings::text_size, TextSize::Larger);
    user.request(TrainNow{});
    CHECK(user.shows("New to you"));
    user.check_layout();
    const int cases = drilling(user).record().plan().cases();
    for (int i = 0; i < cases; ++i) {
        play_drill_case(user, Outcome::Failed);
        user.press(Key::N);
    }
    CHECK(user.shows(" at par and unaided"));
    user.check_layout();
    CHECK(drilling(user).round()->tally().tried == cases);
    CHECK(user.shows("gave you the most trouble"));
    user.press(Key::Escape);
    CHECK(user.shows("Often missed"));
}

}  // namespace fifteen::test
