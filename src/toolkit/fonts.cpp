#include "toolkit/fonts.hpp"

#include <algorithm>
#include <cmath>

#include "base/embedded.hpp"
#include "i18n/glyphs.hpp"
#include "i18n/words.hpp"
#include "toolkit/imgui_compat.hpp"

namespace fifteen {
namespace {

/// In the order in which the build embeds them. `Signs` fills in the mathematical signs that Inter lacks.
enum class FontWeight { Regular, SemiBold, Bold, Signs };

struct FontShape {
    FontWeight weight;
    float size;
};

constexpr std::array<FontShape, font_count> font_shapes{{
    {FontWeight::Regular, 12},
    {FontWeight::SemiBold, 12},
    {FontWeight::Regular, 13},
    {FontWeight::SemiBold, 13},
    {FontWeight::Regular, 16},
    {FontWeight::SemiBold, 16},
    {FontWeight::SemiBold, 18},
    {FontWeight::Bold, 21},
    {FontWeight::Bold, 25},
    {FontWeight::Bold, 34},
}};

/// ImGui sizes a font by its line, and Inter's line is this many ems.
constexpr float inter_line = 1.21F;

constexpr ImWchar digit_glyphs[] = {' ', ' ', '0', '9', '?', '?', 0};

ImFont* add_font(FontWeight weight, float em_pixels, const ImWchar* glyphs) {
    const std::string_view bytes = embedded::fonts().at(static_cast<int>(weight)).bytes;
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    // Each step of oversampling takes as much room again, and shows only in small text.
    config.OversampleH = em_pixels < 20 ? 3 : em_pixels < 28 ? 2 : 1;
    config.MergeMode = weight == FontWeight::Signs;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                      std::round(em_pixels * inter_line), &config, glyphs);
}

}  // namespace

void Fonts::build(float scale, TextSize text_size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    start_atlas(atlas);
    ImFontGlyphRangesBuilder wanted;
    for (const GlyphRange range : drawn_glyphs)
        for (char32_t code = range.first; code <= range.last; ++code) wanted.AddChar(static_cast<ImWchar>(code));
    for (const Language language : Language::all()) wanted.AddText(Words(language).alphabet().c_str());
    ImVector<ImWchar> ranges;
    wanted.BuildRanges(&ranges);
    glyphs_.assign(ranges.begin(), ranges.end());

    const float growth = 1 + 0.1F * static_cast<float>(text_size);
    for (int i = 0; i < font_count; ++i) {
        const float size = font_shapes[i].size * (static_cast<Font>(i) <= Font::TinyBold ? 1 : growth);
        text_[i] = add_font(font_shapes[i].weight, size * scale, glyphs_.data());
        add_font(FontWeight::Signs, size * scale, glyphs_.data());
    }
    digits_.clear();
    for (int size = 6; static_cast<float>(size) < 84 * scale; size += std::max(1, size / 7))
        digits_.push_back(add_font(FontWeight::Bold, static_cast<float>(size), digit_glyphs));
    finish_atlas(atlas);
}

ImFont* Fonts::digits(float pixels) const {
    return *std::ranges::min_element(digits_, {},
                                     [&](const ImFont* font) { return std::abs(size_of(font) - pixels * inter_line); });
}

float em_of(float line) { return line / inter_line; }

std::optional<Font> smaller(Font font) {
    if (font <= Font::TinyBold) return std::nullopt;
    // Up to Strong, regular and bold alternate.
    return static_cast<Font>(static_cast<int>(font) - (font <= Font::Strong ? 2 : 1));
}

}  // namespace fifteen
