#pragma once

#include "common/coached_game.hpp"
#include "common/view/board_widget.hpp"

/// The parts that the practice and challenge screens share.
namespace fifteen {

using BoardCommands = std::vector<BoardCommand>;

/// The board with the hint's marks added, or the hint's demonstration in its place.
void game_board(AppCanvas& canvas, std::string_view id, Rect area, const CoachedGame& coached, BoardMarks marks,
                BoardCommands& out);

/// The hint that was asked for, from the area's top. Returns the height taken.
float hint_words(AppCanvas& canvas, Rect area, const CoachedGame& coached);

void take_back_button(AppCanvas& canvas, std::string_view id, Rect area, const CoachedGame& coached,
                      BoardCommands& out);
/// Hint and take back, side by side.
void help_buttons(AppCanvas& canvas, std::string_view id, Rect row, const CoachedGame& coached, BoardCommands& out);

/// The shortest length or, on sizes that are not always exact, the best known; "…" until there is one.
[[nodiscard]] std::string distance_or_dots(const AppCanvas& canvas, const CoachedGame& coached,
                                           coach::Distance distance);

}  // namespace fifteen
