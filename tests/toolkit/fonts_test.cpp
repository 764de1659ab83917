#include "toolkit/fonts.hpp"

#include <doctest/doctest.h>
#include <imgui.h>

#include "toolkit/display.hpp"

namespace fifteen {

// Later versions rasterise a glyph only when it is drawn.
#if IMGUI_VERSION_NUM < 19200
TEST_CASE("at 4K and the largest text, the font atlas stays small") {
    ImGui::CreateContext();
    Fonts fonts;
    fonts.build(scaling_for({3840, 2160}).type, TextSize::Larger);
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const int megabytes = atlas.TexWidth * atlas.TexHeight * 4 >> 20;
    CHECK(megabytes > 0);
    CHECK(megabytes <= 32);
    ImGui::DestroyContext();
}
#endif

}  // namespace fifteen
