#pragma once

#include "features/learn/lesson_session.hpp"
#include "toolkit/canvas.hpp"

/// The steps that show computed data in place of a board.
namespace fifteen::ui {

void draw_step_chart(Canvas& canvas, Rect area, const app::StepSession& step);
void draw_step_search(Canvas& canvas, Rect area, const app::StepSession& step);

}  // namespace fifteen::ui
