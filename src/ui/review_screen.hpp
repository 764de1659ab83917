#pragma once

#include "app/review_session.hpp"
#include "ui/widgets.hpp"

namespace fifteen::ui {

void draw_review(Canvas& canvas, Rect page, const app::ReviewSession& session, Commands<app::ReviewCommand>& out);

}  // namespace fifteen::ui
