#pragma once

#include "records/card.hpp"

/// FSRS-6, the Free Spaced Repetition Scheduler, with its default parameters.
namespace fifteen {

enum class Rating { Again = 1, Hard, Good, Easy };

/// The memory after a review; `before` is empty at the first.
[[nodiscard]] Memory remember(const std::optional<Memory>& before, Rating rating, Timestamp now);
/// The chance of recall, from 0 to 1.
[[nodiscard]] double recall(const Memory& memory, Timestamp now);
/// Whole days, at least one, from the review until the chance of recall falls to 90%.
[[nodiscard]] std::chrono::days interval(const Memory& memory);
[[nodiscard]] inline Timestamp due(const Memory& memory) { return memory.reviewed + interval(memory); }

}  // namespace fifteen
