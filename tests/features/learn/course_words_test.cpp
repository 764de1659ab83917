#include <algorithm>
#include <map>

#include "common/words/glossary.hpp"
#include "common/words/plan_words.hpp"
#include "engine/method/taught.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "features/learn/script/early_terms.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/script/step_plan.hpp"
#include "features/learn/step_run.hpp"

namespace fifteen::learn {
namespace {

/// Calls back with a run of each task of the first chapter, a random one from several seeds.
template <class Visit>
void each_first_chapter_task(const Visit& visit) {
    for (const Script& script : course_scripts())
        for (const Step& step : script.lesson->steps) {
            if (script.lesson->chapter != Chapter::FirstSolve || step.kind != StepKind::Task) continue;
            for (std::uint64_t seed = 1; seed <= (step.random ? 8U : 1U); ++seed) {
                const auto made = make_case(*script.lesson, step, Seed{seed}, test::lesson_figures());
                REQUIRE(made);
                INFO(script.id, "/", step.id, " from ", to_string(made->task.start));
                StepRun run(step, made->task.start);
                run.set_case(*made);
                visit(*script.lesson, run);
            }
        }
}

void check_words_are_taught(const Lesson& lesson, const Step& step, const coach::Phrase& phrase) {
    for (const Language language : Language::all()) {
        const std::string text = phrase_text(Words(language), phrase);
        for (const Mention& mention : mentions(language, text)) {
            const Term& term = glossary()[mention.term];
            CHECK_MESSAGE(!is_taught_later(term.lesson, lesson), text);
            if (term.lesson == lesson.id)
                CHECK_MESSAGE(lesson.step_index(term.step) <= lesson.step_index(step.id), text);
        }
    }
}

/// The most moves that "blank in front, slide, go round" can take, written out here apart from the engine's.
int most_by_the_tile_rule(const Task& task, const Board& board, Tile tile, Cell target) {
    const Size size = board.size();
    const Cell cell = board.cell_of(tile);
    if (cell == target) return 0;
    int most = 0;
    std::map<Cell, Board> reached{{board.blank(), board}};
    for (int walked = 0; most == 0; ++walked) {
        std::map<Cell, Board> further;
        for (const auto& [blank, there] : reached) {
            if (there.can_slide(tile) && size.distance(blank, target) < size.distance(cell, target))
                most = std::max(most, walked + 1 + most_by_the_tile_rule(task, there.after(tile), tile, target));
            for (const Tile other : there.movable())
                if (other != tile && !task.is_locked(other)) further.emplace(there.cell_of(other), there.after(other));
        }
        reached = std::move(further);
    }
    return most;
}

}  // namespace

TEST_CASE("whoever follows the first chapter's words makes par, and hears no word that is still to be taught") {
    Random random(Seed{7});
    int followed = 0;
    each_first_chapter_task([&](const Lesson& lesson, const StepRun& fresh) {
        const Task& task = fresh.made()->task;
        CHECK((has_taught_par(task) || !task.method || lesson.id == "mirror-setup"));
        if (!has_taught_par(task)) return;
        const method::Method basic = *method::Method::of(*task.method, task.start.size());
        if (is_taught_later("corner-trap", lesson)) CHECK_FALSE(may_meet_trap(task));
        for (int attempt = 0; attempt < 4; ++attempt, ++followed) {
            StepRun run = fresh;
            while (!run.done()) run.slide_to(run.board().cell_of(random.pick(basic.advice(run.board()))));
            CHECK(run.attempt().moves() <= run.attempt().task().par);
            CHECK(run.rank() == Rank::Par);
            for (const coach::Phrase& phrase : plan_for(lesson.chapter, task, task.start, run.attempt().path()))
                check_words_are_taught(lesson, run.step(), phrase);
        }
    });
    CHECK(followed > 400);
}

TEST_CASE("the first chapter's small tasks, whose par is the fewest moves, ask no more than their words give") {
    int by_arrows = 0;
    int by_rule = 0;
    each_first_chapter_task([&](const Lesson&, const StepRun& run) {
        const StepCase& made = *run.made();
        if (made.task.method) return;
        if (!made.arrows.empty()) {
            ++by_arrows;
            CHECK(std::ssize(made.arrows) == made.task.par);
            CHECK(meets(*made.task.start.after(made.arrows), made.task.goal));
        } else if (made.plan.size() == 1 && is_bare_trip(made.plan[0])) {
            ++by_rule;
            const Tile tile = made.plan[0].subjects[0];
            CHECK(most_by_the_tile_rule(made.task, made.task.start, tile, made.plan[0].after().cell_of(tile)) ==
                  made.task.par);
        }
    });
    CHECK(by_arrows >= 8);
    CHECK(by_rule >= 5);
}

TEST_CASE("in the mirror's lesson, hints park the nearer tile, and doing so makes par") {
    int tasks = 0;
    each_first_chapter_task([&](const Lesson&, const StepRun& run) {
        const Task& task = run.made()->task;
        if (!task.method || has_taught_par(task)) return;
        ++tasks;
        const method::Stage& stage = *method::Method::of(*task.method, task.start.size())->stage(task.start);
        const method::SetUp nearer = std::ranges::min(stage.pair()->set_ups(), {}, [&](const method::SetUp& set_up) {
            return stage.size().distance(task.start.cell_of(set_up.parked), set_up.parked_cell);
        });
        const method::TaughtPlay words({stage.size(), stage.tiles(), stage.locked()}, *stage.pair(), nearer.id);
        CHECK(words.most_moves(task.start) <= task.par);
        for (const coach::Phrase& phrase : run.made()->plan) CHECK(phrase.set_up == nearer);
    });
    CHECK(tasks == 4);
}

TEST_CASE("each term of the glossary is taught where it says, in every language, and is used nowhere before") {
    for (int place = 0; place < std::ssize(glossary()); ++place) {
        const Term& term = glossary()[place];
        CAPTURE(term.name.english);
        const auto script = std::ranges::find(course_scripts(), term.lesson, &Script::id);
        REQUIRE(script != course_scripts().end());
        const Step& step = script->lesson->steps.at(script->lesson->step_index(term.step).value());
        for (const Language language : Language::all()) {
            std::string text = prose_text(Words(language), step.text) + " " + prose_text(Words(language), step.after);
            std::erase(text, '*');
            if (term.forms)
                CHECK_MESSAGE(std::ranges::count(mentions(language, text), place, &Mention::term) > 0, text);
        }
    }
    for (const Script& script : course_scripts())
        for (const ScriptProblem& problem : early_terms(*script.lesson))
            FAIL_CHECK(script.id << ": " << problem.detail);
}

TEST_CASE("a word used too early is caught in either language, and only by the lesson's place in the course") {
    const auto early = [](const std::string& place) {
        const Script script = read_script(
            place + test::script_with("explain", "after.en = 'Park it: {par}'\nafter.ru = 'Это **ловушка**'"),
            "mine.toml");
        REQUIRE(script.ok());
        std::string found;
        for (const ScriptProblem& problem : early_terms(*script.lesson))
            found += problem.detail + " " + problem.key + "; ";
        return found;
    };
    CHECK(early("chapter = 'first-solve'\norder = 1\n") == "Park corner/park; ловушка corner-trap/reversed; ");
    CHECK(early("chapter = 'first-solve'\norder = 41\n") == "ловушка corner-trap/reversed; ");
    CHECK(early("").empty());
}

}  // namespace fifteen::learn
