#include "shell/sidebar.hpp"

#include "shell/pages.hpp"
#include "shell/shortcuts_dialog.hpp"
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

}  // namespace

void draw_sidebar(Canvas& canvas, Rect area, const SidebarView& view, Requests& out) {
    canvas.fill(area, canvas.colours.card);
    Rect list = area.inset(12, 18);
    canvas.text(list.cut_top(46, 18).inset(10, 0), MSG("Fifteen Coach"), Font::Heading);
    const Page* const parent = std::get_if<Page>(&info(view.page).entry);
    for (const PageInfo& page : page_table()) {
        const auto* const entry = std::get_if<SidebarEntry>(&page.entry);
        if (entry == nullptr) continue;
        const Rect row = entry->end == SidebarEntry::End::Foot ? list.cut_bottom(40, 6) : list.cut_top(40, 6);
        const Chosen chosen = chosen_if(page.page == (parent != nullptr ? *parent : view.page));
        if (sidebar_row(canvas, "nav." + std::string(page_names[page.page]), row, canvas.words(entry->label), chosen) ||
            (entry->digit && canvas.pressed({digit_key(*entry->digit), Held::Control})))
            out.request(Show{page.page});
    }

    bool& shortcuts_open = canvas.memory<bool>("shortcuts");
    const std::string label = canvas.words(MSG("Shortcuts"));
    if (sidebar_row(canvas, "nav.shortcuts", list.cut_bottom(40, 14), label, Chosen::No) || canvas.pressed(Key::F1))
        shortcuts_open = true;
    draw_sidebar_notes(canvas, list, view);
    if (shortcuts_open && shortcuts_dialog(canvas)) shortcuts_open = false;
}

}  // namespace fifteen
