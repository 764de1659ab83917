#include "engine/coach/players.hpp"
#include "engine/method/method.hpp"
#include "features/learn/script/figures.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

NoPath no_path_for(method::TieFault fault) {
    if (fault == method::TieFault::Stopped) return NoPath::Cancelled;
    return fault == method::TieFault::TooMany ? NoPath::TooLarge : NoPath::OffMethod;
}

/// The start of a whole solve, up to the task's goal.
TaskPath until_goal(const Task& task, const Path& whole) {
    TaskAttempt attempt(task);
    for (const Tile tile : whole)
        if (attempt.slide(tile) != SlideResult::Moved) break;
    if (!attempt.done()) return NoPath::OffMethod;
    return attempt.path();
}

}  // namespace

TaskPath play_out(const Task& task, const Play& play, const TaskSolver& tasks, const std::stop_token& stop) {
    const auto* by_method = std::get_if<MethodPlay>(&play);
    if (std::holds_alternative<ShortestPlay>(play) || (by_method != nullptr && by_method->ties == Ties::Plain))
        return tasks.solve(task, task.start, stop);
    if (!solvable(task.start)) return NoPath::Unreachable;
    if (by_method == nullptr) {
        if (task.start.size() != classic_size) return NoPath::OffMethod;
        return until_goal(task, coach::played_by(coach::Player::Greedy, task.start).path);
    }

    const auto player = method::Method::of(by_method->method, task.start.size());
    if (!player) return NoPath::TooLarge;
    if (by_method->ties == Ties::Best && task.goal == TaskGoal(Pattern(Board(task.start.size())))) {
        const auto best = player->best_case(task.start, stop);
        if (!best) return NoPath::Cancelled;
        return best->exact ? until_goal(task, best->solution.path) : NoPath::TooLarge;
    }
    const auto aim = by_method->ties == Ties::Best ? method::TieAim::Shortest : method::TieAim::Longest;
    const auto path =
        player->search_ties(task.start, aim, [&](const Board& board) { return meets(board, task.goal); }, stop);
    return path ? until_goal(task, *path) : no_path_for(path.error());
}

ScriptProblem problem_of(NoPath reason, int line) {
    constexpr std::array faults{ScriptFault::Cancelled, ScriptFault::Unreachable, ScriptFault::GoalTooLarge,
                                ScriptFault::OffMethod};
    return {faults[static_cast<std::size_t>(reason)], line};
}

}  // namespace fifteen::learn
