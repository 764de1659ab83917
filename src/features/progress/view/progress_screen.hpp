#pragma once

#include "common/view/app_canvas.hpp"
#include "features/progress/progress_session.hpp"

namespace fifteen::progress {

using ProgressCommands = Commands<ProgressCommand>;

void draw_progress(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out);

/// The player's rung, and the one thing to do now.
void draw_ladder_cards(AppCanvas& canvas, Rect area, const ProgressSession& progress, Requests& out);
/// Its last two tabs.
void draw_mastery_map(AppCanvas& canvas, Rect page, std::span<const Mastery> skills, Requests& out);
void draw_progress_data(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out);

}  // namespace fifteen::progress
