#pragma once

#include <optional>

#include "toolkit/canvas.hpp"

namespace fifteen {

/// Draws a card, and returns its inside.
Rect card(Canvas& canvas, Rect area, float across = 24, float down = 18);
/// A caption over a large figure; 60 high.
void figure(Canvas& canvas, Rect area, Label caption, Label value, std::optional<Colour> colour = std::nullopt);
/// A rounded label at the left of the area and of its height. Returns its width.
float pill(Canvas& canvas, Rect area, Label label, Colour fill, Colour ink);
void progress_bar(Canvas& canvas, Rect area, double share, Colour colour);
/// Three stars from the left of the area, each as large as its height; those not earned are hollow.
void stars(Canvas& canvas, Rect area, int earned);
void tick(Canvas& canvas, Point centre, float size, Colour colour);
/// What a page shows when it has nothing yet. Returns the place for a button under the words.
Rect empty_state(Canvas& canvas, Rect area, Label heading, Label advice);

/// `Disabled` ignores clicks and keys. `Dimmed` only looks so, and keeps the keyboard focus. `Link` has no box.
enum class ButtonStyle { Plain, Primary, Link, Dimmed, Disabled };
constexpr ButtonStyle enabled_if(bool enabled, ButtonStyle style = ButtonStyle::Plain) {
    return enabled ? style : ButtonStyle::Disabled;
}

/// True when clicked, or when its key is pressed. Name the key in the label, as in "Hint (H)": the compact layout
/// leaves that out.
bool button(Canvas& canvas, std::string_view id, const Place& place, Label label,
            ButtonStyle style = ButtonStyle::Plain, std::optional<KeyPress> key = std::nullopt);
[[nodiscard]] float button_width(const Canvas& canvas, Label label);
/// Cuts the place for a card's one button off its inside: at the right, or in the compact layout at the foot.
[[nodiscard]] Rect side_button_place(const Canvas& canvas, Rect& inside, float width);
/// A card or a list's row that is one control. Draw its contents afterwards.
bool card_button(Canvas& canvas, std::string_view id, Rect area, float radius = card_radius);

enum class Chosen { No, Yes };
constexpr Chosen chosen_if(bool chosen) { return chosen ? Chosen::Yes : Chosen::No; }

/// A small button that can be lit, as for a filter.
bool chip(Canvas& canvas, std::string_view id, const Place& place, Label label, Chosen chosen);
[[nodiscard]] float chip_width(const Canvas& canvas, Label label);
/// A switch at the left of the area, with its label. True when it is flipped.
bool toggle(Canvas& canvas, std::string_view id, Rect area, Label label, Chosen state,
            std::optional<KeyPress> key = std::nullopt);

/// All choices side by side, or a dropdown on a phone that is too narrow for that. Returns the one newly picked; choice
/// i is the control `id.i`.
std::optional<int> segmented(Canvas& canvas, std::string_view id, const Place& place, const Labels& labels,
                             int current);
/// The labels are in the enum's order.
template <class Enum>
    requires std::is_enum_v<Enum>
std::optional<Enum> segmented(Canvas& canvas, std::string_view id, const Place& place, const Labels& labels,
                              Enum current) {
    const auto picked = segmented(canvas, id, place, labels, static_cast<int>(current));
    return picked ? std::optional(static_cast<Enum>(*picked)) : std::nullopt;
}
[[nodiscard]] float segmented_width(const Canvas& canvas, const Labels& labels);

struct MenuItem {
    std::string label;
    /// A second, quieter line.
    std::string detail{};
};
/// The current choice, opening to a list. Returns the one newly picked; item i is the control `id.i`.
std::optional<int> dropdown(Canvas& canvas, std::string_view id, Rect area, std::span<const MenuItem> items,
                            int current);
struct GridSize {
    int columns;
    int rows;

    bool operator==(const GridSize&) const = default;
};
/// A dropdown that opens to a grid, for a size with sides from `least` to `most`; 5×3 is the control `id.5x3`. The
/// compact layout has `id.columns.more` and the like in the grid's place, and `id.done`.
std::optional<GridSize> grid_picker(Canvas& canvas, std::string_view id, Rect area, GridSize current, int least,
                                    int most);

/// From 0 to `most`, by dragging, or by the arrow keys while in focus. Returns a new value.
std::optional<int> slider(Canvas& canvas, std::string_view id, Rect area, int value, int most);

/// A card in the middle of a dimmed window; `draw` gets its inside. True when Escape or a click outside asks to close.
bool dialog(Canvas& canvas, float width, float height, const std::function<void(Rect)>& draw);
/// Cuts a dialog's heading off its inside, with the button `id` that closes it. True when that is pressed.
bool dialog_heading(Canvas& canvas, std::string_view id, Rect& inside, float gap, Label heading,
                    std::optional<KeyPress> key = std::nullopt);

/// Editable text, of several lines if the area is 60 or higher. Returns the new text when it changes. While the
/// player types, only Ctrl+Enter reaches `Canvas::pressed`; Escape and Tab leave the field.
std::optional<std::string> text_field(Canvas& canvas, std::string_view id, Rect area, const std::string& value,
                                      std::string_view placeholder = {});
/// Nothing while a browser asks the player's leave. Ctrl+V then comes, and must do what the asker did.
[[nodiscard]] std::optional<std::string> clipboard_text();

/// Paragraphs, headings, lists, tables, bold and emphasis, from the area's top. Returns the height; put it in a
/// `scroll`.
float markdown(Canvas& canvas, Rect area, std::string_view source);

}  // namespace fifteen
