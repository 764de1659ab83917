#pragma once

#include <span>

#include "records/summary.hpp"
#include "store/records.hpp"

namespace fifteen::progress {

/// Means over runs of consecutive games: one value for each of `Trends::times`, missing where no game has the figure.
struct Trend {
    std::vector<std::optional<double>> values;
    /// Over all the games.
    std::optional<double> mean;
};

struct StageTrend {
    Group group;
    Trend over_par;
};

/// How play on one size of board has changed.
struct Trends {
    int games = 0;
    int games_a_point = 1;
    /// When each run's last game was started.
    std::vector<Timestamp> times;
    /// Of finished games. A stage done under par, by a shortcut, counts as 0 over.
    Trend over_par;
    Trend slips;
    Trend ratio_to_shortest;
    /// Of finished games that were dealt at a level, in a challenge or not.
    Trend moves;
    Trend limit;
    /// Of each stage that was completed, in finished games or not, in the order of their tiles.
    std::vector<StageTrend> stages;
};

inline constexpr int most_trend_points = 40;

/// The games are reviewed ones of one size, oldest first.
[[nodiscard]] Trends trends_of(std::span<const store::GameEntry> games);

}  // namespace fifteen::progress
