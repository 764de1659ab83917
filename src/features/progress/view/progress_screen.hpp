#pragma once

#include "features/progress/progress_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::progress {

using ProgressCommands = Commands<ProgressCommand>;

void draw_progress(Canvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out);

/// Its second and third tabs.
void draw_mastery_map(Canvas& canvas, Rect page, std::span<const Mastery> skills, Requests& out);
void draw_progress_data(Canvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out);

}  // namespace fifteen::progress
