#include <algorithm>

#include "common/words/glossary.hpp"
#include "common/words/plan_words.hpp"
#include "features/learn/lesson_driving.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "features/learn/script/early_terms.hpp"
#include "features/learn/script/step_case.hpp"

namespace fifteen::learn {
namespace {

const std::vector<std::string> ladder_lessons{"nearer-setup", "short-ways",    "either-line", "steer",
                                              "either-end",   "two-at-a-time", "hooks",       "whole-row"};

const Lesson& course_lesson(std::string_view id) {
    const auto found = std::ranges::find(course_scripts(), id, &Script::id);
    REQUIRE(found != course_scripts().end());
    return *found->lesson;
}

StepCase case_of(const Lesson& lesson, const Step& step, std::uint64_t seed = 1) {
    const auto made = make_case(lesson, step, Seed{seed}, test::lesson_figures());
    REQUIRE(made);
    return *made;
}

void check_plan(const Lesson& lesson, const StepCase& made) {
    Path told;
    for (const coach::Phrase& phrase : made.plan) {
        told.insert(told.end(), phrase.moves.begin(), phrase.moves.end());
        for (const Language language : Language::all()) {
            const std::string text = phrase_text(Words(language), phrase);
            for (const Mention& mention : mentions(language, text))
                CHECK_MESSAGE(!is_taught_later(glossary()[mention.term].lesson, lesson), text);
        }
    }
    CHECK(told == made.path);
}

}  // namespace

TEST_CASE("Fewer moves climbs the ladder, and each new skill starts from a small par and ends in its drill") {
    for (std::size_t i = 1; i < ladder_lessons.size(); ++i)
        CHECK(course_lesson(ladder_lessons[i - 1]).order < course_lesson(ladder_lessons[i]).order);
    for (const std::string id : {"either-line", "steer", "either-end", "hooks", "whole-row"}) {
        INFO(id);
        const Lesson& lesson = course_lesson(id);
        CHECK(lesson.chapter == Chapter::FewerMoves);
        CHECK(drill_names[lesson.drill.value()] == (id == "whole-row" ? "trains" : id));
        CHECK(case_of(lesson, *std::ranges::find(lesson.steps, StepKind::Task, &Step::kind)).task.par <= 7);
    }
}

TEST_CASE("every task and demonstration of Fewer moves is told phrase by phrase, in words that have been taught") {
    int told = 0;
    for (const Script& script : course_scripts())
        for (const Step& step : script.lesson->steps) {
            if (script.lesson->chapter != Chapter::FewerMoves) continue;
            if (step.kind != StepKind::Task && step.kind != StepKind::Demo) continue;
            for (std::uint64_t seed = 1; seed <= (step.random ? 4U : 1U); ++seed, ++told) {
                INFO(script.id, "/", step.id, ", seed ", seed);
                const StepCase made = case_of(*script.lesson, step, seed);
                check_plan(*script.lesson, made);
                if (step.random && step.random->phrase)
                    CHECK(std::ranges::count(made.plan, *step.random->phrase, &coach::Phrase::kind) > 0);
            }
        }
    CHECK(told > 80);
}

TEST_CASE("the steering lesson's par is made one tile at a time, and missed by a route that is just as short") {
    const Lesson& lesson = course_lesson("steer");
    for (const Step& step : lesson.steps) {
        if (step.kind != StepKind::Task) continue;
        INFO(step.id);
        const Task task = case_of(lesson, step).task;
        const auto length = [&](Ties ties) {
            return std::ssize(
                *play_out(task, MethodPlay{{MethodId::Single}, ties}, test::lesson_figures().tasks(), {}));
        };
        CHECK(length(Ties::Best) == task.par);
        CHECK(length(Ties::Worst) >= *task.par + 4);
    }
}

TEST_CASE("a figure counts the steps home of some tiles alone") {
    const Lesson& lesson = course_lesson("either-line");
    const Step& step = lesson.steps[lesson.step_index("compare").value()];
    const auto values = test::lesson_figures().values(lesson, step, step.board.filled(), {"row", "column"}, {});
    REQUIRE(values);
    CHECK(values->at("row").value == 5 + 1 + 5);
    CHECK(values->at("column").value == 1 + 2 + 1);
}

TEST_CASE("in a free order a lesson's coach says why it starts where it does, and its route solves the deal") {
    test::Driver user;
    user.request(OpenLesson{"either-end", "all-three"});
    const auto run = [&]() -> const StepRun& { return *test::open_step(user).run(); };
    bool explained = false;
    for (int moves = 0; moves < 100 && !run().done(); ++moves) {
        if (!test::open_step(user).coach()->shows_way()) user.press(Key::H);
        if (!explained && user.shows("tart from")) {
            explained = true;
            user.check_layout();
        }
        const Path route = test::open_step(user).coach()->route();
        REQUIRE(!route.empty());
        user.slide(run().board(), Path{route.front()});
    }
    CHECK(explained);
    CHECK(run().board().solved());
    CHECK(run().attempt().moves() <= run().attempt().task().par);
}

}  // namespace fifteen::learn
