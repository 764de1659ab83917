#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/lesson_session.hpp"

namespace fifteen::learn {

/// The card beside the board: the open step's words, its answers, what the last move earned, and its buttons.
void draw_step_panel(AppCanvas& canvas, Rect area, const LessonSession& session, Commands<LessonCommand>& out);

}  // namespace fifteen::learn
