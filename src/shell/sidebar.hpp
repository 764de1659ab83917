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

}  // namespace fifteen
