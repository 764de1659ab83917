#include "shell/sidebar.hpp"

#include "shell/shortcuts_dialog.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

struct SidebarEntry {
    std::string_view id;
    Message<> label;
    Page page;
    /// A page that opens from this one, and keeps it lit.
    Page inner;
};

constexpr std::array<SidebarEntry, 9> sidebar_entries{{
    {"nav.learn", MSG("Learn"), Page::Course, Page::Lesson},
    {"nav.play", MSG("Play"), Page::Play, Page::Play},
    {"nav.challenge", MSG("Challenge"), Page::Challenge, Page::Challenge},
    {"nav.speed", MSG("Speed"), Page::Speed, Page::Speed},
    {"nav.drills", MSG("Drills"), Page::Drills, Page::Drills},
    {"nav.review", MSG("Review"), Page::History, Page::Review},
    {"nav.analyse", MSG("Analyse"), Page::Analyse, Page::Analyse},
    {"nav.progress", MSG("Progress"), Page::Progress, Page::Study},
    {"nav.settings", MSG("Settings"), Page::Settings, Page::Settings},
}};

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

/// Notes stand at the sidebar's foot, where they cover nothing.
void draw_sidebar_notes(Canvas& canvas, Rect area, const SidebarView& view) {
    const Palette& colours = canvas.colours;
    const float width = area.w - 24;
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
    canvas.text(list.cut_top(46, 18).inset(10, 0), canvas.words(MSG("Fifteen Coach")), Font::Heading,
                canvas.colours.text);
    for (int i = 0; i < std::ssize(sidebar_entries); ++i) {
        const SidebarEntry& entry = sidebar_entries[i];
        const Rect row = entry.page == Page::Settings ? list.cut_bottom(40, 6) : list.cut_top(40, 6);
        const Chosen chosen = chosen_if(view.page == entry.page || view.page == entry.inner);
        if (sidebar_row(canvas, entry.id, row, canvas.words(entry.label), chosen) ||
            canvas.pressed({digit_key(i + 1), Held::Control}))
            out.request(Show{entry.page});
    }

    bool& shortcuts_open = canvas.memory<bool>("shortcuts");
    const std::string label = canvas.words(MSG("Shortcuts"));
    if (sidebar_row(canvas, "nav.shortcuts", list.cut_bottom(40, 14), label, Chosen::No) || canvas.pressed(Key::F1))
        shortcuts_open = true;
    draw_sidebar_notes(canvas, list, view);
    if (shortcuts_open && shortcuts_dialog(canvas)) shortcuts_open = false;
}

}  // namespace fifteen
