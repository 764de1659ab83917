#pragma once

#include <string_view>
#include <vector>

#include "features/learn/script/lesson.hpp"

/// The rule that the course uses nothing before it has taught it.
namespace fifteen::learn {

[[nodiscard]] std::vector<const Prose*> texts_of_step(const Step& step);

/// Whether the course's lesson of that id comes after this one.
[[nodiscard]] bool is_taught_later(std::string_view lesson_id, const Lesson& lesson);

/// A problem for each term of the glossary that a text, in any language, uses before the step that teaches it. The
/// lesson's title and summary may name what the lesson itself teaches.
[[nodiscard]] std::vector<ScriptProblem> early_terms(const Lesson& lesson);

}  // namespace fifteen::learn
