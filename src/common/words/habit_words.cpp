#include "common/words/habit_words.hpp"

#include "common/words/coach_words.hpp"

namespace fifteen {
namespace {

std::string line_choice_text(const Words& words, const coach::HabitAdvice& advice) {
    const bool row = advice.course.line == method::Line::Row;
    const std::string tiles = tile_list(words, advice.line->tiles);
    const std::string steps = words.decimal(advice.line->steps);
    const std::string other_steps = words.decimal(advice.line->other_steps);
    if (steps == other_steps)
        return words(row ? MSG("Both lines are about as near home, so take the row {0}.")
                         : MSG("Both lines are about as near home, so take the column {0}."),
                     tiles);
    return words(row ? MSG("Take the row: {0} are {1} steps from home on average, the column’s tiles {2}.")
                     : MSG("Take the column: {0} are {1} steps from home on average, the row’s tiles {2}."),
                 tiles, steps, other_steps);
}

std::string end_choice_text(const Words& words, const coach::HabitAdvice::EndChoice& end) {
    if (end.steps == end.other_steps) return words(MSG("Both ends are as near, so start from {0}."), end.tile);
    return words(MSG("Start from {0}: it needs {1} {1:step|steps} to get home, and {2} needs {3}."), end.tile,
                 end.steps, end.other, end.other_steps);
}

}  // namespace

std::string choice_text(const Words& words, const coach::HabitAdvice& advice) {
    std::string text = advice.line ? line_choice_text(words, advice) : "";
    if (advice.end) text += (text.empty() ? "" : " ") + end_choice_text(words, *advice.end);
    return text;
}

std::string steering_text(const Words& words, const coach::HabitAdvice& advice) {
    if (!advice.steering) return {};
    return words(MSG("Steer: of the equally short ways, this one leaves {0} nearer home."),
                 tile_list(words, advice.steering->tiles));
}

}  // namespace fifteen
