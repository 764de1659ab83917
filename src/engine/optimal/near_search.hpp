#pragma once

#include <optional>

#include "engine/optimal/beam.hpp"
#include "engine/optimal/five_tables.hpp"
#include "puzzle/random.hpp"

namespace fifteen::optimal {

/// A short route, on any size and to any goal: one beam takes the board down line by line, to 5×5 if there are tables
/// to finish with, and else to the end. A wider beam and another seed give other routes. Nothing if it was interrupted
/// or, rarely, lost its way.
[[nodiscard]] std::optional<Route> near_route(const Problem& problem, const FiveTables* tables, Seed seed,
                                              const BeamControl& control);

}  // namespace fifteen::optimal
