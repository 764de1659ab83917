#pragma once

#include "engine/coach/plan_writer.hpp"

namespace fifteen::coach {

/// Cuts the writer's stretch, which ends with its tiles home, wherever two neighbours become hooked for good and
/// wherever a tile or a train gets home for good. It needs no method.
void cut_into_trains(PlanWriter& writer);

}  // namespace fifteen::coach
