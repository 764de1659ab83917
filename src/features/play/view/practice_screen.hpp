#pragma once

#include "common/view/app_canvas.hpp"
#include "features/play/practice_session.hpp"

namespace fifteen::play {

void draw_practice(AppCanvas& canvas, Rect page, const PracticeSession& session, Commands<PracticeCommand>& out);

}  // namespace fifteen::play
