#pragma once

#include "features/analyse/analyse_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_analyse(Canvas& canvas, Rect page, const app::AnalyseSession& session, Commands<app::AnalyseCommand>& out);

/// The text box or the list of files, whichever is open.
void draw_import_dialog(Canvas& canvas, const app::Importer& importer, std::string_view text_heading,
                        Commands<app::AnalyseCommand>& out);

}  // namespace fifteen::ui
