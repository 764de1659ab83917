#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/lesson_session.hpp"

namespace fifteen::learn {

void draw_lesson(AppCanvas& canvas, Rect page, const LessonSession& session, Commands<LessonCommand>& out);

}  // namespace fifteen::learn
