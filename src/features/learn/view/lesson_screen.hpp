#pragma once

#include "features/learn/lesson_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_lesson(Canvas& canvas, Rect page, const app::LessonSession& session, Commands<app::LessonCommand>& out);

}  // namespace fifteen::ui
