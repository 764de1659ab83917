#include "features/drills/way_on.hpp"

#include <algorithm>

namespace fifteen::drills {

std::optional<WayOn> way_on(const TaskSolver& solver, const DrillCase& drill_case, const Board& board,
                            std::optional<Tile> last_move, const std::stop_token& stop) {
    if (drill_case.approaches.empty()) {
        const TaskPath shortest = solver.solve({drill_case.task.start, drill_case.task.goal}, board, stop);
        if (!shortest) return std::nullopt;
        return WayOn{*shortest, static_cast<int>(shortest->size())};
    }
    const auto countdown = [&](const Approach& approach) { return approach.moves(board, drill_case.ties, last_move); };
    const Approach& nearest = *std::ranges::min_element(drill_case.approaches, {}, countdown);
    return WayOn{nearest.path(board), countdown(nearest)};
}

}  // namespace fifteen::drills
