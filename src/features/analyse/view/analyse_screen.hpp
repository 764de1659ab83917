#pragma once

#include "common/view/app_canvas.hpp"
#include "features/analyse/analyse_session.hpp"

namespace fifteen::analyse {

void draw_analyse(AppCanvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out);

/// A row for each variation, under the one that it forks from; it scrolls.
void draw_variation_tree(AppCanvas& canvas, Rect area, const AnalyseSession& session, Commands<AnalyseCommand>& out);
/// That tree with the means to name and prune it, and the saved analyses.
void draw_variations_panel(AppCanvas& canvas, Rect column, const AnalyseSession& session,
                           Commands<AnalyseCommand>& out);

/// One phrase at a time, large, for someone with a real puzzle in hand.
void draw_follow_along(AppCanvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out);
/// The buttons for that view, the step sheet and the board's picture.
void draw_take_away(AppCanvas& canvas, Rect row, const AnalyseSession& session, Commands<AnalyseCommand>& out);

/// The text box or the list of files, whichever is open.
void draw_import_dialog(AppCanvas& canvas, const Importer& importer, std::string_view text_heading,
                        Commands<AnalyseCommand>& out);

}  // namespace fifteen::analyse
