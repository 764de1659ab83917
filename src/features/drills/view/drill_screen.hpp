#pragma once

#include "common/view/app_canvas.hpp"
#include "features/drills/drill_session.hpp"

namespace fifteen::drills {

using DrillCommands = Commands<DrillCommand>;

void draw_drills(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);

// Its pages.
void draw_drill_picker(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_case_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_miss_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_summary_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_browser_page(AppCanvas& canvas, Rect page, const CaseBrowser& browser, DrillCommands& out);

/// Of the button that leaves a case which has ended.
[[nodiscard]] Label onward_label(const DrillSession& session);

}  // namespace fifteen::drills
