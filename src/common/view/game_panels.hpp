#pragma once

#include "common/coached_game.hpp"
#include "common/view/board_widget.hpp"

/// The parts that the practice and challenge screens share.
namespace fifteen {

using GameCommands = std::vector<GameCommand>;

/// Cuts the board's column off the page.
[[nodiscard]] Rect board_column(Rect& page, float height_under_board);

/// The board with the hint's marks added, or the hint's demonstration in its place.
void game_board(Canvas& canvas, std::string_view id, Rect area, const CoachedGame& table, BoardMarks marks,
                GameCommands& out);

/// The hint that was asked for, from the area's top. Returns the height taken.
float hint_words(Canvas& canvas, Rect area, const CoachedGame& table);

/// Hint and take back, side by side.
void help_buttons(Canvas& canvas, std::string_view id, Rect row, const CoachedGame& table, GameCommands& out);

/// "…" while the coach is still searching.
[[nodiscard]] std::string distance_or_dots(const Canvas& canvas, const CoachedGame& table, coach::Distance distance);

}  // namespace fifteen
