#pragma once

#include "common/requests.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::settings {

void draw_settings(Canvas& canvas, Rect page, Requests& out);

}  // namespace fifteen::settings
