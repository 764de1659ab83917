#pragma once

#include "records/game.hpp"

namespace fifteen::coach {

struct LevelRules {
    /// The length of the random walk from the solved board; nothing where the deal is uniform over solvable boards.
    std::optional<int> walk;
    /// The limit, in hundredths of the shortest length.
    int limit_percent = 100;
};

/// The same on every size.
[[nodiscard]] LevelRules level_rules(Level level);

/// The most moves that win: the shortest length times the level's factor, rounded up.
[[nodiscard]] int move_limit(Level level, int shortest);
/// The length that gave that limit.
[[nodiscard]] int length_behind(Level level, int limit);

/// A board nearer to solved than this is dealt again.
[[nodiscard]] int least_deal_distance(Size size);

/// The same on every machine and in every release. It needs no table and takes microseconds, so any thread may deal.
[[nodiscard]] Board deal(Level level, Seed seed, Size size = classic_size);

/// The seed of the n-th deal in a seed's endless series; the 0th is the seed itself. So every deal of a series can be
/// dealt again from a seed of its own.
[[nodiscard]] Seed nth_seed(Seed series, std::int64_t n);

/// The day's digits, such as 20250131.
[[nodiscard]] Seed daily_seed(Date date);
inline constexpr Level daily_level = Level::Hard;

}  // namespace fifteen::coach
