#pragma once

#include "features/drills/way_on.hpp"

namespace fifteen::drills {

/// Why moves that finish a case took more than par: from the last board on which par was still assured, the player's
/// line beside one that makes par. Nothing if they made par, or if stopped. Keep it off the UI thread.
[[nodiscard]] std::optional<coach::Finding> miss_of(const TaskSolver& solver, const DrillCase& drill_case,
                                                    const Path& played, const std::stop_token& stop = {});

}  // namespace fifteen::drills
