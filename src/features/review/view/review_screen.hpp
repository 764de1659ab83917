#pragma once

#include "common/view/app_canvas.hpp"
#include "features/review/review_session.hpp"

namespace fifteen::review {

void draw_review(AppCanvas& canvas, Rect page, const ReviewSession& session, Commands<ReviewCommand>& out);

}  // namespace fifteen::review
