#pragma once

#include <set>
#include <variant>

#include "common/skills/mastery.hpp"
#include "engine/coach/climb.hpp"

namespace fifteen::progress {

/// One thing that a rung takes, with where it is taught and practised.
struct ClimbTopic {
    /// Nothing for what lies beyond the top.
    std::optional<coach::Player> rung;
    /// The method under which the coach's hints show it.
    MethodId method;
    std::string_view lesson;
    Drill drill;
    Message<> title;
    Message<> gist;
};

/// In the order of learning.
[[nodiscard]] std::span<const ClimbTopic> climb_topics();

struct TakeLesson {
    const ClimbTopic* topic;
};
struct ChangeMethod {
    MethodId method;
};
struct TakeDrill {
    const ClimbTopic* topic;
};
struct StartCourse {};
/// The one thing to do now: learn to solve, mend a stage, learn for the next rung, or play at that level.
using NextStep = std::variant<StartCourse, Weakness, TakeLesson, ChangeMethod, TakeDrill, Level>;

struct Learner {
    coach::Foothold foothold;
    MethodChoice method;
    /// The level that they play at.
    Level level = Level::Easy;
    std::set<std::string_view> finished_lessons{};
    std::span<const Weakness> weaknesses{};
    std::span<const Mastery> mastery{};
    /// The moves a game that the next rung saves over theirs.
    double gain = 0;
};

/// A stage that loses more than the next rung would save comes first. Then each of that rung's topics in turn: its
/// lesson, its method, and its drill until that is steady.
[[nodiscard]] NextStep next_step(const Learner& learner);

}  // namespace fifteen::progress
