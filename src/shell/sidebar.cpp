#include "shell/sidebar.hpp"

#include "shell/pages.hpp"
#include "shell/shortcuts_dialog.hpp"
#include "toolkit/adaptive_layout.hpp"
#include "toolkit/surface.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

bool sidebar_row(Canvas& canvas, std::string_view id, Rect row, std::string_view label, Chosen chosen) {
    const Palette& colours = canvas.colours;
    const Touch touch = canvas.touch(id, row);
    const bool lit = chosen == Chosen::Yes;
    if (lit || touch.hovered) canvas.fill(row, colours.raised.faded(lit ? 1 : 0.5F), control_radius);
    if (lit) canvas.fill({row.x, row.y + 10, 3, row.h - 20}, colours.accent_text, 1.5F);
    row.cut_left(18);
    canvas.text(row, label, lit ? Font::Strong : Font::Body, lit ? colours.text : colours.muted);
    return touch.activated;
}

std::string tables_note(const Words& words, const optimal::TableStatus& tables) {
    if (tables.state == optimal::TableState::Building)
        return words(MSG("Building the solver's tables, just this once: {0}"),
                     words.decimal(tables.progress * 100, 0) + "%");
    if (tables.state == optimal::TableState::Waiting)
        return words(MSG("Another window is building the solver's tables"));
    if (tables.state == optimal::TableState::NoMemory)
        return words(MSG("Little memory: the coach will think more slowly"));
    return tables.not_saved ? words(MSG("The solver's tables could not be saved for next time")) : "";
}

void draw_celebration_card(Canvas& canvas, Rect area, const Celebrate& news) {
    const Colour ink = canvas.colours.ink;
    const float title = canvas.paragraph_height(area.w - 20, news.title, Font::Strong);
    const float detail = canvas.paragraph_height(area.w - 20, news.detail, Font::Small);
    const Rect box = area.cut_bottom(title + detail + 52);
    canvas.fill(box, canvas.colours.accent, card_radius);
    Rect inside = box.inset(10);
    canvas.text(inside.cut_top(24, 4), "★ ★ ★", Font::Heading, ink, Align::Centre);
    canvas.paragraph(inside.cut_top(title, 4), news.title, Font::Strong, ink, Align::Centre);
    canvas.paragraph(inside, news.detail, Font::Small, ink, Align::Centre);
}

/// Notes stand at the sidebar's foot, where they cover nothing.
void draw_sidebar_notes(Canvas& canvas, Rect area, const SidebarView& view) {
    const Palette& colours = canvas.colours;
    const float width = area.w - 24;
    if (view.celebration) return draw_celebration_card(canvas, area, view.celebration->news);
    if (const std::string note = tables_note(canvas.words, view.tables); !note.empty()) {
        if (view.tables.state == optimal::TableState::Building)
            progress_bar(canvas, area.cut_bottom(5, 8).inset(12, 0), view.tables.progress, colours.accent);
        const Rect box = area.cut_bottom(canvas.paragraph_height(width, note, Font::Tiny), 12);
        canvas.paragraph(box.inset(12, 0), note, Font::Tiny, colours.muted);
    }
    if (view.notice.empty()) return;
    const Rect box = area.cut_bottom(canvas.paragraph_height(width, view.notice, Font::SmallBold) + 20);
    canvas.fill(box, colours.accent, control_radius);
    canvas.paragraph(box.inset(12, 10), view.notice, Font::SmallBold, colours.ink);
}

/// The page whose entry is lit.
Page entered_page(Page shown) {
    const Page* const parent = std::get_if<Page>(&info(shown).entry);
    return parent != nullptr ? *parent : shown;
}

std::string nav_id(Page page) { return "nav." + std::string(page_names[page]); }

/// Cuts them off the list: all, or those with no tab. True if one was picked.
bool draw_page_rows(Canvas& canvas, Rect& list, Page shown, Requests& out) {
    bool picked = false;
    for (const PageInfo& page : page_table()) {
        const auto* const entry = std::get_if<SidebarEntry>(&page.entry);
        if (entry == nullptr || (canvas.compact() && entry->reach == SidebarEntry::Reach::Tab)) continue;
        const bool foot = entry->end == SidebarEntry::End::Foot && !canvas.compact();
        if (!sidebar_row(canvas, nav_id(page.page), foot ? list.cut_bottom(40, 6) : list.cut_top(40, 6),
                         canvas.words(entry->label), chosen_if(page.page == entered_page(shown))))
            continue;
        out.request(Show{page.page});
        picked = true;
    }
    return picked;
}

/// True when the shortcuts are asked for.
bool draw_full_sidebar(Canvas& canvas, Rect area, const SidebarView& view, Requests& out) {
    Rect list = area.inset(12, 18);
    canvas.text(list.cut_top(46, 18).inset(10, 0), MSG("Fifteen Coach"), Font::Heading);
    draw_page_rows(canvas, list, view.page, out);
    const bool asked =
        sidebar_row(canvas, "nav.shortcuts", list.cut_bottom(40, 14), canvas.words(MSG("Shortcuts")), Chosen::No);
    draw_sidebar_notes(canvas, list, view);
    return asked;
}

struct NavTab {
    Message<> label;
    /// None for "More".
    std::optional<Page> page{};
};

std::vector<NavTab> nav_tabs() {
    std::vector<NavTab> tabs;
    for (const PageInfo& page : page_table())
        if (const auto* entry = std::get_if<SidebarEntry>(&page.entry);
            entry && entry->reach == SidebarEntry::Reach::Tab)
            tabs.push_back({entry->label, page.page});
    tabs.push_back({MSG_IN("pages", "More")});
    return tabs;
}

/// True once it is to close.
bool draw_more_pages(Canvas& canvas, const SidebarView& view, Requests& out) {
    constexpr float width = 280;
    const std::string note = tables_note(canvas.words, view.tables);
    float height = 18 + canvas.paragraph_height(width - 24, note, Font::Small) + (note.empty() ? 0.0F : 6.0F);
    for (const PageInfo& page : page_table())
        if (const auto* entry = std::get_if<SidebarEntry>(&page.entry);
            entry && entry->reach == SidebarEntry::Reach::More)
            height += 46;
    bool picked = false;
    const bool dismissed = dialog(canvas, width, height, [&](Rect inside) {
        canvas.scroll_rows("nav.pages", inside, 6, [&](Rect& list) {
            picked = draw_page_rows(canvas, list, view.page, out);
            if (!note.empty()) canvas.add_paragraph(list, 6, note, Font::Small, canvas.colours.muted);
        });
    });
    return picked || dismissed;
}

/// A phone has no room to spare, so news passes over the title.
void draw_passing_note(Canvas& canvas, const SidebarView& view) {
    const std::string_view title = view.celebration ? view.celebration->news.title : view.notice;
    const std::string_view detail = view.celebration ? view.celebration->news.detail : std::string_view();
    if (title.empty()) return;
    const Rect window = canvas.window();
    const float width = std::min(window.w - 40, 400.0F);
    const float height =
        canvas.paragraph_height(width, title, Font::Strong) + canvas.paragraph_height(width, detail, Font::Body);
    const Rect box = window.inset(6).cut_top(height + 20).centred(width + 24, height + 20);
    const Layer layer = std::exchange(canvas.surface().frame.layer, Layer::Note);
    canvas.fill(box, canvas.colours.accent, card_radius);
    Rect inside = box.inset(12, 10);
    inside.cut_top(canvas.paragraph(inside, title, Font::Strong, canvas.colours.ink, Align::Centre));
    canvas.paragraph(inside, detail, Font::Body, canvas.colours.ink, Align::Centre);
    canvas.surface().frame.layer = layer;
}

void draw_tab_bar(Canvas& canvas, Rect area, const SidebarView& view, Requests& out) {
    const std::vector<NavTab> tabs = nav_tabs();
    const auto count = static_cast<int>(tabs.size());
    const Page entered = entered_page(view.page);
    const bool has_tab = std::ranges::count(tabs, entered, &NavTab::page) > 0;
    const auto width = [&](const NavTab& tab) { return canvas.target(canvas.width(tab.label, Font::SmallBold)); };
    float spare = area.w;
    for (const NavTab& tab : tabs) spare -= width(tab);
    if (view.tables.state == optimal::TableState::Building)
        progress_bar(canvas, {area.x, area.y, area.w, 3}, view.tables.progress, canvas.colours.accent);

    bool& more_open = canvas.memory<bool>("nav.more-open");
    Rect row = area;
    for (int i = 0; i < count; ++i) {
        const NavTab& tab = tabs[i];
        const Rect place =
            area.h > area.w ? area.row(i, count) : row.cut_left(width(tab) + spare / static_cast<float>(count));
        const bool lit = tab.page ? tab.page == entered : !has_tab;
        canvas.text(place, tab.label, Font::SmallBold, lit ? canvas.colours.accent_text : canvas.colours.muted,
                    Align::Centre);
        // Colour must not say it alone.
        if (lit) canvas.fill(place.centred(20, 2).moved({0, 13}), canvas.colours.accent_text, 1);
        if (!canvas.touch(tab.page ? nav_id(*tab.page) : "nav.more", place).activated) continue;
        if (tab.page) out.request(Show{*tab.page});
        more_open = !tab.page;
    }
    draw_passing_note(canvas, view);
    if (more_open && draw_more_pages(canvas, view, out)) more_open = false;
}

}  // namespace

Rect cut_sidebar(const Canvas& canvas, Rect& window) {
    if (!canvas.compact()) return window.cut_left(176, 8);
    if (!lies_sideways(window)) return window.cut_bottom(46);
    float widest = 0;
    for (const NavTab& tab : nav_tabs()) widest = std::max(widest, canvas.width(tab.label, Font::SmallBold));
    return window.cut_left(canvas.target(widest + 10));
}

void draw_sidebar(Canvas& canvas, Rect area, const SidebarView& view, Requests& out) {
    canvas.fill(area, canvas.colours.card);
    bool& shortcuts_open = canvas.memory<bool>("shortcuts");
    if (canvas.compact())
        draw_tab_bar(canvas, area, view, out);
    else if (draw_full_sidebar(canvas, area, view, out))
        shortcuts_open = true;
    for (const PageInfo& page : page_table())
        if (const auto* entry = std::get_if<SidebarEntry>(&page.entry);
            entry && entry->digit && canvas.pressed({digit_key(*entry->digit), Held::Control}))
            out.request(Show{page.page});
    if (canvas.pressed(Key::F1)) shortcuts_open = true;
    if (shortcuts_open && shortcuts_dialog(canvas)) shortcuts_open = false;
}

}  // namespace fifteen
