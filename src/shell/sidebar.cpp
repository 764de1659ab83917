#include "shell/sidebar.hpp"

#include "i18n/shell_messages.hpp"
#include "features/settings/view/settings_screen.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {
namespace {

struct SidebarEntry {
    std::string_view id;
    text::Message<> label;
    app::Page page;
    /// A page that opens from this one, and keeps it lit.
    app::Page inner;
};

constexpr std::array<SidebarEntry, 9> sidebar_entries{{
    {"nav.learn", text::shell_msg::learn, app::Page::Course, app::Page::Lesson},
    {"nav.play", text::shell_msg::play, app::Page::Play, app::Page::Play},
    {"nav.challenge", text::shell_msg::challenge, app::Page::Challenge, app::Page::Challenge},
    {"nav.speed", text::shell_msg::speed, app::Page::Speed, app::Page::Speed},
    {"nav.drills", text::shell_msg::drills, app::Page::Drills, app::Page::Drills},
    {"nav.review", text::shell_msg::review, app::Page::History, app::Page::Review},
    {"nav.analyse", text::shell_msg::analyse, app::Page::Analyse, app::Page::Analyse},
    {"nav.progress", text::shell_msg::progress, app::Page::Progress, app::Page::Study},
    {"nav.settings", text::shell_msg::settings, app::Page::Settings, app::Page::Settings},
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

std::string tables_note(const text::Words& words, const optimal::TableStatus& tables) {
    if (tables.state == optimal::TableState::Building)
        return words(text::shell_msg::building_tables, words.decimal(tables.progress * 100, 0) + "%");
    if (tables.state == optimal::TableState::Waiting) return words(text::shell_msg::waiting_for_tables);
    if (tables.state == optimal::TableState::NoMemory) return words(text::shell_msg::no_memory_for_tables);
    return tables.not_saved ? words(text::shell_msg::tables_not_saved) : "";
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

void draw_sidebar(Canvas& canvas, Rect area, const SidebarView& view, app::Requests& out) {
    canvas.fill(area, canvas.colours.card);
    Rect list = area.inset(12, 18);
    canvas.text(list.cut_top(46, 18).inset(10, 0), canvas.words(text::shell_msg::product), Font::Heading,
                canvas.colours.text);
    for (int i = 0; i < std::ssize(sidebar_entries); ++i) {
        const SidebarEntry& entry = sidebar_entries[i];
        const Rect row = entry.page == app::Page::Settings ? list.cut_bottom(40, 6) : list.cut_top(40, 6);
        const Chosen chosen = chosen_if(view.page == entry.page || view.page == entry.inner);
        if (sidebar_row(canvas, entry.id, row, canvas.words(entry.label), chosen) ||
            canvas.pressed({digit_key(i + 1), Held::Control}))
            out.request(app::Show{entry.page});
    }

    bool& shortcuts_open = canvas.memory<bool>("shortcuts");
    const std::string label = canvas.words(text::shell_msg::shortcuts);
    if (sidebar_row(canvas, "nav.shortcuts", list.cut_bottom(40, 14), label, Chosen::No) || canvas.pressed(Key::F1))
        shortcuts_open = true;
    draw_sidebar_notes(canvas, list, view);
    if (shortcuts_open && shortcuts_dialog(canvas)) shortcuts_open = false;
}

}  // namespace fifteen::ui
