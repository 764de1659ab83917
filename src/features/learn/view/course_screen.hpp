#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/course_session.hpp"

namespace fifteen::learn {

void draw_course(AppCanvas& canvas, Rect page, const CourseSession& session, Commands<VisitorFate>& out);

}  // namespace fifteen::learn
