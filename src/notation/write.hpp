#pragma once

#include <string>

#include "notation/read.hpp"

/// All that these write reads back. A board on one line is `to_string(board)`.
namespace fifteen::notation {

/// `U2LD`. The moves must be legal.
[[nodiscard]] std::string write_letters(const Board& from, std::span<const Tile> moves,
                                        Letters letters = Letters::Tile);

/// `10 13 9`
[[nodiscard]] std::string write_tiles(std::span<const Tile> moves);

/// `4x4`
[[nodiscard]] std::string write_size(Size size);

/// The goal's name if it has one, else the board.
[[nodiscard]] std::string write_goal(const Board& goal);

/// A written game's first line is this and the format's version.
inline constexpr std::string_view game_heading = "Fifteen Coach game, format ";
inline constexpr int game_format_version = 1;

/// Every field of the game, as `key: value` lines under a line that names the format and its version.
[[nodiscard]] std::string write_game(const Game& game);

/// A slidysim replay link, which keeps the board, the moves and their times. It knows only the standard goal.
[[nodiscard]] std::string write_link(const Game& game);

}  // namespace fifteen::notation
