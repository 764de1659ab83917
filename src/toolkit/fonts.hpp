#pragma once

#include <imgui.h>

#include <optional>
#include <vector>

#include "toolkit/theme.hpp"

namespace fifteen {

/// Every font, rasterised at the size in pixels at which it is drawn, so that no text is ever stretched.
class Fonts {
public:
    /// Refills the current ImGui context's atlas. `scale` is pixels to a layout unit.
    void build(float scale, TextSize text_size);

    [[nodiscard]] ImFont* operator[](Font font) const { return text_[static_cast<int>(font)]; }
    /// The font of digits alone that is nearest this size in pixels.
    [[nodiscard]] ImFont* digits(float pixels) const;

private:
    std::array<ImFont*, font_count> text_{};
    std::vector<ImFont*> digits_;
    /// The ranges of characters, which the atlas goes on pointing to.
    std::vector<ImWchar> glyphs_;
};

/// The size, as CSS gives it, of a font that ImGui sizes by this line.
[[nodiscard]] float em_of(float line);

/// What to try when a line does not fit.
[[nodiscard]] std::optional<Font> smaller(Font font);

}  // namespace fifteen
