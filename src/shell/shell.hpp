#pragma once

#include "shell/app.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen {

/// Draws the sidebar and the open page, then applies what they ask for. True if they asked for anything.
bool draw_shell(Canvas& canvas, App& app);

}  // namespace fifteen
