#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/lesson_session.hpp"

/// The steps that show computed data in place of a board.
namespace fifteen::learn {

void draw_step_chart(AppCanvas& canvas, Rect area, const StepSession& step);
void draw_step_search(AppCanvas& canvas, Rect area, const StepSession& step);

}  // namespace fifteen::learn
