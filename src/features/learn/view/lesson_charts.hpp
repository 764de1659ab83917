#pragma once

#include "features/learn/lesson_session.hpp"
#include "toolkit/canvas.hpp"

/// The steps that show computed data in place of a board.
namespace fifteen::learn {

void draw_step_chart(Canvas& canvas, Rect area, const StepSession& step);
void draw_step_search(Canvas& canvas, Rect area, const StepSession& step);

}  // namespace fifteen::learn
