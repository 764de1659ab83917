#pragma once

#include "engine/coach/plan.hpp"
#include "i18n/words.hpp"

namespace fifteen {

/// A whole SVG document, which also stands inside HTML. Tiles that need not move again are green, and `lit` yellow.
[[nodiscard]] std::string board_svg(const Board& board, const Board& goal, std::span<const Tile> lit = {});

struct StepSheet {
    /// The user's own text; empty for none.
    std::string name;
    Board start;
    Board goal;
    coach::Plan plan;
};

/// One HTML page for printing, which needs no other file: each phrase in words, its tiles, and the board after it.
[[nodiscard]] std::string sheet_html(const Words& words, const StepSheet& sheet);

}  // namespace fifteen
