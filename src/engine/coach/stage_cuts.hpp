#pragma once

#include "engine/coach/plan_writer.hpp"

namespace fifteen::coach {

/// Cuts the writer's stretch, which is a method's stage, into the lessons' steps where the stage has them.
void cut_stage(PlanWriter& writer);

}  // namespace fifteen::coach
