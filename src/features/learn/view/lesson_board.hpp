#pragma once

#include "common/view/app_canvas.hpp"
#include "features/learn/lesson_session.hpp"
#include "puzzle/pattern.hpp"

namespace fifteen::learn {

/// A pattern as a still board. Tiles at home are green, unless they are among `lit`.
void thumbnail(AppCanvas& canvas, Rect area, const Pattern& pattern, std::span<const Tile> lit = {});

inline constexpr float readings_height = 76;

/// A step's board, with its marks. Returns the room that it leaves below for the readings.
Rect draw_step_board(AppCanvas& canvas, Rect area, const StepSession& step, Commands<LessonCommand>& out);
/// The moves, and what the step's instruments read.
void draw_step_readings(AppCanvas& canvas, Rect area, const StepSession& step);

}  // namespace fifteen::learn
