#pragma once

#include "engine/coach/outlook.hpp"
#include "records/attempt.hpp"

namespace fifteen::review {

/// The drill that trains what a review says to work on, where there is one.
[[nodiscard]] std::optional<Drill> focus_drill_of(const coach::Focus& focus, const coach::Review& review);

}  // namespace fifteen::review
