#pragma once

#include "features/learn/lesson_session.hpp"
#include "engine/task/pattern.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

/// A pattern as a still board. Its dots are grey, and a blank that it leaves open is not drawn. Tiles at home are
/// green, unless they are among `lit`.
void pattern_picture(Canvas& canvas, Rect area, const training::Pattern& pattern, std::span<const Tile> lit = {});

/// A step's board, with its marks, and its instruments' readings below.
void draw_step_board(Canvas& canvas, Rect area, const app::StepSession& step, Commands<app::LessonCommand>& out);

}  // namespace fifteen::ui
