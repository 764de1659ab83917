#pragma once

#include "features/review/review_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {

void draw_review(Canvas& canvas, Rect page, const app::ReviewSession& session, Commands<app::ReviewCommand>& out);

}  // namespace fifteen::ui
