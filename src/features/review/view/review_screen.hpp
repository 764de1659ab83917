#pragma once

#include "features/review/review_session.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::review {

void draw_review(Canvas& canvas, Rect page, const ReviewSession& session, Commands<ReviewCommand>& out);

}  // namespace fifteen::review
