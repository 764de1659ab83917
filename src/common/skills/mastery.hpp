#pragma once

#include <span>
#include <vector>

#include "records/attempt.hpp"
#include "common/skills/fsrs.hpp"

namespace fifteen::coach {
struct Summary;
}

namespace fifteen::training {

/// The grade that the schedule gets, from moves over par and hints used.
[[nodiscard]] Rating rating_of(const Attempt& attempt);

enum class Standing { Untried, Learning, Steady, Mastered };
inline constexpr auto standing_names = named<Standing>("untried", "learning", "steady", "mastered");

struct Mastery {
    Skill skill;
    Standing standing = Standing::Untried;
    /// All first tries; then the last few of them, and how many of those met par with no hint.
    int attempts = 0;
    int recent = 0;
    int recent_at_par = 0;
    std::optional<Memory> memory{};
};

/// Every drill's families, in the order of the two enums.
[[nodiscard]] std::vector<Skill> all_skills();
/// An entry for each of `all_skills()`. Attempts come oldest first; a skill's schedule is worked out from them alone.
[[nodiscard]] std::vector<Mastery> mastery(std::span<const Attempt> attempts);

/// Moves lost on the stages that one drill trains.
struct Weakness {
    Drill drill = Drill::Pair34;
    /// Means over the recent games that had such a stage.
    double moves_over_par = 0;
    int games = 0;
};

/// How many of the latest games `weaknesses` looks at.
inline constexpr int recent_games = 10;

/// Worst first, from the latest of the games, which come oldest first. Empty for flawless play.
[[nodiscard]] std::vector<Weakness> weaknesses(std::span<const coach::Summary> games);

}  // namespace fifteen::training
