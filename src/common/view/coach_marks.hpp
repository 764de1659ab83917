#pragma once

#include "common/requests.hpp"
#include "common/view/board_widget.hpp"
#include "common/view/distance_graph.hpp"
#include "engine/coach/review.hpp"
#include "toolkit/charts.hpp"

/// How the coach's data looks, the same on every screen.
namespace fifteen {

[[nodiscard]] Colour colour_of(const Palette& colours, coach::Mark mark);

/// Where a distance is not exact, the graph shows its lower bound.
[[nodiscard]] DistanceGraph graph_of(const Palette& colours, const coach::Review& review);

/// The finished tiles ticked, and the present stage's lit.
[[nodiscard]] BoardMarks stage_marks(const Board& board, const Board& goal, const coach::Position& position);
/// What each legal move would cost.
void add_cost_badges(const AppCanvas& canvas, BoardMarks& marks, const coach::Position& position,
                     const BoardLayout& layout);
void add_hint_marks(BoardMarks& marks, const Board& board, const coach::Hint& hint, coach::Rung rung);

/// A row of the method's stages, 28 high; where they don't all fit, those round the present one.
void stage_strip(AppCanvas& canvas, Rect area, std::span<const Split> splits, int stages_done);

/// Two dropdowns side by side, `id.method` and `id.order`. Returns a new choice.
/// A player's own groups are checked for the goal, whose blank must be in a corner; by default, for that of Play.
std::optional<MethodChoice> method_picker(AppCanvas& canvas, std::string_view id, Rect area, MethodChoice current,
                                          const std::optional<Board>& for_goal = {});

/// One row, or two in the compact layout.
[[nodiscard]] float method_picker_height(const Canvas& canvas, float row_height);

}  // namespace fifteen
