#pragma once

#include "common/view/app_canvas.hpp"
#include "features/speed/speed_session.hpp"

namespace fifteen::speed {

void draw_speed(AppCanvas& canvas, Rect page, const SpeedSession& session, Commands<SpeedCommand>& out);

/// A dialog of the latest solves. True once it is to close.
bool draw_times_chart(AppCanvas& canvas, const SpeedSession& session);

}  // namespace fifteen::speed
