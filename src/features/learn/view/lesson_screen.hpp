#pragma once

#include "features/learn/lesson_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::learn {

void draw_lesson(Canvas& canvas, Rect page, const LessonSession& session, Commands<LessonCommand>& out);

}  // namespace fifteen::learn
