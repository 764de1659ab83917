#pragma once

#include <optional>

#include "common/settings.hpp"

namespace fifteen::desktop {

struct WindowSizes {
    WindowSize opening;
    WindowSize least;
};

/// The remembered size or else the usual one, at the density of `room` and never larger than it.
[[nodiscard]] WindowSizes window_sizes(std::optional<WindowSize> remembered, WindowSize room);

}  // namespace fifteen::desktop
