#include "features/learn/script/lesson_check.hpp"

#include <algorithm>

#include "features/learn/script/step_case.hpp"

namespace fifteen::learn {
namespace {

constexpr int checked_random_cases = 6;

std::optional<ScriptProblem> check_step(const Lesson& lesson, const Step& step, const Figures& figures,
                                        const std::stop_token& stop) {
    std::set<std::string> names = step.shown_figures;
    for (const auto& [name, recipe] : step.figures)
        if (recipe.declared) names.insert(name);
    if (&step == &lesson.steps.front())
        for (const auto& [name, recipe] : lesson.figures)
            if (recipe.parts.empty()) names.insert(name);

    Random seeds(Seed{1});
    for (int round = 0; round < (step.random ? checked_random_cases : 1); ++round) {
        const auto made = make_case(lesson, step, seeds.seed(), figures, stop);
        if (!made) return made.error();
        if (step.kind == StepKind::Task) {
            TaskAttempt attempt(made->task);
            for (const Tile tile : made->path) attempt.slide(tile);
            if (attempt.rank() != Rank::Par) return ScriptProblem{ScriptFault::MissesGoal, step.line};
        }
        if (const auto values = figures.values(lesson, step, made->task.start, names, stop); !values)
            return values.error();
    }
    if (step.series)
        if (const auto bars = figures.series(*step.series, stop); !bars) return bars.error();
    return std::nullopt;
}

}  // namespace

std::vector<ScriptProblem> check_lesson(const Lesson& lesson, const Figures& figures, const std::stop_token& stop) {
    std::vector<ScriptProblem> problems;
    for (const Step& step : lesson.steps) {
        auto problem = check_step(lesson, step, figures, stop);
        if (!problem) continue;
        problem->file = lesson.file;
        if (std::ranges::count(problems, *problem) == 0) problems.push_back(*problem);
        if (stop.stop_requested()) break;
    }
    return problems;
}

}  // namespace fifteen::learn
