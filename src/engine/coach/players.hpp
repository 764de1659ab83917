#pragma once

#include "engine/method/method.hpp"

namespace fifteen::coach {

/// The strategies that a study compares, on 4×4. One that has the name of a method with shortest stage paths
/// plays it flawlessly.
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
    Greedy,
    /// The first lessons' words; then also parking the nearer tile. See `play_by_words`.
    Basic,
    Nearer,
    /// `single` with one habit; with all three; and with all three, two tiles at a time. See `play_by_habits`.
    EitherLine,
    Steer,
    EitherEnd,
    Habits,
    TwoHabits
};
inline constexpr auto player_names =
    named<Player>("single", "pairs", "rows", "rows-box", "corner", "fringe", "sideways", "better-order", "greedy",
                  "basic", "nearer", "either-line", "steer", "either-end", "habits", "two-habits");

/// The methods, and the obvious ideas for bettering them.
inline constexpr std::array compared_players{Player::Single,   Player::Pairs,       Player::Rows,
                                             Player::RowsBox,  Player::Corner,      Player::Fringe,
                                             Player::Sideways, Player::BetterOrder, Player::Greedy};
/// The rungs of the ladder, from the lowest. Each is one more thing that a person can do.
inline constexpr std::array ladder_players{Player::Basic,      Player::Nearer,    Player::Single,
                                           Player::EitherLine, Player::Steer,     Player::EitherEnd,
                                           Player::Habits,     Player::TwoHabits, Player::Rows};

inline constexpr int greedy_lookahead = 4;

/// The method whose stages the player's moves are counted by. `better-order` counts a sideways solve's stages under
/// those that they mirror, and a player who chooses lines and ends under those at the same places in the plain order.
[[nodiscard]] method::Method stages_counted_for(Player player, Size size = classic_size);

/// The player's whole game on a solvable 4×4 board; all but `greedy` also play any size that their method fits.
/// None of them consults the shortest distance.
[[nodiscard]] method::Solution played_by(Player player, const Board& board);

/// Ways to guess the better order from a look at the deal: is the top row or the left column nearer to done?
enum class OrderGuess { TilesHome, TileDistance };
inline constexpr auto order_guess_names = named<OrderGuess>("tiles-home", "tile-distance");

/// Whether the guess picks the shorter of the deal's two solves; nothing if they are equal. It picks rows where the two
/// lines look alike.
[[nodiscard]] std::optional<bool> guesses_order(OrderGuess guess, const Board& deal, int by_rows, int sideways);

}  // namespace fifteen::coach
