#pragma once

#include "common/requests.hpp"
#include "common/words/step_sheet.hpp"

namespace fifteen {

[[nodiscard]] inline SaveFile save_sheet(const Words& words, StepSheet sheet) {
    return {"fifteen-steps", ".html", [words, sheet = std::move(sheet)] { return sheet_html(words, sheet); }};
}

[[nodiscard]] inline SaveFile save_picture(const Board& board, const Board& goal) {
    return {"fifteen-board", ".svg", [=] { return board_svg(board, goal); }};
}

}  // namespace fifteen
