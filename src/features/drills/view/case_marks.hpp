#pragma once

#include "common/view/board_widget.hpp"
#include "features/drills/drill_case.hpp"

/// How a case, a line through it and its result look on every page of the drills.
namespace fifteen::drills {

[[nodiscard]] BoardMarks case_marks(const DrillCase& drill_case, const Board& board);
/// A thumbnail of its first board, with only the tiles that matter.
void case_picture(AppCanvas& canvas, Rect area, const DrillCase& drill_case);

/// Where a line stands after so many of its moves.
struct LinePlace {
    Board board;
    /// The number of phrases behind it, and the moves left in the next.
    int phrase = 0;
    std::span<const Tile> rest;
};
[[nodiscard]] LinePlace place_in(const coach::Line& line, const Board& start, int moves);
/// The board there, with the route of the rest of its phrase.
void line_board(AppCanvas& canvas, std::string_view id, Rect area, const DrillCase& drill_case, const LinePlace& place);

[[nodiscard]] Colour attempt_colour(const Palette& colours, const Attempt& attempt);

}  // namespace fifteen::drills
