#pragma once

#include <map>

#include "engine/coach/study.hpp"

namespace fifteen::coach {

/// The rungs that a player climbs, from the lowest. One habit alone gains too little to show in a few games.
inline constexpr std::array climb{Player::Basic,  Player::Nearer,    Player::Single,
                                  Player::Habits, Player::TwoHabits, Player::Rows};

/// Nothing above the top. Nothing stands for the ground below the lowest.
[[nodiscard]] std::optional<Player> rung_after(std::optional<Player> rung);

/// The rung that the method's hints play.
[[nodiscard]] Player rung_taught_by(MethodChoice choice);

/// A 4×4 deal, and the moves in which a person solved it.
struct SolvedDeal {
    Board start;
    int moves = 0;
};

/// Where a person stands on the climb.
struct Foothold {
    /// Nothing where their games are clearly longer than the lowest rung's.
    std::optional<Player> rung;
    /// How many games that is judged by. With none it goes by the person's method, and the means are 0.
    int games = 0;
    double mean_moves = 0;
    /// Of that rung, or else the lowest, on the same deals.
    double rung_mean_moves = 0;
};

/// Has every rung play the person's own deals, so that easy deals flatter nobody, and takes the nearest in moves.
[[nodiscard]] Foothold foothold_of(std::span<const SolvedDeal> games, MethodChoice own);

/// What a level takes, and what each rung of the climb makes of it.
struct LevelOdds {
    Level level{};
    /// Where `proved` is false, some of these are only the best known.
    Tally shortest{};
    bool proved = true;
    /// Of the rungs whose method fits the size.
    std::map<Player, PlayerRecord> rungs{};

    [[nodiscard]] int deals() const { return shortest.count(); }
};

inline constexpr int odds_deals = 500;

struct OddsPlan {
    Size size = classic_size;
    int deals = odds_deals;
    /// For each deal, on sizes that are not always exact.
    std::chrono::milliseconds budget{};
};

/// Over the same deals every time. Nothing if stopped.
[[nodiscard]] std::optional<LevelOdds> level_odds(Level level, const optimal::Solver& solver,
                                                  const std::stop_token& stop = {}, const OddsPlan& plan = {});

}  // namespace fifteen::coach
