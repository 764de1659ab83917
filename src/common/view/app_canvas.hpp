#pragma once

#include <utility>

#include "common/requests.hpp"
#include "toolkit/adaptive_layout.hpp"
#include "toolkit/title_bar.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {

/// What a screen draws on: a canvas that also knows the player's settings.
class AppCanvas : public Canvas {
public:
    AppCanvas(Surface& surface, const Settings& in_force, const Words& wording, Duration time)
        : Canvas(surface, palette_of(in_force.theme, in_force.hues), wording, time), settings(in_force) {}

    const Settings& settings;
};

/// Asks for one setting to change.
template <class T>
void change_setting(const AppCanvas& canvas, Requests& out, T Settings::* setting, T value) {
    Settings changed = canvas.settings;
    changed.*setting = std::move(value);
    out.request(ChangeSettings{changed});
}

/// A `segmented` control for an enum setting; the labels are in the enum's order.
template <class T>
void setting_choice(AppCanvas& canvas, Requests& out, std::string_view id, Rect area, T Settings::* setting,
                    const Labels& labels) {
    if (const auto picked = segmented(canvas, id, area, labels, canvas.settings.*setting))
        change_setting(canvas, out, setting, *picked);
}

/// A text that was written for a mouse and keys, reworded if the player has a finger: "Click" becomes "Tap".
[[nodiscard]] std::string for_pointer(const Canvas& canvas, std::string text);

/// A dropdown for every board size.
inline std::optional<Size> size_picker(Canvas& canvas, std::string_view id, Rect area, Size current) {
    const auto picked = grid_picker(canvas, id, area, {current.width, current.height}, min_side, max_side);
    return picked ? std::optional(Size{picked->columns, picked->rows}) : std::nullopt;
}

}  // namespace fifteen
