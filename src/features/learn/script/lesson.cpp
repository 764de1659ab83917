#include "features/learn/script/lesson.hpp"

#include <algorithm>

namespace fifteen::learn {

bool Step::has(Instrument instrument) const { return std::ranges::count(instruments, instrument) > 0; }

Task Step::task_from(const Board& start) const { return task_for(start, goal, locked, play); }

const FigureRecipe* Lesson::figure(const Step& step, std::string_view name) const {
    for (const FigureRecipes* scope : {&step.figures, &figures})
        if (const auto found = scope->find(name); found != scope->end()) return &found->second;
    return nullptr;
}

std::optional<int> Lesson::step_index(std::string_view step_id) const {
    const auto found = std::ranges::find(steps, step_id, &Step::id);
    if (found == steps.end()) return std::nullopt;
    return static_cast<int>(found - steps.begin());
}

std::optional<Board> whole_board_of(const TaskGoal& goal) {
    const auto patterns = patterns_of(goal);
    return patterns.size() == 1 ? patterns.front().only_board() : std::nullopt;
}

Task task_for(const Board& start, const TaskGoal& goal, const std::vector<Tile>& locked, const Play& play) {
    Task task{start, goal, locked};
    if (const auto* by_method = std::get_if<MethodPlay>(&play)) task.method = by_method->method;
    return task;
}

Result<Path, ScriptProblem> replay(const ScriptMoves& moves, const Task& task, std::string_view key) {
    Board board = task.start;
    Path path;
    for (const auto& move : moves.moves) {
        const auto* direction = std::get_if<Direction>(&move);
        const std::optional<Tile> tile = direction != nullptr ? board.tile_moving(*direction) : std::get<Tile>(move);
        if (!tile || task.is_locked(*tile) || !board.slide(*tile))
            return ScriptProblem{.fault = ScriptFault::IllegalMove,
                                 .line = moves.line,
                                 .key = std::string(key),
                                 .found = std::ssize(path) + 1};
        path.push_back(*tile);
    }
    return path;
}

}  // namespace fifteen::learn
