#pragma once

#include <string_view>

#include "engine/coach/finding.hpp"
#include "engine/coach/outlook.hpp"
#include "engine/coach/plan.hpp"

namespace fifteen {

// The id of the lesson to turn to; empty where there is nothing to learn.

[[nodiscard]] std::string_view lesson_for(const coach::Phrase& phrase);
[[nodiscard]] std::string_view lesson_for(const coach::Reason& off_method, Size size);
[[nodiscard]] std::string_view lesson_for(const coach::GradedMove& move, Size size);
[[nodiscard]] std::string_view lesson_for(const coach::Moment& moment, const coach::Review& review);
[[nodiscard]] std::string_view lesson_for(const coach::Finding& finding);

}  // namespace fifteen
