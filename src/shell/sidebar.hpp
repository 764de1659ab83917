#pragma once

#include "common/requests.hpp"
#include "engine/optimal/solver.hpp"
#include "toolkit/canvas.hpp"

namespace fifteen::ui {

struct SidebarView {
    app::Page page;
    optimal::TableStatus tables;
    std::string_view notice;
};

void draw_sidebar(Canvas& canvas, Rect area, const SidebarView& view, app::Requests& out);

}  // namespace fifteen::ui
