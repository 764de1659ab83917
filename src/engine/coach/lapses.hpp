#pragma once

#include "engine/coach/finding.hpp"

namespace fifteen::coach {

/// Divides the player's moves in the finding's first stage, leaving no gaps. A loss is measured against `by`, which
/// must have that stage too, and on the first board against the finding's better line.
[[nodiscard]] std::vector<Lapse> lapses_in(const Finding& finding, const method::Method& played_by,
                                           const method::Method& by);

/// The first of those that lost most. Slips with one cause and one tile count together, and so do other moves that
/// only loops interrupt.
[[nodiscard]] const Lapse& chief_lapse(std::span<const Lapse> lapses);

/// Whether the set-up's partner is trapped at the start, or after any of the moves.
[[nodiscard]] bool meets_trap(const method::Pair& pair, method::SetUpId id, Board board, std::span<const Tile> moves);
/// Whether the set-up's tile is parked from the start, and moves only to turn in.
[[nodiscard]] bool stays_parked(const method::SetUp& set_up, const Board& start, std::span<const Tile> moves);

}  // namespace fifteen::coach
