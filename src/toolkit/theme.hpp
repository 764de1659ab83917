#pragma once

#include <array>
#include <cstdint>

#include "toolkit/preferences.hpp"

namespace fifteen {

struct Colour {
    std::uint32_t rgb = 0;
    float alpha = 1;

    [[nodiscard]] Colour faded(float share) const { return {rgb, alpha * share}; }
    /// `share` of the way to the other colour.
    [[nodiscard]] Colour mixed(Colour other, float share) const;
    bool operator==(const Colour&) const = default;
};

struct Palette {
    /// Surfaces, from the back: the window, a card on it, a control on the card; `well` lies under a board's tiles.
    Colour window, card, raised, well;
    Colour text, muted;
    /// `accent` fills, and carries `ink`; `accent_text` is for writing and lines on a card.
    Colour accent, accent_text, ink;
    /// These read as text on a card; as fills they carry `on_verdict`.
    Colour best, shortcut, method, slip, on_verdict;
    Colour tile, tile_home, tile_wanted, tile_grey;
    /// A line over tiles of any colour, and over the well.
    Colour route;
    /// For rows or fringes of tiles; each carries `ink`.
    std::array<Colour, 10> bands;
};

[[nodiscard]] Palette palette_of(Theme theme, Hues hues);

/// Sizes in layout units at the normal text size.
enum class Font {
    Tiny,       ///< 12, at every text size: chart axes
    TinyBold,   ///< 12, at every text size
    Small,      ///< 13: captions
    SmallBold,  ///< 13: chips and badges
    Body,       ///< 16
    Strong,     ///< 16: buttons and stressed words
    Heading,    ///< 18: a card's heading
    Subtitle,   ///< 21
    Title,      ///< 25: a page's title
    Figure,     ///< 34: a large number
};
inline constexpr int font_count = static_cast<int>(Font::Figure) + 1;

inline constexpr float card_radius = 12;
inline constexpr float control_radius = 8;
inline constexpr float card_gap = 16;
inline constexpr float button_height = 40;

}  // namespace fifteen
