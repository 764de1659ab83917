#include "engine/task/task_solver.hpp"

#include <algorithm>

#include "engine/method/method.hpp"
#include "engine/optimal/plain_search.hpp"
#include "engine/optimal/solver.hpp"
#include "engine/task/magic.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

TaskPath method_path_for(const Task& task, Board board, const std::stop_token& stop) {
    const auto player = method::Method::of(*task.method, board.size());
    if (!player) return NoPath::TooLarge;
    const method::Method in_order = solvable(board) ? player->along(board) : *player;
    Path path;
    while (!meets(board, task.goal)) {
        if (stop.stop_requested()) return NoPath::Cancelled;
        const Path stage = in_order.stage_path(board);
        if (stage.empty()) return solvable(board) ? NoPath::OffMethod : NoPath::Unreachable;
        for (const Tile tile : stage) {
            if (task.is_locked(tile)) return NoPath::OffMethod;
            board.slide(tile);
            path.push_back(tile);
            if (meets(board, task.goal)) break;
        }
    }
    return path;
}

TaskPath to_pattern(const optimal::Solver& solver, const Task& task, const Pattern& pattern, const Board& from,
                    const std::stop_token& stop) {
    std::vector<Cell> locked;
    for (const Tile tile : task.locked) {
        const Cell cell = from.cell_of(tile);
        if (pattern.at(cell).value_or(tile) != tile || pattern.cell_of(tile).value_or(cell) != cell)
            return NoPath::Unreachable;
        locked.push_back(cell);
    }
    const auto whole = pattern.only_board();
    if (whole && !reaches(from, *whole)) return NoPath::Unreachable;
    if (const auto table = method::DistanceTable::of(target_of(pattern, locked))) {
        auto path = (*table)->path(from);
        if (!path) return NoPath::Unreachable;
        return std::move(*path);
    }
    if (!whole || !locked.empty() || !optimal::always_exact(from.size())) return NoPath::TooLarge;
    optimal::Answer answer = solver.solve({from, *whole}, stop);
    if (!answer.exact()) return NoPath::Cancelled;
    return std::move(answer.path);
}

TaskPath to_magic(const Task& task, const Board& from, const std::stop_token& stop) {
    if (!task.locked.empty() || !lists_magic_squares(from.size())) return NoPath::TooLarge;
    if (auto path = optimal::path_to_nearest(from, magic_squares(from.size()), stop)) return std::move(*path);
    return stop.stop_requested() ? NoPath::Cancelled : NoPath::Unreachable;
}

}  // namespace

method::Target target_of(const Pattern& pattern, std::span<const Cell> locked) {
    method::Target target{pattern.size(), {}, {locked.begin(), locked.end()}};
    std::ranges::sort(target.locked);
    for (int i = 0; i < pattern.size().cells(); ++i)
        if (const auto tile = pattern.at(to_cell(i))) target.placements.push_back({*tile, to_cell(i)});
    return target;
}

bool kept_to_method(const Task& task, std::span<const Tile> moves) {
    if (!task.method) return false;
    const auto player = method::Method::of(*task.method, task.start.size());
    if (!player) return false;
    Board board = task.start;
    Tile last = Tile::Blank;
    for (const Tile tile : moves) {
        // The recipe takes the blank home before the closing lap, which may then begin with a step back.
        const method::Stage* stage = player->stage(board);
        const bool starts_lap = stage != nullptr && stage->kind() == method::StageKind::LastFour &&
                                board.blank() == Board(board.size()).blank();
        if ((tile == last && !starts_lap) || player->method_cost(board, tile) > 0) return false;
        // The coach lets more moves pass than the lessons' words call for.
        if (stage != nullptr && stage->play() == StagePlay::Taught && !stage->teaches(board, tile)) return false;
        board.slide(tile);
        last = tile;
    }
    return true;
}

/// The rest of a shortest path is a shortest path.
std::optional<Path> TaskSolver::recall(const Task& task, const Board& from) const {
    const std::scoped_lock lock(mutex_);
    for (const SolvedTask& known : known_) {
        if (known.task.goal != task.goal || known.task.locked != task.locked) continue;
        Board board = known.task.start;
        for (auto move = known.path.begin(); move != known.path.end(); board.slide(*move++))
            if (board == from) return Path(move, known.path.end());
    }
    return std::nullopt;
}

void TaskSolver::remember(const Task& task, const Board& from, const Path& path) const {
    constexpr std::size_t most = 32;
    const std::scoped_lock lock(mutex_);
    known_.push_front({{from, task.goal, task.locked}, path});
    if (known_.size() > most) known_.pop_back();
}

TaskPath TaskSolver::solve(const Task& task, const Board& from, const std::stop_token& stop) const {
    if (meets(from, task.goal)) return Path{};
    if (task.method) return method_path_for(task, from, stop);
    if (auto known = recall(task, from)) return std::move(*known);
    TaskPath best = std::holds_alternative<Predicate>(task.goal) ? to_magic(task, from, stop) : NoPath::Unreachable;
    for (const Pattern& pattern : patterns_of(task.goal)) {
        TaskPath path = to_pattern(solver_, task, pattern, from, stop);
        if (!path && path.error() != NoPath::Unreachable) return path;
        if (path && (!best || path->size() < best->size())) best = std::move(path);
    }
    if (best) remember(task, from, *best);
    return best;
}

Result<std::vector<Tile>, NoPath> TaskSolver::good_moves(const Task& task, const Board& from,
                                                         const std::stop_token& stop) const {
    const TaskPath path = solve(task, from, stop);
    if (!path) return path.error();
    std::vector<Tile> good;
    for (const Tile tile : from.movable()) {
        if (path->empty() || task.is_locked(tile)) continue;
        if (task.method) {
            if (method::Method::of(*task.method, from.size())->method_cost(from, tile) == 0) good.push_back(tile);
            continue;
        }
        const TaskPath rest = solve(task, from.after(tile), stop);
        if (!rest) return rest.error();
        if (rest->size() < path->size()) good.push_back(tile);
    }
    return good;
}

}  // namespace fifteen
