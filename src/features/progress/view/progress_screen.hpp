#pragma once

#include "features/progress/progress_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

using ProgressCommands = Commands<app::ProgressCommand>;

void draw_progress(Canvas& canvas, Rect page, const app::ProgressSession& progress, ProgressCommands& out);

/// Its second and third tabs.
void draw_mastery_map(Canvas& canvas, Rect page, std::span<const training::Mastery> skills, app::Requests& out);
void draw_progress_data(Canvas& canvas, Rect page, const app::ProgressSession& progress, ProgressCommands& out);

}  // namespace fifteen::ui
