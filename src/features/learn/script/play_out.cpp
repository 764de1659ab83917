#include <algorithm>
#include <unordered_map>

#include "engine/coach/players.hpp"
#include "engine/method/method.hpp"
#include "features/learn/script/figures.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

/// The best or the worst that a method's choices among equally short stage paths can make of a task.
class TieSearch {
public:
    TieSearch(const Task& task, const method::Method& player, Ties ties, const std::stop_token& stop)
        : task_(task), player_(player), sign_(ties == Ties::Best ? 1 : -1), stop_(stop) {}

    TaskPath path() {
        if (!length_from(task_.start)) return stop_.stop_requested() ? NoPath::Cancelled : failure_;
        Path moves;
        for (Board board = task_.start; !meets(board, task_.goal); board.slide(moves.back()))
            moves.push_back(chosen_.at(board).move);
        return moves;
    }

private:
    struct Chosen {
        Tile move{};
        int length = 0;
    };

    std::optional<int> length_from(const Board& board) {
        constexpr std::size_t most_boards = 400'000;
        if (meets(board, task_.goal)) return 0;
        if (const auto known = chosen_.find(board); known != chosen_.end()) return known->second.length;
        if (chosen_.size() > most_boards || stop_.stop_requested()) return std::nullopt;
        std::optional<Chosen> chosen;
        for (const Tile tile : player_.advice(board)) {
            const auto rest = length_from(board.after(tile));
            if (!rest) return std::nullopt;
            if (!chosen || sign_ * (*rest + 1) < sign_ * chosen->length) chosen = Chosen{tile, *rest + 1};
        }
        if (!chosen) {
            failure_ = NoPath::OffMethod;
            return std::nullopt;
        }
        return chosen_.emplace(board, *chosen).first->second.length;
    }

    const Task& task_;
    const method::Method& player_;
    int sign_;
    const std::stop_token& stop_;
    NoPath failure_ = NoPath::TooLarge;
    std::unordered_map<Board, Chosen, BoardHash> chosen_;
};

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
    const TaskPath path = TieSearch(task, *player, by_method->ties, stop).path();
    return path ? until_goal(task, *path) : path;
}

ScriptProblem problem_of(NoPath reason, int line) {
    constexpr std::array faults{ScriptFault::Cancelled, ScriptFault::Unreachable, ScriptFault::GoalTooLarge,
                                ScriptFault::OffMethod};
    return {faults[static_cast<std::size_t>(reason)], line};
}

}  // namespace fifteen::learn
