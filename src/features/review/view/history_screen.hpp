#pragma once

#include "features/review/history_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::review {

void draw_history(Canvas& canvas, Rect page, const HistorySession& history, Commands<HistoryCommand>& out);

}  // namespace fifteen::review
