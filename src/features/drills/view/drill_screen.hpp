#pragma once

#include "common/view/app_canvas.hpp"
#include "common/view/board_widget.hpp"
#include "features/drills/drill_session.hpp"

namespace fifteen::drills {

using DrillCommands = Commands<DrillCommand>;

void draw_drills(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);

// The parts that the screen's files share.
void draw_drill_picker(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_drill_comparison(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out);
void draw_drill_filters(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out);
/// The training's exercises, each with the reason for it; `current` may be null.
void draw_training_plan(AppCanvas& canvas, Rect area, const TrainingPlan& plan, const Exercise* current);
[[nodiscard]] BoardMarks drill_marks(const DrillCase& drill_case, const Board& board, OtherTiles others);
/// A pill with the attempt's mark, and its figures beside it.
void draw_attempt(AppCanvas& canvas, Rect row, const Attempt& attempt);

}  // namespace fifteen::drills
