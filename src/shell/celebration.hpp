#pragma once

#include "common/requests.hpp"

namespace fifteen {

class AppCanvas;

struct Celebration {
    Celebrate news;
    /// By the steady clock.
    Duration since{};
};

/// A burst over the whole window, unless motion is reduced.
void draw_confetti(AppCanvas& canvas, const Celebration& celebration);

}  // namespace fifteen
