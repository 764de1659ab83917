#pragma once

#include "common/view/app_canvas.hpp"
#include "common/view/transport_bar.hpp"
#include "features/review/review_session.hpp"

/// The parts of the Review screen. The session must have a game.
namespace fifteen::review {

struct View {
    AppCanvas& canvas;
    const ReviewSession& session;
    Commands<ReviewCommand>& out;
};

/// The player's board and the computer's, with their controls.
void draw_sides(const View& view, Rect area);
/// The splits, or the deal's cost by each method.
void draw_tables(const View& view, Rect area);
/// The move at the cursor, over the graph of the whole game.
void draw_timeline(const View& view, Rect area);
/// Takes the timeline's place during a retry.
void draw_retry(const View& view, Rect area);
void draw_moments(const View& view, Rect area);

/// A link as wide as its label, cut off the left of the row.
bool link_in_row(AppCanvas& canvas, std::string_view id, Rect& row, std::string_view label);

}  // namespace fifteen::review
