#pragma once

#include <variant>

#include "engine/method/stage.hpp"
#include "puzzle/pattern.hpp"

namespace fifteen {

/// A goal that no short list of patterns describes.
enum class Predicate {
    /// Every row, every column and both diagonals have the same sum, with the blank as 0.
    MagicSquare,
};
inline constexpr auto predicate_names = named<Predicate>("magic-square");

/// Met by a board that matches any one of the patterns.
struct AnyOf {
    std::vector<Pattern> patterns;

    bool operator==(const AnyOf&) const = default;
};

using TaskGoal = std::variant<Pattern, AnyOf, Predicate>;

[[nodiscard]] bool meets(const Board& board, const TaskGoal& goal);
/// The patterns of a goal; none for a predicate.
[[nodiscard]] std::span<const Pattern> patterns_of(const TaskGoal& goal);

/// Something to do on a board: a lesson's step, a drill's case or a retried moment of a game.
struct Task {
    Board start;
    TaskGoal goal{Pattern(Board(start.size()))};
    /// Tiles that refuse to slide.
    std::vector<Tile> locked{};
    /// Whose play sets par and gives the hints; without one, the shortest path's.
    std::optional<MethodChoice> method{};
    /// The length of `TaskSolver::solve` from the start; nothing until that is known.
    std::optional<int> par{};

    [[nodiscard]] bool is_locked(Tile tile) const;

    bool operator==(const Task&) const = default;
};

/// Finish that stage from this board, with the finished tiles locked.
[[nodiscard]] Task stage_task(const method::Stage& stage, const Board& board);

enum class Rank { Finished = 1, Good = 2, Par = 3 };

constexpr int stars(Rank rank) { return static_cast<int>(rank); }

/// The top rank for par or better with no hint; the second for at most half as many moves again, plus two.
[[nodiscard]] Rank rank_for(int moves, int par, int hints);

enum class SlideResult { Moved, Locked, NotBesideBlank, AlreadyDone };

/// A player's go at a task. Moves that were taken back do not count; hints count until the attempt is thrown away.
class TaskAttempt {
public:
    explicit TaskAttempt(Task task) : task_(std::move(task)), board_(task_.start) {}

    [[nodiscard]] const Task& task() const { return task_; }
    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Path& path() const { return path_; }
    [[nodiscard]] int moves() const { return static_cast<int>(path_.size()); }
    [[nodiscard]] int hints() const { return hints_; }
    [[nodiscard]] bool done() const { return meets(board_, task_.goal); }
    /// Nothing until the task is done and its par known.
    [[nodiscard]] std::optional<Rank> rank() const;

    SlideResult slide(Tile tile);
    /// Slides the run up to the cell, stopping early at the goal. A run that holds a locked tile does not move at all.
    SlideResult slide_to(Cell cell);
    /// False at the start.
    bool take_back();
    void restart();
    void count_hint() { ++hints_; }
    void set_par(int par) { task_.par = par; }

private:
    Task task_;
    Board board_;
    Path path_;
    int hints_ = 0;
};

}  // namespace fifteen
