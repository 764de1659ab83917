#pragma once

#include "features/speed/speed_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_speed(Canvas& canvas, Rect page, const app::SpeedSession& session, Commands<app::SpeedCommand>& out);

}  // namespace fifteen::ui
