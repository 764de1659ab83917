#pragma once

#include "app/speed_session.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_speed(Canvas& canvas, Rect page, const app::SpeedSession& session, Commands<app::SpeedCommand>& out);

}  // namespace fifteen::ui
