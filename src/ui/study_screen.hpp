#pragma once

#include "app/study_session.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_study(Canvas& canvas, Rect page, const app::StudySession& session, Commands<app::StudyCommand>& out);

}  // namespace fifteen::ui
