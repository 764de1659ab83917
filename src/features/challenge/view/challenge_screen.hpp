#pragma once

#include "features/challenge/challenge_session.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::ui {

void draw_challenge(Canvas& canvas, Rect page, const app::ChallengeSession& session,
                    app::Commands<app::ChallengeCommand>& out);

}  // namespace fifteen::ui
