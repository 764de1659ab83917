#pragma once

#include "common/requests.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::ui {

void draw_settings(Canvas& canvas, Rect page, app::Requests& out);

/// True when it is asked to close.
bool shortcuts_dialog(Canvas& canvas);

}  // namespace fifteen::ui
