#pragma once

#include "toolkit/canvas.hpp"

namespace fifteen {

/// True when it is asked to close.
bool shortcuts_dialog(Canvas& canvas);

}  // namespace fifteen
