#include "engine/task/task.hpp"

#include <algorithm>

#include "engine/task/magic.hpp"

namespace fifteen {

std::span<const Pattern> patterns_of(const TaskGoal& goal) {
    if (const auto* pattern = std::get_if<Pattern>(&goal)) return {pattern, 1};
    if (const auto* any = std::get_if<AnyOf>(&goal)) return any->patterns;
    return {};
}

bool meets(const Board& board, const TaskGoal& goal) {
    if (std::holds_alternative<Predicate>(goal)) return is_magic(board);
    return std::ranges::any_of(patterns_of(goal), [&](const Pattern& pattern) { return pattern.matches(board); });
}

bool Task::is_locked(Tile tile) const { return std::ranges::find(locked, tile) != locked.end(); }

Task stage_task(const method::Stage& stage, const Board& board) {
    std::vector<Tile> home = stage.finished();
    home.insert(home.end(), stage.tiles().begin(), stage.tiles().end());
    return {.start = board, .goal = Pattern::home(board.size(), home), .locked = stage.finished()};
}

Rank rank_for(int moves, int par, int hints) {
    if (moves <= par && hints == 0) return Rank::Par;
    return moves <= par + par / 2 + 2 ? Rank::Good : Rank::Finished;
}

std::optional<Rank> TaskAttempt::rank() const {
    if (!done() || !task_.par) return std::nullopt;
    return rank_for(moves(), *task_.par, hints_);
}

SlideResult TaskAttempt::slide(Tile tile) {
    if (done()) return SlideResult::AlreadyDone;
    if (!board_.can_slide(tile)) return SlideResult::NotBesideBlank;
    if (task_.is_locked(tile)) return SlideResult::Locked;
    board_.slide(tile);
    path_.push_back(tile);
    return SlideResult::Moved;
}

SlideResult TaskAttempt::slide_to(Cell cell) {
    if (done()) return SlideResult::AlreadyDone;
    const Path run = board_.run_to(cell);
    if (run.empty()) return SlideResult::NotBesideBlank;
    if (std::ranges::any_of(run, [&](Tile tile) { return task_.is_locked(tile); })) return SlideResult::Locked;
    for (const Tile tile : run) slide(tile);
    return SlideResult::Moved;
}

bool TaskAttempt::take_back() {
    if (path_.empty()) return false;
    board_.slide(path_.back());
    path_.pop_back();
    return true;
}

void TaskAttempt::restart() {
    board_ = task_.start;
    path_.clear();
}

}  // namespace fifteen
