#pragma once

#include "features/learn/course_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_course(Canvas& canvas, Rect page, const app::CourseSession& session, Commands<app::CourseCommand>& out);

}  // namespace fifteen::ui
