#pragma once

#include "features/learn/course_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::learn {

void draw_course(Canvas& canvas, Rect page, const CourseSession& session, Commands<CourseCommand>& out);

}  // namespace fifteen::learn
