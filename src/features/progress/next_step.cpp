#include "features/progress/next_step.hpp"

#include <algorithm>

namespace fifteen::progress {
namespace {

using coach::Player;

/// One slip a game is no habit to mend.
constexpr double least_loss_to_mend = 4;

constexpr auto topic_rows = std::to_array<ClimbTopic>({
    {Player::Basic, MethodId::Basic, "whole-solve", Drill::Pair34, MSG("Keep to the first lessons"),
     MSG("Bring each tile straight home, and end each line with a pair: park, bring, turn in.")},
    {Player::Nearer, MethodId::Beginner, "nearer-setup", Drill::NearerSetUp, MSG("Park the nearer tile"),
     MSG("Either tile of a pair can be parked. Count the steps, and take the one with fewer.")},
    {Player::Single, MethodId::Single, "short-ways", Drill::OneTile, MSG("Find the short way through a stage"),
     MSG("Before you move, look for the route that spares the blank a walk.")},
    {Player::Habits, MethodId::Free, "either-line", Drill::EitherLine, MSG("Choose the nearer line"),
     MSG("Build the top row or the left column, whichever is nearer home.")},
    {Player::Habits, MethodId::Free, "either-end", Drill::EitherEnd, MSG("Start from the nearer end"),
     MSG("Start each line from the end whose tile is nearer its home.")},
    {Player::Habits, MethodId::Free, "steer", Drill::Steer, MSG("Steer the next tiles"),
     MSG("Of equally short ways, take the one that brings the next tiles nearer.")},
    {Player::TwoHabits, MethodId::Free, "hooks", Drill::Hooks, MSG("Hook two tiles together"),
     MSG("Put a tile behind its neighbour, and one walk of the blank moves both.")},
    {Player::TwoHabits, MethodId::Free, "two-at-a-time", Drill::TwoTiles, MSG("Bring two tiles home at once"),
     MSG("Keep the three habits, and bring two tiles home together.")},
    {Player::Rows, MethodId::Rows, "whole-row", Drill::Trains, MSG("Run a whole row in as a train"),
     MSG("Hook the row’s tiles one behind another, and take them home together.")},
    {std::nullopt, MethodId::Rows, "bottom-box", Drill::BottomBox, MSG("Solve the bottom rows as one box"),
     MSG("Plan the last two rows together, not column by column.")},
});

auto height_of(MethodChoice method) { return std::ranges::find(coach::climb, coach::rung_taught_by(method)); }

bool is_steady(Drill drill, std::span<const Mastery> skills) {
    return std::ranges::any_of(
        skills, [&](const Mastery& each) { return each.skill.drill == drill && each.standing >= Standing::Steady; });
}

}  // namespace

std::span<const ClimbTopic> climb_topics() { return topic_rows; }

NextStep next_step(const Learner& learner) {
    if (learner.foothold.games == 0) return learner.level;
    const auto next = coach::rung_after(learner.foothold.rung);
    // Par under a method far above the player's rung says nothing of what they can mend today.
    const bool par_in_reach = !next || height_of(learner.method) <= std::ranges::find(coach::climb, *next);
    if (par_in_reach && !learner.weaknesses.empty() &&
        learner.weaknesses.front().moves_over_par >= std::max(least_loss_to_mend, learner.gain))
        return learner.weaknesses.front();

    for (const ClimbTopic& topic : topic_rows) {
        if (topic.rung != next) continue;
        if (!learner.finished_lessons.contains(topic.lesson)) return TakeLesson{&topic};
        if (!learner.method.own() && height_of(learner.method) < height_of({topic.method}))
            return ChangeMethod{topic.method};
        if (!is_steady(topic.drill, learner.mastery)) return TakeDrill{&topic};
    }
    return learner.level;
}

}  // namespace fifteen::progress
