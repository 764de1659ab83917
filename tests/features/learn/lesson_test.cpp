#include <thread>

#include "features/learn/lesson_driving.hpp"
#include "features/learn/lesson_session.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/step_session.hpp"
#include "store/archive.hpp"
#include "support/files.hpp"

namespace fifteen::test {
namespace {

using learn::StepKind;

/// Wanders without turning back, which in a square makes laps.
void try_honestly(Driver& user) {
    const learn::StepRun& run = *open_step(user).run();
    Random random(Seed{1});
    while (run.tries_left() > 0) {
        REQUIRE_FALSE(user.has("lesson.continue"));
        std::vector<Tile> open = run.board().movable();
        std::erase_if(open, [&](Tile tile) { return run.attempt().task().is_locked(tile); });
        if (open.size() > 1 && run.attempt().moves() > 0) std::erase(open, run.attempt().path().back());
        user.press(key_for(run.board(), random.pick(open)));
        if (run.step().counted == learn::Counted::FirstMoves) user.press(Key::Z);
    }
}

/// Does what the step asks, by keys and clicks.
void do_open_step(Driver& user) {
    const learn::StepSession& step = open_step(user);
    REQUIRE_FALSE(step.problem());
    const learn::StepCase& made = step.run()->made().value();
    if (is_ranked(step.script().kind)) REQUIRE_FALSE(user.has("lesson.continue"));
    switch (step.script().kind) {
        case StepKind::Task: user.slide(made.task.start, made.path); break;
        case StepKind::Demo: user.press(Key::End); break;
        case StepKind::Choice: user.click("lesson.choice." + std::to_string(made.right.front())); break;
        case StepKind::Tile:
            user.click_cell("lesson.board", made.task.start.size(),
                            made.task.start.cell_of(to_tile(static_cast<int>(made.right.front()))));
            break;
        case StepKind::Number:
            for (const char digit : std::to_string(made.right.front())) user.press(digit_key(digit - '0'));
            user.press(Key::Enter);
            break;
        case StepKind::Search:
            for (const learn::SearchLane& lane : step.race()) CHECK(lane.rounds.back().bound == std::ssize(made.path));
            break;
        default: try_honestly(user);
    }
    REQUIRE(step.done());
    for (const std::string& name : step.script().shown_figures) CHECK(step.figures().contains(name));
}

/// Russian at the largest text size is the tightest fit.
TEST_CASE("every lesson of the course can be finished with three stars, each leading to the next") {
    Driver user({.language = test::russian()});
    user.set(&Settings::text_size, TextSize::Larger);
    user.set(&Settings::motion, Motion::Off);

    user.check_layout();
    user.press(Key::Enter);
    for (const learn::Script& script : learn::course_scripts()) {
        CAPTURE(script.id);
        REQUIRE(user.app().page() == Page::Lesson);
        REQUIRE(user.app().session<learn::LessonSession>().lesson()->id == script.id);
        for (const learn::Step& step : script.lesson->steps) {
            CAPTURE(step.id);
            for (int round = 0; round < step.rounds; ++round) {
                REQUIRE(open_step(user).script().id == step.id);
                user.check_fit();
                do_open_step(user);
                user.check_fit();
                user.press(Key::Enter);
            }
        }
        CHECK(user.shows("Урок пройден"));
        CHECK(user.services().archive.lesson(script.id).rank == 3);
        user.wait(std::chrono::seconds(10));
        user.check_layout();
        user.has("lesson.chapter") ? user.click("lesson.chapter") : user.press(Key::Enter);
    }
    user.request(Show{Page::Course});
    CHECK(user.shows("КУРС ПРОЙДЕН"));
    user.check_layout();
}

const std::string own_lesson_script = R"(format = 1
id = "mine"
languages = ["en"]
drill = "pair-3-4"
play = "easy"
title.en = "My 100%s corner"
summary.en = "S"
[[step]]
id = "trap"
kind = "task"
title.en = "The trap"
text.en = "It takes {par} {par:move|moves}."
hint.en = "Take 3 out again."
board = "1 2 3 0/5 6 4 7"
goal = "1 2 3 4"
locked = [1, 2]
reply = [{ tile = 7, text.en = "Seven went up." }]
[[step]]
id = "watch"
kind = "demo"
title.en = "Watch"
text.en = "A lap."
moves = "RDLU"
instruments = ["laps", "inversions", "colours", "distance", "sums"]
[[step]]
id = "count"
kind = "number"
title.en = "Count"
text.en = "How many?"
answer = 12
)";

struct LessonAuthor {
    LessonAuthor() {
        std::filesystem::create_directories(file.parent_path());
        write(file, own_lesson_script);
        launch();
    }
    Driver& launch() { return user.emplace(DriverOptions{.data_folder = folder.path()}); }
    /// The folder is watched in real time.
    bool sees_after_saving(const std::string& script, std::string_view words) {
        write(file, script);
        for (int naps = 0; naps < 3000 && !user->shows(words); ++naps) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
            user->settle();
        }
        return user->shows(words);
    }

    TempFolder folder;
    std::filesystem::path file = folder.path() / "lessons" / "mine.toml";
    std::optional<Driver> user;
};

TEST_CASE("a first launch offers the first lesson, and an unknown lesson leads to the course") {
    Driver user;
    CHECK(user.shows("START HERE"));
    CHECK_FALSE(user.rest());
    user.click("course.next");
    CHECK(user.shows("Lesson 1 · step 1 of"));
    user.request(OpenLesson{"no-such-lesson"});
    CHECK(user.app().page() == Page::Course);
}

TEST_CASE("hints climb from words to a move to the whole way, and cost the top rank") {
    LessonAuthor author;
    Driver& user = *author.user;
    user.click("course.mine");
    CHECK(user.shows("It takes 15 moves."));
    user.press(Key::Down);
    CHECK(user.shows("Seven went up."));
    user.press(Key::Z);
    user.click_cell("lesson.board", classic_size, to_cell(0));
    CHECK(user.shows("2 has to stay where it is"));
    user.press(Key::H);
    CHECK(user.shows("Take 3 out again."));
    const learn::StepSession& step = open_step(user);
    const learn::StepCoach& coach = *step.coach();
    CHECK(coach.route().empty());
    user.press(Key::H);
    user.press(Key::H);
    user.wait(std::chrono::seconds(3));
    CHECK(coach.preview()->moves() > 0);
    user.check_layout();
    user.wait(std::chrono::seconds(30));
    CHECK(coach.preview() == nullptr);
    CHECK(step.run()->attempt().moves() == 0);
    for (int move = 0; move < 15; ++move) {
        while (coach.route().empty()) user.press(Key::H);
        user.press(key_for(step.run()->board(), coach.route().front()));
    }
    CHECK(user.shows("Done, with a hint"));
    CHECK(user.services().archive.lesson("mine").steps.at("trap") == 2);
    user.press(Key::R);
    do_open_step(user);
    CHECK(user.services().archive.lesson("mine").steps.at("trap") == 3);
}

TEST_CASE("a demonstration plays by itself, and its instruments follow it") {
    LessonAuthor author;
    Driver& user = *author.user;
    user.click("course.mine");
    user.click("lesson.skip");
    user.wait(std::chrono::seconds(10));
    CHECK(user.shows("Moves 4 of 4 Laps in a row 1 The blank goes clockwise Inversions 6"));
    user.check_layout();
    user.press(Key::Left);
    CHECK(user.shows("Moves 3 of 4 Laps in a row ¾"));
    CHECK(user.shows("Swaps 3, odd The blank’s cell dark"));
}

TEST_CASE("the step reached and the rank outlast the app, and the end leads to the lesson's drill and a game") {
    LessonAuthor author;
    author.user->click("course.mine");
    do_open_step(*author.user);
    author.user->click("lesson.step.2");
    Driver& user = author.launch();
    user.click("course.mine");
    CHECK(user.shows("step 3 of 3"));
    user.click("lesson.digit.7");
    user.click("lesson.check");
    CHECK(user.shows("Not 7."));
    do_open_step(user);
    user.click("lesson.continue");
    user.click("lesson.drill");
    CHECK(user.app().page() == Page::Drills);
    user.request(Show{Page::Lesson});
    user.click("lesson.game");
    CHECK(user.app().page() == Page::Play);
    CHECK(author.launch().services().archive.lesson("mine").rank == 3);
}

TEST_CASE("a user's lesson reloads on save, and a broken one says where while the rest stay") {
    LessonAuthor author;
    Driver& user = *author.user;
    user.click("course.mine");
    CHECK(user.shows("My 100%s corner"));
    const auto changed = [](std::string_view from, std::string_view to) {
        std::string script = own_lesson_script;
        return script.replace(script.find(from), from.size(), to);
    };
    CHECK(author.sees_after_saving(changed("The trap", "A new title"), "A new title"));
    CHECK(author.sees_after_saving(changed("locked", "lokked"), "mine.toml:16: the key “lokked” is not known here"));
    user.press(Key::Escape);
    CHECK(user.shows("mine.toml:16"));
    CHECK(user.has("course.first-moves"));
    CHECK_FALSE(user.has("course.mine"));
    user.check_layout();
    CHECK(author.sees_after_saving(changed("[1, 2]", "[1, 2, 3]"), "mine.toml:8: no moves lead"));
    user.click("course.mine");
    CHECK(user.shows("no moves lead from this board"));
    user.click("lesson.skip");
    CHECK(user.shows("A lap."));
}

TEST_CASE("a whole guided solve names each stage unasked") {
    Driver user;
    user.request(OpenLesson{"whole-solve"});
    while (!open_step(user).coach()->guided() || open_step(user).script().goal_given ||
           open_step(user).script().locked.size() > 4)
        user.click("lesson.skip");
    const learn::StepSession& step = open_step(user);
    std::set<std::vector<Tile>> stages;
    for (const Tile tile : step.run()->made()->path) {
        stages.insert(step.coach()->told()->group.value().tiles);
        user.press(key_for(step.run()->board(), tile));
    }
    CHECK(stages.size() >= 3);
    CHECK(step.rank() == Rank::Par);
}

TEST_CASE("the live search shows its bound rising round by round, and then rests") {
    Driver user;
    user.request(OpenLesson{"search"});
    while (open_step(user).script().kind != StepKind::Search) user.click("lesson.skip");
    CHECK(open_step(user).race()[0].rounds.size() == 1);
    CHECK(user.shows("Searching…"));
    user.wait(std::chrono::seconds(20));
    CHECK(user.shows("Found: 22 moves"));
    CHECK_FALSE(user.shows("Searching…"));
    CHECK_FALSE(user.rest());
}

TEST_CASE("skipping a lesson's steps does not finish it") {
    Driver user;
    user.click("course.next");
    do_open_step(user);
    while (user.has("lesson.skip")) user.click("lesson.skip");
    CHECK(user.shows("Not finished yet"));
    CHECK(user.services().archive.lesson("first-moves").rank == 0);
    user.check_layout();
}

TEST_CASE("figures in prose take the plural form of their language") {
    const auto said = [](Language language, const char* text, learn::Figure figure) {
        REQUIRE(learn::figures_named(text, language));
        const learn::Prose prose{{{language, text}}};
        return learn::prose_text(Words(language), prose, {{"n", figure}});
    };
    CHECK(said(Language(), "{n} {n:move|moves} {{}}", {1}) == "1 move {}");
    CHECK(said(Language(), "{n} {n:move|moves}", {20160}) == "20,160 moves");
    CHECK(said(test::russian(), "{n} {n:ход|хода|ходов}", {21}) == "21 ход");
    CHECK(said(test::russian(), "{n} {n:ход|хода|ходов}", {15}) == "15 ходов");
    CHECK(said(test::russian(), "{n} {n:ход|хода|ходов}", {12.62, 1}) == "12,6 хода");
    CHECK(said(Language(), "{n}", {0.45, 0, true}) == "45%");
    CHECK(said(Language(), "{n}", {7.755605e24}) == "7.8\u00A0×\u00A010²⁴");
    CHECK(said(Language(), "{later}", {}) == "…");
}

}  // namespace
}  // namespace fifteen::test
