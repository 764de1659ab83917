#pragma once

#include <span>

#include "engine/coach/plan.hpp"
#include "features/learn/script/lesson.hpp"

/// What the coach's plans and the methods say of a lesson's task. All of it reads the methods' tables.
namespace fifteen::learn {

/// A way to the task's goal in phrases: by the task's method, by the simplest method that has the goal as one stage, or
/// line by line. Empty where no phrase would say more than the goal does, or none that the chapter has words for.
[[nodiscard]] coach::Plan plan_for(Chapter chapter, const Task& task, const Board& from, const Path& path);

/// Whether the phrase takes one tile to a cell that only the task gives a meaning, so that it has no sentence.
[[nodiscard]] bool is_bare_trip(const coach::Phrase& phrase);

/// Whether the goal asks for more than the first stage of the task's method.
[[nodiscard]] bool spans_stages(const Task& task);

/// Whether the task's method leaves choices that differ in length, as the first chapter's words do.
[[nodiscard]] bool has_taught_par(const Task& task);
/// Then par is the most that those words can take. Each stage counts from the board on which these moves, which must
/// meet the goal, come to it; so whoever follows the words makes par.
[[nodiscard]] int taught_par(const Task& task, std::span<const Tile> moves);

/// Whether some way of following the task's method comes upon a trap or any part of its escape.
[[nodiscard]] bool may_meet_trap(const Task& task);

}  // namespace fifteen::learn
