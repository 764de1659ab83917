#pragma once

#include "features/play/practice_session.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::play {

void draw_practice(Canvas& canvas, Rect page, const PracticeSession& session, Commands<PracticeCommand>& out);

}  // namespace fifteen::play
