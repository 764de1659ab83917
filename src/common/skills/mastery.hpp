#pragma once

#include <span>
#include <vector>

#include "common/skills/drill_table.hpp"
#include "common/skills/fsrs.hpp"
#include "records/summary.hpp"

namespace fifteen {

/// The grade that the schedule gets, from moves over par and hints used.
[[nodiscard]] Rating rating_of(const Attempt& attempt);

enum class Standing { Untried, Learning, Steady, Mastered };
inline constexpr auto standing_names = named<Standing>("untried", "learning", "steady", "mastered");

[[nodiscard]] std::string standing_name(const Words& words, Standing standing);

struct Mastery {
    Skill skill;
    Standing standing = Standing::Untried;
    /// All first tries; then the last few of them, and how many of those met par with no hint.
    int attempts = 0;
    int recent = 0;
    int recent_at_par = 0;
    std::optional<Memory> memory{};
};

/// Every drill's families, in the order of `drill_table`.
[[nodiscard]] std::vector<Skill> all_skills();
/// An entry for each of `all_skills()`. Attempts come oldest first; a skill's schedule is worked out from them alone.
/// Those that were held to another method's par are left out.
[[nodiscard]] std::vector<Mastery> mastery(std::span<const Attempt> attempts, MethodChoice own);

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
[[nodiscard]] std::vector<Weakness> weaknesses(std::span<const Summary> games);

}  // namespace fifteen
