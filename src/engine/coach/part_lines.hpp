#pragma once

#include "engine/coach/candidates.hpp"

/// Splits and findings for a solve that goes by none of its method's stages.
namespace fifteen::coach {

/// The lines as splits, with the last six cells as one. Par is the line built one tile at a time, from the end that the
/// player finished first; sorting has none.
[[nodiscard]] std::vector<Split> splits_of(const SolveParts& solve, const Track& track, const Game& game,
                                           const std::stop_token& stop);

/// Each line that took more moves than that par, with its plans.
void add_part_lines(Candidates& all, const SolveParts& solve, const Track& track, const std::stop_token& stop);

}  // namespace fifteen::coach
