#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/course_session.hpp"

namespace fifteen::learn {

void draw_course(AppCanvas& canvas, Rect page, const CourseSession& session, Requests& out);

}  // namespace fifteen::learn
