#include "toolkit/display.hpp"

#include <cmath>

#include "toolkit/theme.hpp"

namespace fifteen {
namespace {

/// In steps, so that dragging the window's edge doesn't rebuild the fonts at every pixel.
float stepped(float scale) { return std::clamp(std::floor(scale * 20 + 0.001F) / 20, 0.4F, 4.0F); }

}  // namespace

Scaling scaling_for(const Display& display) {
    constexpr Point full_window{1280, 800};
    constexpr float least_legible = 0.7F;
    constexpr Point least_phone{360, 280};
    constexpr float least_tablet = 620;
    constexpr float least_target = 44;

    const Point pixels{static_cast<float>(display.width), static_cast<float>(display.height)};
    const float density = display.density > 0 ? std::clamp(display.density, 0.25F, 6.0F) : 1;
    const float fit = std::min(pixels.x / full_window.x, pixels.y / full_window.y);
    if (display.pointer == PointerKind::Mouse && fit >= least_legible * density) return {stepped(fit), stepped(fit)};

    const Point size = pixels * (1 / density);
    const float shrunk = std::min({1.0F, size.x / least_phone.x, size.y / least_phone.y});
    const float grown = std::max(1.0F, std::min(size.x, size.y) / least_tablet);
    const float type = stepped(shrunk * grown) * density;
    return {type * least_target / button_height, type, true};
}

}  // namespace fifteen
