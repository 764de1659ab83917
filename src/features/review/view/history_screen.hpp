#pragma once

#include "common/view/app_canvas.hpp"
#include "features/review/history_session.hpp"

namespace fifteen::review {

void draw_history(AppCanvas& canvas, Rect page, const HistorySession& history, Commands<HistoryCommand>& out);

}  // namespace fifteen::review
