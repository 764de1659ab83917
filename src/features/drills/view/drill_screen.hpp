#pragma once

#include "features/drills/drill_session.hpp"
#include "common/view/board_widget.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

using DrillCommands = Commands<app::DrillCommand>;

void draw_drills(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out);

// The parts that the screen's files share.
void draw_drill_picker(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out);
void draw_drill_comparison(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out);
void draw_drill_filters(Canvas& canvas, Rect area, const app::DrillSession& session, DrillCommands& out);
/// The training's exercises, each with the reason for it; `current` may be null.
void draw_training_plan(Canvas& canvas, Rect area, const training::TrainingPlan& plan,
                        const training::Exercise* current);
[[nodiscard]] BoardMarks drill_marks(const training::DrillCase& drill_case, const Board& board, app::OtherTiles others);
/// A pill with the attempt's mark, and its figures beside it.
void draw_attempt(Canvas& canvas, Rect row, const training::Attempt& attempt);

}  // namespace fifteen::ui
