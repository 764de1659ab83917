#pragma once

#include "engine/task/pattern.hpp"
#include "features/learn/lesson_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::learn {

/// A pattern as a still board. Its dots are grey, and a blank that it leaves open is not drawn. Tiles at home are
/// green, unless they are among `lit`.
void pattern_picture(Canvas& canvas, Rect area, const Pattern& pattern, std::span<const Tile> lit = {});

/// A step's board, with its marks, and its instruments' readings below.
void draw_step_board(Canvas& canvas, Rect area, const StepSession& step, Commands<LessonCommand>& out);

}  // namespace fifteen::learn
