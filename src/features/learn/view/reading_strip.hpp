#pragma once

#include <optional>

#include "common/view/app_canvas.hpp"
#include "features/learn/instruments.hpp"

namespace fifteen::learn {

inline constexpr float reading_strip_height = 104;

/// The tiles in one line, in reading order, with an arc over those that the last move jumped.
void draw_reading_strip(AppCanvas& canvas, Rect area, const Board& board, const std::optional<Jump>& jump);

}  // namespace fifteen::learn
