#pragma once

#include "features/study/study_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_study(Canvas& canvas, Rect page, const app::StudySession& session, Commands<app::StudyCommand>& out);

}  // namespace fifteen::ui
