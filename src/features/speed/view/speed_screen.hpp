#pragma once

#include "features/speed/speed_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::speed {

void draw_speed(Canvas& canvas, Rect page, const SpeedSession& session, Commands<SpeedCommand>& out);

}  // namespace fifteen::speed
