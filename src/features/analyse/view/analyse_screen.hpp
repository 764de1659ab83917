#pragma once

#include "features/analyse/analyse_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::analyse {

void draw_analyse(Canvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out);

/// The text box or the list of files, whichever is open.
void draw_import_dialog(Canvas& canvas, const Importer& importer, std::string_view text_heading,
                        Commands<AnalyseCommand>& out);

}  // namespace fifteen::analyse
