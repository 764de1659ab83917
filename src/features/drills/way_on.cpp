#include "features/drills/way_on.hpp"

#include <algorithm>

namespace fifteen::drills {
namespace {

std::optional<WayOn> rest_of_line(const DrillCase& drill_case, const Board& board) {
    const Path& line = drill_case.solution.moves;
    Board on_line = drill_case.task.start;
    for (auto move = line.begin(); move != line.end(); on_line.slide(*move++))
        if (on_line == board) return WayOn{{move, line.end()}, static_cast<int>(line.end() - move)};
    return std::nullopt;
}

}  // namespace

int moves_astray(const DrillCase& drill_case, const Path& played) {
    if (!drill_case.one_line) return 0;
    int astray = 0;
    Board board = drill_case.task.start;
    for (const Tile tile : played) {
        board.slide(tile);
        astray = rest_of_line(drill_case, board) ? 0 : astray + 1;
    }
    return astray;
}

std::optional<WayOn> way_on(const TaskSolver& solver, const DrillCase& drill_case, const Board& board,
                            std::optional<Tile> last_move, const std::stop_token& stop) {
    if (drill_case.one_line) return rest_of_line(drill_case, board);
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
