#pragma once

#include "app/course_session.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_course(Canvas& canvas, Rect page, const app::CourseSession& session, Commands<app::CourseCommand>& out);

}  // namespace fifteen::ui
