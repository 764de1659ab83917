#pragma once

#include "common/view/game_panels.hpp"
#include "features/play/practice_session.hpp"

/// The parts of the practice screen. Each of its two views has a board, a strip under it and a panel.
namespace fifteen::play {

struct PracticeView {
    AppCanvas& canvas;
    const PracticeSession& session;
    Commands<PracticeCommand>& out;
    BoardCommands& moves;
};

void draw_guide_board(const PracticeView& view, Rect board, Rect strip);
void draw_guide_panel(const PracticeView& view, Rect panel);
void draw_costs_board(const PracticeView& view, Rect board, Rect strip);
void draw_costs_panel(const PracticeView& view, Rect panel);
/// In the panel's place.
void draw_practice_options(const PracticeView& view, Rect panel);

/// Review and a new deal, side by side.
void draw_solved_buttons(const PracticeView& view, Rect row);

}  // namespace fifteen::play
