#pragma once

#include "engine/coach/plan.hpp"
#include "features/learn/script/figures.hpp"

namespace fifteen::learn {

/// A step made definite: its board, and all that the runner must know to judge the player.
struct StepCase {
    /// With its par, if the step is a task.
    Task task;
    /// A task's solution within par, a demonstration's moves, or the path that a search will find.
    Path path{};
    /// That path in phrases, where it has any.
    coach::Plan plan{};
    Path arrows{};
    /// The right numbers, tiles' numbers, or choices counted from 0.
    std::vector<std::int64_t> right{};
};

/// The seed matters only to a random step, which deals another board than `last` if it can. Success proves the step
/// sound on that board.
[[nodiscard]] Worked<StepCase> make_case(const Lesson& lesson, const Step& step, Seed seed, const Figures& figures,
                                         const std::stop_token& stop = {}, const std::optional<Board>& last = {});

}  // namespace fifteen::learn
