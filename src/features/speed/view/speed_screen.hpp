#pragma once

#include "common/view/app_canvas.hpp"
#include "features/speed/speed_session.hpp"

namespace fifteen::speed {

void draw_speed(AppCanvas& canvas, Rect page, const SpeedSession& session, Commands<SpeedCommand>& out);

}  // namespace fifteen::speed
