#pragma once

#include "common/view/board_widget.hpp"
#include "engine/coach/plan.hpp"

/// How a plan looks, the same on every screen.
namespace fifteen {

inline constexpr float plan_row_height = 36;

/// A row a phrase, with its moves: those before `current` are ticked off. Where they don't all fit, those round it.
/// With an `id`, row i is the control `id.i`, and the one clicked is returned.
std::optional<int> plan_list(AppCanvas& canvas, Rect area, std::span<const coach::Phrase> plan, int current,
                             std::string_view id = {});

/// The same in all of `rest`. In the compact layout it cuts off only the rows that it shows.
std::optional<int> add_plan_list(AppCanvas& canvas, Rect& rest, std::span<const coach::Phrase> plan, int current,
                                 std::string_view id = {});

/// A small board of the tiles that the pattern places: the `wanted` ones lit, the others as finished.
void pattern_picture(AppCanvas& canvas, Rect area, const Pattern& pattern, std::span<const Tile> wanted,
                     std::vector<Cell> route = {});
/// That picture under the caption "Aim for", from the area's top; 24 taller than it is wide.
void aim_picture(AppCanvas& canvas, Rect area, const Pattern& aim, std::span<const Tile> wanted);
/// Of a phrase's aim, if it has one.
void aim_picture(AppCanvas& canvas, Rect area, const coach::Phrase& phrase);
/// Cuts the place for it, and a gap, off the right of a plan's area, or in the compact layout off the foot.
[[nodiscard]] Rect aim_place(const Canvas& canvas, Rect& rest, float width, float gap);

/// Outlines where a phrase that carries tiles leaves them. Laps and walks get none.
void add_phrase_ghosts(BoardMarks& marks, const coach::Phrase& phrase);
/// The phrase's route from its first board; where it carries one tile, only up to that tile's next move.
void add_phrase_route(BoardMarks& marks, const coach::Phrase& phrase);

}  // namespace fifteen
