#pragma once

#include "app/history.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_history(Canvas& canvas, Rect page, const app::HistorySession& history, Commands<app::HistoryCommand>& out);

}  // namespace fifteen::ui
