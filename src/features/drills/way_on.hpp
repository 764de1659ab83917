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

/// By whichever approach is now the shortest. Nothing if stopped, or off a case's one line. Keep it off the UI thread.
[[nodiscard]] std::optional<WayOn> way_on(const TaskSolver& solver, const DrillCase& drill_case, const Board& board,
                                          std::optional<Tile> last_move, const std::stop_token& stop = {});

/// How many of the moves must be taken back for `way_on` to know a way.
[[nodiscard]] int moves_astray(const DrillCase& drill_case, const Path& played);

}  // namespace fifteen::drills
