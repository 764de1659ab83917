#include "shell/celebration.hpp"

#include <cmath>

#include "common/view/app_canvas.hpp"

namespace fifteen {

void draw_confetti(AppCanvas& canvas, const Celebration& celebration) {
    constexpr float seconds_in_the_air = 2.6F;
    constexpr int pieces = 110;
    const float seconds = static_cast<float>((canvas.now - celebration.since).count()) / 1000;
    if (canvas.settings.motion == Motion::Off || seconds >= seconds_in_the_air) return;

    // The same seed in every frame gives each piece its own flight, with nothing to remember.
    Random random(Seed{15});
    const auto between = [&](float least, float most) {
        return std::lerp(least, most, static_cast<float>(random.below(1000)) / 1000);
    };
    const Rect window = canvas.window();
    const float thrown = 1 - std::exp(-3 * seconds);
    for (int i = 0; i < pieces; ++i) {
        const Point reach{between(-0.5F, 0.5F) * window.w, between(-0.62F, -0.05F) * window.h};
        const float fall = between(50, 110) * seconds * seconds;
        const Point centre = Point{window.w * 0.55F, window.h * 0.6F + fall} + reach * thrown;
        const float angle = between(-7, 7) * (seconds + 1);
        const Point half = Point{std::cos(angle), std::sin(angle)} * 6;
        const Colour colour = canvas.colours.bands[i % canvas.colours.bands.size()];
        canvas.polyline(std::array{centre - half, centre + half},
                        colour.faded(std::min(1.0F, 2 * (seconds_in_the_air - seconds))), 7);
    }
    canvas.animate();
}

}  // namespace fifteen
