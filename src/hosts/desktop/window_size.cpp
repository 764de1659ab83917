#include "hosts/desktop/window_size.hpp"

#include <algorithm>

namespace fifteen::desktop {

WindowSizes window_sizes(std::optional<WindowSize> remembered, WindowSize room) {
    constexpr WindowSize usual{1280, 800, 100};
    constexpr WindowSize smallest{360, 360, 100};
    const auto fitted = [&](WindowSize size) {
        const int now = room.density.value_or(100);
        const int then = size.density.value_or(now);
        return WindowSize{std::min(size.width * now / then, room.width),
                          std::min(size.height * now / then, room.height), now};
    };
    const WindowSize least = fitted(smallest);
    const WindowSize wanted = fitted(remembered.value_or(usual));
    return {{std::max(wanted.width, least.width), std::max(wanted.height, least.height), least.density}, least};
}

}  // namespace fifteen::desktop
