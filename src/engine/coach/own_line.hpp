#pragma once

#include "engine/coach/finding.hpp"

namespace fifteen::coach {

/// Makes the plan of the player's line agree with the slips of a stage's finding, and claim no more than they meant.
void label_own_line(Finding& finding, const method::Method& played_by);
/// Whether a plan under `basic` turns in the set-up that the lessons teach second.
[[nodiscard]] bool ends_by_mirror(const Plan& plan);

}  // namespace fifteen::coach
