#pragma once

#include "common/view/app_canvas.hpp"
#include "shell/app.hpp"

namespace fifteen {

/// Draws the sidebar and the open page, then applies what they ask for. True if they asked for anything.
bool draw_shell(AppCanvas& canvas, App& app);

}  // namespace fifteen
