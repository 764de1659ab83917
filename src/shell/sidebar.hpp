#pragma once

#include "common/requests.hpp"
#include "engine/optimal/solver.hpp"
#include "shell/celebration.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen {

struct SidebarView {
    Page page;
    optimal::TableStatus tables;
    std::string_view notice;
    std::optional<Celebration> celebration;
};

void draw_sidebar(Canvas& canvas, Rect area, const SidebarView& view, Requests& out);

/// Cuts the sidebar's place off the window. In the compact layout it is a bar of tabs: at the foot, or at the left of a
/// phone on its side.
[[nodiscard]] Rect cut_sidebar(const Canvas& canvas, Rect& window);

}  // namespace fifteen
