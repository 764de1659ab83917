#pragma once

#include "engine/method/stage.hpp"

// The stages of `free`, among which a game finds its own order. `Method` is their face to the rest of the program.
namespace fifteen::method {

/// These last as long as the process, and their positions count a line as built one tile at a time.
[[nodiscard]] const Stage& stage_of(const LinePart& part, Order order);
[[nodiscard]] const Stage& box_of(const Remainder& remainder, Order order);

/// The stage that takes one more tile of the course, or its last two.
[[nodiscard]] const Stage& next_single(const Course& course, int built, Order order);
/// Every stage that may follow that many tiles of the course, or open the remainder.
[[nodiscard]] std::vector<const Stage*> stages_after(const Course& course, int built, Order order);
[[nodiscard]] std::vector<const Stage*> stages_opening(const Remainder& remainder, Order order);

/// Two finished tiles show that a line is under way. One may be home by chance.
inline constexpr int tiles_under_way = 2;

/// A line that is under way, else the nearer line from its nearer end. Where the habits see no difference: the row
/// (sideways, the column), from the shared end. The remainder must have a line left.
[[nodiscard]] Course course_by_habits(const Board& board, const Remainder& remainder, Order order);
/// The stage that the habits choose from a look at this board alone; the box on a solved one. It needs no table.
[[nodiscard]] const Stage& stage_by_habits(const Board& board, Order order);
/// That stage, unless choosing afresh after every move would go round in circles; then the one nearest its end.
[[nodiscard]] const Stage& stage_without_circling(const Board& board, Order order);

/// Whether the move starts a shortest path for any group that may come next.
[[nodiscard]] bool serves_any_group(const Board& board, Tile move, Order order);

}  // namespace fifteen::method
