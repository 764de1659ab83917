#include <algorithm>

#include "common/words/plan_words.hpp"
#include "features/learn/lesson_driving.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "store/archive.hpp"

namespace fifteen::test {
namespace {

/// The blank's moves, as `U`, `L`, `R` and `D`.
void steer_blank(Driver& user, std::string_view ways) {
    for (const char way : ways)
        user.press(way == 'U' ? Key::Up : way == 'L' ? Key::Left : way == 'R' ? Key::Right : Key::Down);
}

Pattern aim_on_show(Driver& user) { return open_step(user).coach()->aim().patterns.at(0); }

TEST_CASE("once 9 is freed, the hint no longer gives the escape") {
    Driver user;
    user.request(OpenLesson{"column", "escape"});
    user.press(Key::H);
    CHECK(user.shows("9 is trapped"));
    steer_blank(user, "LLURRDLULDR");
    CHECK_FALSE(open_step(user).coach()->rung());
    user.press(Key::H);
    CHECK(user.shows("Leave 13 parked, and bring 9 to its right."));
    CHECK_FALSE(user.shows("9 is trapped"));
}

TEST_CASE("a hint that leads into the trap says so, and stays to lead out") {
    Driver user;
    user.request(OpenLesson{"column", "escape"});
    const learn::StepCoach& coach = *open_step(user).coach();
    Random random(Seed{2});
    for (int moves = 0; trap_warning(Words(), coach.plan_to_warn_of()).empty(); ++moves) {
        REQUIRE(moves < 300);
        steer_blank(user, std::string(1, "ULRD"[random.below(4)]));
    }
    user.press(Key::H);
    CHECK(user.shows("parking 13 traps 9 here"));
    for (const Tile tile : Path(coach.told()->moves)) slide_tiles(user, {number(tile)});
    CHECK(user.shows("9 is trapped"));
    CHECK(coach.rung());
}

TEST_CASE("a script's hint is given only on boards of which it is true") {
    Driver user;
    user.request(OpenLesson{"two-at-a-time", "second"});
    user.press(Key::H);
    CHECK(user.shows("Slide 6 left, next to 5."));
    slide_tiles(user, {6});
    user.press(Key::H);
    CHECK_FALSE(user.shows("Slide 6 left, next to 5."));
    CHECK_FALSE(open_step(user).coach()->route().empty());

    user.request(OpenLesson{"first-moves", "go-round"});
    user.press(Key::H);
    steer_blank(user, "D");
    CHECK(user.shows("Go over or under 1"));
}

TEST_CASE("a reply is of the board on show, and not of one that a run passed through") {
    Driver user;
    user.request(OpenLesson{"first-moves", "one-home"});
    user.click_cell("lesson.board", classic_size, to_cell(0));
    CHECK_FALSE(user.shows("Slide it back"));
    user.press(Key::R);
    slide_tiles(user, {1});
    CHECK(user.shows("Slide it back"));
}

TEST_CASE("every reply that speaks of the last move names that move") {
    int replies = 0;
    for (const learn::Script& script : learn::course_scripts())
        for (const learn::Step& step : script.lesson->steps)
            for (const learn::Reply& reply : step.replies) {
                const std::string_view text = reply.text.version(Language());
                if (!is_played(step.kind) || text.find(" back") == std::string_view::npos) continue;
                ++replies;
                CHECK_MESSAGE((reply.tile && reply.board && reply.board->cell_of(Tile::Blank)), text);
            }
    CHECK(replies > 10);
}

TEST_CASE("a trap that forms is announced; before its lesson, the route leads out instead") {
    Driver user;
    user.request(OpenLesson{"corner", "walk-round"});
    Random random(Seed{3});
    const auto tells_of_escape = [&] {
        const coach::Phrase* told = open_step(user).coach()->told();
        return told != nullptr && told->kind == coach::PhraseKind::Escape;
    };
    const auto wander_into_trap = [&] {
        while (!tells_of_escape()) {
            if (open_step(user).done()) user.press(Key::R);
            steer_blank(user, std::string(1, "ULRD"[random.below(4)]));
        }
    };
    wander_into_trap();
    CHECK(user.shows("stuck here. A later lesson"));
    CHECK_FALSE(user.shows("lap"));
    while (tells_of_escape()) user.slide(open_step(user).run()->board(), open_step(user).coach()->route());
    CHECK(open_step(user).run()->attempt().hints() == 0);

    user.request(OpenLesson{"second-row", "pair"});
    wander_into_trap();
    CHECK((user.shows("lap") || user.shows("trapped")));
}

TEST_CASE("moving a finished tile is pointed out at once, and a player far past par is offered help") {
    Driver user;
    user.request(OpenLesson{"whole-solve", "guided"});
    slide_tiles(user, {5, 6, 1, 5, 6, 1});
    CHECK(user.shows("1 was finished."));
    user.request(OpenLesson{"walk-the-blank", "round"});
    steer_blank(user, "RRLRLRLR");
    CHECK_FALSE(user.shows("Stuck?"));
    steer_blank(user, "L");
    CHECK(user.shows("Stuck?"));
}

TEST_CASE("a lesson answers a mistake that the method accepts") {
    Driver user;
    SUBCASE("the parked tile is moved") {
        user.request(OpenLesson{"second-row", "pair"});
        slide_tiles(user, {7});
        steer_blank(user, "URDU");
        CHECK(user.shows("7 was parked, and has to wait there for its partner."));
    }
    SUBCASE("the first tile is left at home alone") {
        user.request(OpenLesson{"corner", "recipe"});
        steer_blank(user, "DRRUULDD");
        CHECK(user.shows("First park 3 in the corner."));
    }
    SUBCASE("the lap goes the wrong way") {
        user.request(OpenLesson{"corner-trap", "escape"});
        steer_blank(user, "RRU");
        CHECK(user.shows("That move was not the next step."));
    }
    user.check_layout();
}

TEST_CASE("in a lesson every move that sets the plan back is answered, and none that the words call for") {
    Driver user;
    Random random(Seed{3});
    int strays = 0;
    for (const OpenLesson& step : {OpenLesson{"one-and-two", "along"}, OpenLesson{"corner", "recipe"},
                                   OpenLesson{"corner-trap", "escape"}, OpenLesson{"column", "recipe"}}) {
        user.request(step);
        const learn::StepRun& run = *open_step(user).run();
        const learn::StepCoach& coach = *open_step(user).coach();
        for (int moves = 0; moves < 60 && !run.done(); ++moves) {
            const Board before = run.board();
            const method::Stage& stage = *coach.stage();
            const bool follows = random.below(2) == 0;
            const Tile move = follows ? stage.path(before).front() : random.pick(before.movable());
            if (stage.is_finished(move)) continue;
            slide_tiles(user, {number(move)});
            INFO(to_string(before), ", ", number(move));
            if (follows) CHECK_FALSE(coach.strayed());
            if (!stage.teaches(before, move) && stage.path(run.board()).size() > stage.path(before).size())
                CHECK(coach.strayed());
            if (!coach.strayed()) continue;
            ++strays;
            CHECK((coach.told() != nullptr || coach.misstep() || coach.upset() != coach::Upset::None));
            if (coach.upset() != coach::Upset::None) CHECK(stage.path(run.board()).front() == move);
        }
    }
    CHECK(strays > 20);
}

TEST_CASE("a lap the wrong way round the last square is carried on") {
    Driver user;
    user.request(OpenLesson{"last-six", "one-lap"});
    steer_blank(user, "LURD");
    CHECK(user.shows("one more like it solves the puzzle"));
    steer_blank(user, "LUR");
    CHECK(user.shows("Keep the blank going the same way"));
    steer_blank(user, "D");
    CHECK(open_step(user).done());
}

TEST_CASE("a step with few boards does not deal one twice running") {
    Driver user;
    for (int n = 0; n < 12; ++n) {
        user.request(OpenLesson{"last-six", "last-four"});
        const Board first = open_step(user).run()->board();
        user.slide(first, open_step(user).run()->made()->path);
        user.press(Key::Enter);
        CHECK(open_step(user).run()->board() != first);
    }
}

TEST_CASE("a player is sent back to the blue line only where one step back leads to it, and never off a hint") {
    Driver user;
    user.request(OpenLesson{"corner-trap", "small-lap"});
    steer_blank(user, "U");
    CHECK(user.shows("Press Z to go back to it"));
    steer_blank(user, "RD");
    CHECK_FALSE(user.shows("go back to it"));
    user.press(Key::H);
    while (!open_step(user).done()) {
        REQUIRE(user.shows("Follow the arrow"));
        user.slide(open_step(user).run()->board(), open_step(user).coach()->route());
    }
}

TEST_CASE("once finished work is broken, the words and the lit tile are both of that work") {
    Driver user;
    user.request(OpenLesson{"one-and-two", "guard"});
    steer_blank(user, "ULUUR");
    CHECK(user.shows("Bring 1 home."));
    CHECK(open_step(user).coach()->told()->subjects == tiles({1}));
}

TEST_CASE("the first lesson's hints keep to its own words") {
    Driver user;
    user.request(OpenLesson{"first-moves", "slide"});
    user.press(Key::H);
    CHECK(open_step(user).coach()->told()->subjects == tiles({15}));
    CHECK(open_step(user).coach()->aim().lit == tiles({15}));
    user.request(OpenLesson{"first-moves", "run"});
    user.press(Key::H);
    CHECK(user.shows("Follow the arrow"));
    CHECK(user.shows("Play it for me"));
}

TEST_CASE("the picture beside a pair's words is its set-up, until that is built") {
    Driver user;
    user.request(OpenLesson{"last-six", "anywhere"});
    CHECK_FALSE(aim_on_show(user).only_board());
    user.request(OpenLesson{"corner", "recipe"});
    CHECK(aim_on_show(user) == pattern("1 2 . 3/. . . 4"));
    user.press(Key::H);
    CHECK(aim_on_show(user) == pattern("1 2 . 3"));
    user.request(OpenLesson{"corner", "walk-round"});
    CHECK(aim_on_show(user) == pattern("1 2 3 4"));
}

TEST_CASE("the first lesson lets the player try the arrow keys, and choose what they move") {
    Driver user;
    user.request(OpenLesson{"first-moves", "keys"});
    const auto column = [&] { return classic_size.column(open_step(user).run()->board().blank()); };
    user.press(Key::Right);
    CHECK(column() == 2);
    user.click("lesson.arrow-keys.0");
    CHECK(user.services().settings.arrow_keys == ArrowKeys::Tile);
    user.press(Key::Right);
    CHECK(column() == 1);
    user.check_layout();
}

TEST_CASE("a step that counts tries does not pass on one tile slid to and fro") {
    Driver user;
    int steps = 0;
    for (const learn::Script& script : learn::course_scripts())
        for (const learn::Step& step : script.lesson->steps) {
            if (step.tries == 0 || step.setting) continue;
            ++steps;
            user.request(OpenLesson{script.id, step.id});
            const learn::StepRun& run = *open_step(user).run();
            std::vector<Tile> open = run.board().movable();
            std::erase_if(open, [&](Tile tile) { return run.attempt().task().is_locked(tile); });
            for (const Tile tile : open) {
                user.slide(run.board(), Path(24, tile));
                CHECK_MESSAGE(!run.done(), script.id << "/" << step.id);
                // Trying each first move is all that one step asks.
                if (step.counted == learn::Counted::FirstMoves) break;
            }
        }
    CHECK(steps >= 11);

    user.request(OpenLesson{"last-six", "three-laps"});
    steer_blank(user, "ULDRULDRLURD");
    CHECK(user.shows("2 more laps the same way"));
    steer_blank(user, "LURDLURD");
    CHECK(open_step(user).done());
}

TEST_CASE("a lesson that is skipped through, or whose demonstration is not watched, has no steps to show for it") {
    Driver user;
    user.request(OpenLesson{"walk-the-blank", "stairs"});
    user.click("lesson.continue");
    user.click("lesson.skip");
    user.press(Key::Escape);
    CHECK(user.services().archive.lesson("walk-the-blank").steps.empty());
    CHECK_FALSE(user.shows("8 of 8"));
}

TEST_CASE("a demonstration is captioned phrase by phrase") {
    Driver user;
    user.set(&Settings::motion, Motion::Off);
    user.request(OpenLesson{"second-row", "watch-escape"});
    CHECK(user.shows("Free it with the big lap"));
    for (int move = 0; move < 6; ++move) user.press(Key::Right);
    CHECK(user.shows("Park 7 with the small lap"));
    for (int move = 0; move < 4; ++move) user.press(Key::Right);
    CHECK(user.shows("bring 8 below it"));
    user.check_layout();
}

TEST_CASE("the 14-15 lesson draws the jump, and its questions do not show their answers") {
    Driver user;
    user.request(OpenLesson{"impossible", "jump"});
    slide_tiles(user, {12});
    CHECK(user.shows("12 jumped over 13, 15 and 14"));
    CHECK(user.shows("Inversions 4 Change by the last move +3"));
    user.check_layout();
    for (const char* step : {"second-proof", "judge-helped", "judge"}) {
        user.request(OpenLesson{"impossible", step});
        CHECK_FALSE(user.shows(", even"));
        CHECK_FALSE(user.shows(", odd"));
    }
}

TEST_CASE("parking the farther tile is not called done as taught, where the nearer one is the lesson") {
    Driver user;
    user.request(OpenLesson{"mirror-setup", "choose"});
    const learn::StepRun& run = *open_step(user).run();
    const method::Pair& pair = *method::Method::of({MethodId::Beginner})->stage_with(to_tile(7))->pair();
    while (!run.done()) slide_tiles(user, {number(pair.moves(run.board(), method::SetUpId::First).at(0))});
    CHECK(user.shows("You parked 7, which works, but 8 was nearer"));
    CHECK_FALSE(user.shows("A longer way counts too"));
    user.check_layout();
}

TEST_CASE("a word of the puzzle opens the glossary at a click, and that leads to where it is taught") {
    Driver user;
    user.request(OpenLesson{"column", "escape"});
    const auto& words = user.record().annotated;
    const auto trapped = std::ranges::find(words, "trapped", &FrameRecord::Item::name);
    REQUIRE(trapped != words.end());
    user.click_at(trapped->area.centre());
    CHECK(user.shows("A pair side by side in the wrong order"));
    user.check_layout();
    user.click("glossary.lesson.12");
    CHECK(open_step(user).script().id == "reversed");
    user.request(Show{Page::Course});
    user.click("course.glossary");
    CHECK(user.shows("A deal’s number."));
}

TEST_CASE("finishing the first chapter is celebrated once, and leads to a novice challenge") {
    Driver user;
    store::Archive& archive = user.services().archive;
    for (const learn::Script& script : learn::course_scripts()) {
        if (script.lesson->chapter != learn::Chapter::FirstSolve) continue;
        for (const learn::Step& step : script.lesson->steps) archive.pass_step(script.id, step.id, 3);
        if (script.id != "mirror-setup") archive.finish_lesson(script.id, 3);
    }
    const auto end_lesson = [&] {
        user.request(OpenLesson{"mirror-setup", "challenge"});
        user.press(Key::Enter);
    };
    end_lesson();
    CHECK(user.shows("You can now solve any deal"));
    user.wait(std::chrono::seconds(20));
    end_lesson();
    CHECK_FALSE(user.shows("You can now solve any deal"));
    user.press(Key::Enter);
    CHECK(user.app().page() == Page::Challenge);
    CHECK(user.shows("Novice"));
    user.request(Show{Page::Course});
    CHECK(user.shows("Challenge: Novice"));
}

}  // namespace
}  // namespace fifteen::test
