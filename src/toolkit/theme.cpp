#include "toolkit/theme.hpp"

#include <cmath>

namespace fifteen {
namespace {

constexpr Palette dark_palette{
    .window = {0x16181f},
    .card = {0x1f222b},
    .raised = {0x2f3443},
    .well = {0x0e0f12},
    .text = {0xe9ebf1},
    .muted = {0x9ba1b1},
    .accent = {0xffc857},
    .accent_text = {0xffc857},
    .ink = {0x1b1d25},
    .best = {0x4cc38a},
    .shortcut = {0x5aaeff},
    .method = {0xb59cff},
    .slip = {0xff7a6b},
    .on_verdict = {0x1b1d25},
    .tile = {0xe8e2d4},
    .tile_home = {0x80cf9f},
    .tile_wanted = {0xffc857},
    .tile_grey = {0x3b4150},
    .route = {0x2f7fe0},
    .bands = {{{0xff9a8d},
               {0xffd37a},
               {0x8fd8a9},
               {0x8cc4ff},
               {0xc7b4ff},
               {0xffb27d},
               {0xd0e383},
               {0x7fdcdc},
               {0xf7a8d8},
               {0xd9d3c5}}},
};

Palette light_palette() {
    Palette light = dark_palette;
    light.window = {0xeff0f4};
    light.card = {0xffffff};
    light.raised = {0xe3e6ed};
    light.well = {0x3a3f4d};
    light.text = {0x1b1d25};
    light.muted = {0x5a6172};
    light.accent_text = {0x946000};
    light.best = {0x13774a};
    light.shortcut = {0x1565c0};
    light.method = {0x6a45d1};
    light.slip = {0xc4321f};
    light.on_verdict = {0xffffff};
    light.tile = {0xf6f1e5};
    light.tile_grey = {0x6f7689};
    light.route = {0x3d8df0};
    return light;
}

/// Rests on blue against orange, and on lightness, which the common kinds of colour blindness leave intact.
void make_colour_blind_safe(Palette& palette, Theme theme) {
    const bool dark = theme == Theme::Dark;
    palette.best = {dark ? 0x56b4e9U : 0x00659eU};
    palette.shortcut = {dark ? 0xf0e442U : 0x7a6c00U};
    palette.method = {dark ? 0xd5d7e0U : 0x3d4150U};
    palette.slip = {dark ? 0xf5822fU : 0xb84a00U};
    palette.tile_home = {0x6fb7ea};
    palette.tile_wanted = {0xffb02e};
    constexpr std::array<Colour, 5> safe{{{0xf0983a}, {0x6fb7ea}, {0xf5ec72}, {0xcc86b0}, {0xe6f2f0}}};
    for (std::size_t i = 0; i < palette.bands.size(); ++i) palette.bands[i] = safe[i % safe.size()];
}

}  // namespace

Colour Colour::mixed(Colour other, float share) const {
    Colour blend{0, std::lerp(alpha, other.alpha, share)};
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto channel = [&](Colour colour) { return static_cast<float>(colour.rgb >> shift & 0xffU); };
        blend.rgb |= static_cast<std::uint32_t>(std::lround(std::lerp(channel(*this), channel(other), share))) << shift;
    }
    return blend;
}

Palette palette_of(Theme theme, Hues hues) {
    Palette palette = theme == Theme::Dark ? dark_palette : light_palette();
    if (hues == Hues::ColourBlind) make_colour_blind_safe(palette, theme);
    return palette;
}

}  // namespace fifteen
