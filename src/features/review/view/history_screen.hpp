#pragma once

#include "features/review/history_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_history(Canvas& canvas, Rect page, const app::HistorySession& history, Commands<app::HistoryCommand>& out);

}  // namespace fifteen::ui
