#pragma once

#include "common/view/app_canvas.hpp"
#include "features/analyse/analyse_session.hpp"

namespace fifteen::analyse {

void draw_analyse(AppCanvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out);

/// The text box or the list of files, whichever is open.
void draw_import_dialog(AppCanvas& canvas, const Importer& importer, std::string_view text_heading,
                        Commands<AnalyseCommand>& out);

}  // namespace fifteen::analyse
