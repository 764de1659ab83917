#pragma once

#include "app/lesson_session.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_lesson(Canvas& canvas, Rect page, const app::LessonSession& session, Commands<app::LessonCommand>& out);

}  // namespace fifteen::ui
