#pragma once

#include "engine/coach/finding.hpp"

namespace fifteen::coach {

/// The part of a finding's saving that one habit would have earned.
struct HabitLoss {
    Cause habit{};
    int moves = 0;
};

/// What is left of the saving after the slips. It goes to the finding's cause, or to `NearerTile` for a trap that the
/// nearer tile avoids; where a slip opens the finding, to the trap or the route.
[[nodiscard]] HabitLoss loss_beyond_slips(const Finding& finding);
/// The habit that lost the largest part of the saving.
[[nodiscard]] Cause habit_behind(const Finding& finding);
/// The first slip against that habit; null if it lost nothing by a slip.
[[nodiscard]] const Lapse* main_slip(const Finding& finding);
/// The largest finding of the habit that loses most over them all; null if there are none.
[[nodiscard]] const Finding* chief_finding(std::span<const Finding> findings);

}  // namespace fifteen::coach
