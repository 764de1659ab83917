#pragma once

#include "common/requests.hpp"
#include "common/session.hpp"
#include "common/view/app_canvas.hpp"

namespace fifteen::settings {

void draw_settings(AppCanvas& canvas, Rect page, const Session& session, Requests& out);

}  // namespace fifteen::settings
