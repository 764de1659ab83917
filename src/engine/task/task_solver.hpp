#pragma once

#include <deque>
#include <mutex>
#include <stop_token>

#include "base/result.hpp"
#include "engine/task/task.hpp"

namespace fifteen::optimal {
class Solver;
}

namespace fifteen::method {
struct Target;
}

namespace fifteen {

enum class NoPath {
    Cancelled,
    /// No slides of the unlocked tiles lead to the goal.
    Unreachable,
    /// Too many tiles matter for a table, and the search is not exact for such a goal.
    TooLarge,
    /// The task names a method, but that method's play does not lead to the goal with these tiles locked.
    OffMethod,
};

using TaskPath = Result<Path, NoPath>;

/// The pattern as the goal of a distance table.
[[nodiscard]] method::Target target_of(const Pattern& pattern, std::span<const Cell> locked);

/// Whether the task has a method, and that accepts each of these moves from the start. Under `basic`, the lessons'
/// words must call for them. It reads the method's tables.
[[nodiscard]] bool kept_to_method(const Task& task, std::span<const Tile> moves);

/// Exact ways to finish tasks. It keeps the tables and paths that it has worked out, so hints along a known path cost
/// nothing. Any thread but the UI's may call it: the first question about a goal can take a while.
class TaskSolver {
public:
    explicit TaskSolver(const optimal::Solver& solver) : solver_(solver) {}

    /// The task's method's play until the goal is met, or without a method a shortest path; no locked tile moves.
    /// From the start its length is par, and from anywhere its first move is the hint.
    [[nodiscard]] TaskPath solve(const Task& task, const Board& from, const std::stop_token& stop = {}) const;
    /// Every move that begins a shortest path; for a task with a method, every move that the method accepts.
    [[nodiscard]] Result<std::vector<Tile>, NoPath> good_moves(const Task& task, const Board& from,
                                                               const std::stop_token& stop = {}) const;
    [[nodiscard]] const optimal::Solver& optimal() const { return solver_; }

private:
    struct SolvedTask {
        Task task;
        Path path;
    };

    [[nodiscard]] std::optional<Path> recall(const Task& task, const Board& from) const;
    void remember(const Task& task, const Board& from, const Path& path) const;

    const optimal::Solver& solver_;
    mutable std::mutex mutex_;
    mutable std::deque<SolvedTask> known_;
};

}  // namespace fifteen
