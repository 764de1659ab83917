#pragma once

#include "common/view/app_canvas.hpp"
#include "features/study/study_session.hpp"

namespace fifteen::study {

void draw_study(AppCanvas& canvas, Rect page, const StudySession& session, Commands<StudyCommand>& out);

}  // namespace fifteen::study
