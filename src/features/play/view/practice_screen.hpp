#pragma once

#include "features/play/practice_session.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::ui {

void draw_practice(Canvas& canvas, Rect page, const app::PracticeSession& session,
                   app::Commands<app::PracticeCommand>& out);

}  // namespace fifteen::ui
