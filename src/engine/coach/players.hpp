#pragma once

#include "engine/method/method.hpp"

namespace fifteen::coach {

/// The strategies that a study compares, on 4×4. The first six play that method flawlessly.
enum class Player {
    Single,
    Pairs,
    Rows,
    RowsBox,
    Corner,
    Fringe,
    /// `single`, by columns.
    Sideways,
    /// Whichever of `single` and `sideways` turns out shorter on the deal, which no person could know beforehand.
    BetterOrder,
    /// Looks a few moves ahead for the least tile distance; once nothing improves it, finishes by `single`.
    Greedy
};
inline constexpr auto player_names =
    named<Player>("single", "pairs", "rows", "rows-box", "corner", "fringe", "sideways", "better-order", "greedy");

inline constexpr int greedy_lookahead = 4;

/// The method whose stages the player's moves are counted by. `better-order` counts a sideways solve's stages under
/// those that they mirror.
[[nodiscard]] method::Method stages_counted_for(Player player);

/// The player's whole game on a solvable 4×4 board. None of them consults the shortest distance.
[[nodiscard]] method::Solution played_by(Player player, const Board& board);

/// Ways to guess the better order from a look at the deal: is the top row or the left column nearer to done?
enum class OrderGuess { TilesHome, TileDistance };
inline constexpr auto order_guess_names = named<OrderGuess>("tiles-home", "tile-distance");

/// Whether the guess picks the shorter of the deal's two solves; nothing if they are equal. It picks rows where the two
/// lines look alike.
[[nodiscard]] std::optional<bool> guesses_order(OrderGuess guess, const Board& deal, int by_rows, int sideways);

}  // namespace fifteen::coach
