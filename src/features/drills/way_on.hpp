#pragma once

#include "engine/task/task_solver.hpp"
#include "features/drills/drill_case.hpp"

namespace fifteen::drills {

/// How to finish a case from a board in it.
struct WayOn {
    Path moves;
    /// Par from here. The moves are never more.
    int countdown = 0;
};

/// By whichever approach is now the shortest. Nothing if stopped. Keep it off the UI thread.
[[nodiscard]] std::optional<WayOn> way_on(const TaskSolver& solver, const DrillCase& drill_case, const Board& board,
                                          std::optional<Tile> last_move, const std::stop_token& stop = {});

}  // namespace fifteen::drills
