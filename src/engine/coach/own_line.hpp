#pragma once

#include "engine/coach/finding.hpp"

namespace fifteen::coach {

/// Makes the plan of the player's line agree with the slips of a stage's finding, and claim no more than they meant.
void label_own_line(Finding& finding, const method::Method& played_by);
/// For the moves of a player who goes by the recipe. The first lessons know no hooks or trains, and a beginner did not
/// mean whatever happened to other tiles.
void keep_to_lessons_words(Plan& plan);
/// Whether a plan under `basic` turns in the set-up that the lessons teach second.
[[nodiscard]] bool ends_by_mirror(const Plan& plan);

/// The player's moves, less the slips that come back to their first board.
[[nodiscard]] Path without_idle_slips(const Finding& finding);
/// Takes a plan of those moves, and puts each such slip back as a phrase of its own: the same loop can be read from any
/// of its moves, and the plan has to cut it where the finding's words do.
void cut_at_idle_slips(Finding& finding, Plan plan);
/// Of a detour whose better line only leaves loops out: makes them its slips, so that the words can name their moves.
void label_loops(Finding& finding);

}  // namespace fifteen::coach
