#pragma once

#include <variant>

#include "common/skills/mastery.hpp"
#include "records/card.hpp"

namespace fifteen::drills {

/// Why the trainer chose an exercise. A `Weakness` is one of the reasons too.
struct MomentsDue {
    /// What they cost in their games, together.
    int loss = 0;
};
struct SkillDue {
    int days_since = 0;
    double recall = 0;
};
struct OftenMissed {
    int at_par = 0;
    int of = 0;
};
struct NotTriedYet {};
struct LongestUnpractised {};
using WhyChosen = std::variant<Weakness, MomentsDue, SkillDue, OftenMissed, NotTriedYet, LongestUnpractised>;

/// A run of cases of one drill: fresh ones, or the player's own cards.
struct Exercise {
    DrillChoice choice;
    int cases = 0;
    WhyChosen why;
    /// None, or one for each case.
    std::vector<Card> cards{};
};

struct TrainingPlan {
    /// In the order of play.
    std::vector<Exercise> exercises;
    /// At the player's own pace.
    Duration time{};

    [[nodiscard]] int cases() const;
};

inline constexpr Duration training_time = std::chrono::minutes{5};

[[nodiscard]] bool is_due(const Card& card, Timestamp now);

/// About `training_time` of what is due and what is weakest; never empty. Attempts come oldest first, weaknesses worst
/// first. It builds no table and searches nothing.
[[nodiscard]] TrainingPlan plan_training(std::span<const Attempt> attempts, std::span<const Card> cards,
                                         std::span<const Weakness> weak, MethodChoice own, Timestamp now);

}  // namespace fifteen::drills
