#include <set>

#include "features/learn/lesson_scripts.hpp"
#include "features/learn/step_run.hpp"

namespace fifteen::learn {
namespace {

/// Follows every way on that wastes no move, and reports the replies that one of them draws.
void check_flawless_play(const Lesson& lesson, const StepRun& run, std::set<std::string>& seen) {
    const TaskSolver& tasks = test::lesson_figures().tasks();
    const Task& task = run.made()->task;
    for (const Tile tile : run.board().movable()) {
        if (task.is_locked(tile)) continue;
        StepRun next = run;
        next.slide_to(run.board().cell_of(tile));
        const TaskPath rest = tasks.solve(task, next.board(), {});
        if (!rest || next.attempt().moves() + std::ssize(*rest) > *task.par) continue;
        const std::string board = to_string(next.board());
        CHECK_MESSAGE(next.reply() == nullptr, lesson.id << ", " << run.step().id << ": " << board);
        if (!next.done() && seen.insert(board).second) check_flawless_play(lesson, next, seen);
    }
}

}  // namespace

TEST_CASE("no reply in the course corrects a player who is on the way to par") {
    int tasks = 0;
    for (const Script& script : course_scripts())
        for (const Step& step : script.lesson->steps) {
            if (step.kind != StepKind::Task || step.replies.empty()) continue;
            ++tasks;
            for (std::uint64_t seed = 1; seed <= (step.random ? 20U : 1U); ++seed) {
                const auto made = make_case(*script.lesson, step, Seed{seed}, test::lesson_figures());
                REQUIRE(made);
                StepRun run(step, made->task.start);
                run.set_case(*made);
                std::set<std::string> seen;
                check_flawless_play(*script.lesson, run, seen);
            }
        }
    CHECK(tasks > 20);
}

}  // namespace fifteen::learn
