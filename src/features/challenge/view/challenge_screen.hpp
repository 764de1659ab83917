#pragma once

#include "common/view/app_canvas.hpp"
#include "features/challenge/challenge_session.hpp"

namespace fifteen::challenge {

void draw_challenge(AppCanvas& canvas, Rect page, const ChallengeSession& session, Commands<ChallengeCommand>& out);

}  // namespace fifteen::challenge
