#pragma once

#include "features/challenge/challenge_session.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::challenge {

void draw_challenge(Canvas& canvas, Rect page, const ChallengeSession& session, Commands<ChallengeCommand>& out);

}  // namespace fifteen::challenge
