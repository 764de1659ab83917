#pragma once

#include "features/study/study_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::study {

void draw_study(Canvas& canvas, Rect page, const StudySession& session, Commands<StudyCommand>& out);

}  // namespace fifteen::study
