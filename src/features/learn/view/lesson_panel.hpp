#pragma once

#include "features/learn/lesson_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

/// The card beside the board: the open step's words, its answers, what the last move earned, and its buttons.
void draw_step_panel(Canvas& canvas, Rect area, const app::LessonSession& session, Commands<app::LessonCommand>& out);

}  // namespace fifteen::ui
