#pragma once

#include "engine/coach/habit_advice.hpp"
#include "i18n/words.hpp"

namespace fifteen {

/// Which line and which end, and why; empty once the line is under way.
[[nodiscard]] std::string choice_text(const Words& words, const coach::HabitAdvice& advice);
/// What steering gains; empty where all equally short paths are alike.
[[nodiscard]] std::string steering_text(const Words& words, const coach::HabitAdvice& advice);

}  // namespace fifteen
