#pragma once

#include "engine/method/stage_plans.hpp"

namespace fifteen::method {

/// A player's groups as stages, with the tiles that they leave out as a last one. It needs no search to speak of.
[[nodiscard]] Result<std::vector<StagePlan>, Misfit> own_stage_plans(std::vector<std::vector<Tile>> groups, Size size);

}  // namespace fifteen::method
