#pragma once

#include <memory>
#include <span>

#include "common/session.hpp"
#include "toolkit/rect.hpp"

namespace fifteen {

class App;
class AppCanvas;

/// A page's row in the sidebar: the control `nav.` and its name.
struct SidebarEntry {
    enum class End { Top, Foot };
    /// On a phone, whether it has a tab of its own or is listed under "More".
    enum class Reach { More, Tab };

    Message<> label;
    /// With Ctrl, it shows the page.
    std::optional<int> digit{};
    Reach reach = Reach::More;
    End end = End::Top;
};

struct PageInfo {
    Page page;
    /// Its own entry, or the page that it opens from and whose entry it keeps lit.
    std::variant<SidebarEntry, Page> entry;
    /// It may use the sessions of the rows above its own.
    std::unique_ptr<Session> (*make)(App& app);
    /// Draws the page, then applies its commands to its session. True if there were any.
    bool (*run)(AppCanvas& canvas, Rect area, Session& session, Requests& out);
};

/// In the sidebar's order.
[[nodiscard]] std::span<const PageInfo> page_table();
[[nodiscard]] const PageInfo& info(Page page);

}  // namespace fifteen
