#include "features/settings/view/settings_screen.hpp"

#include "i18n/settings_messages.hpp"
#include "i18n/shell_messages.hpp"
#include "common/view/board_widget.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {
namespace {

namespace settings_msg = text::settings_msg;

/// A card of settings, a row each.
class SettingRows {
public:
    SettingRows(Canvas& canvas, app::Requests& out, Rect area, text::Message<> heading)
        : canvas_(canvas), out_(out), rest_(card(canvas, area)) {
        canvas.text(rest_.cut_top(28, 14), canvas.words(heading), Font::Heading, canvas.colours.text);
    }

    template <class T>
    void row(std::string_view id, text::Message<> name, T app::Settings::* setting,
             std::initializer_list<text::Message<>> choices) {
        std::vector<std::string> labels;
        for (const auto& choice : choices) labels.push_back(canvas_.words(choice));
        Rect line = rest_.cut_top(38, 20);
        setting_choice(canvas_, out_, id, line.cut_right(380, 16), setting, labels);
        canvas_.text(line, canvas_.words(name), Font::Body, canvas_.colours.text);
    }

    void note(text::Message<> message) {
        canvas_.paragraph(rest_.moved({0, -10}), canvas_.words(message), Font::Small, canvas_.colours.muted);
    }

private:
    Canvas& canvas_;
    app::Requests& out_;
    Rect rest_;
};

void draw_settings_preview(Canvas& canvas, Rect area) {
    Rect inside = card(canvas, area);
    canvas.text(inside.cut_top(28, 14), canvas.words(settings_msg::preview), Font::Heading, canvas.colours.text);
    Board board;
    for (const int tile : {12, 8, 4, 3, 7, 11}) board.slide(to_tile(tile));
    BoardMarks marks = home_marks(board, Board());
    marks.set(std::array{Tile{1}, Tile{2}}, TileLook::Finished);
    marks.set(std::array{Tile{3}, Tile{4}}, TileLook::Wanted);
    board_picture(canvas, inside, board, marks);
}

void draw_shortcut_group(Canvas& canvas, Rect& column, text::Message<> heading,
                         std::span<const settings_msg::Shortcut> shortcuts) {
    canvas.text(column.cut_top(28, 4), canvas.words(heading), Font::Strong, canvas.colours.accent_text);
    for (const auto& shortcut : shortcuts) {
        Rect row = column.cut_top(28);
        canvas.text(row.cut_left(140, 8), canvas.words(shortcut.keys), Font::SmallBold, canvas.colours.text);
        canvas.text(row, canvas.words(shortcut.meaning), Font::Body, canvas.colours.muted);
    }
    column.cut_top(18);
}

}  // namespace

void draw_settings(Canvas& canvas, Rect page, app::Requests& out) {
    using app::Settings;
    page_title(canvas, page, canvas.words(text::shell_msg::settings));
    draw_settings_preview(canvas, page.cut_right(340, card_gap).cut_top(390));

    SettingRows look(canvas, out, page.cut_top(390, card_gap), settings_msg::appearance);
    look.row("settings.language", settings_msg::language, &Settings::language,
             {settings_msg::system_language, settings_msg::english, settings_msg::russian});
    look.row("settings.theme", settings_msg::theme, &Settings::theme, {settings_msg::dark, settings_msg::light});
    look.row("settings.colours", settings_msg::colours, &Settings::hues,
             {settings_msg::standard_colours, settings_msg::colour_blind});
    look.row("settings.text", settings_msg::text_size, &Settings::text_size,
             {settings_msg::normal_text, settings_msg::large_text, settings_msg::larger_text});
    look.row("settings.motion", settings_msg::motion, &Settings::motion,
             {settings_msg::smooth, settings_msg::fast, settings_msg::reduced});
    look.note(settings_msg::motion_note);

    SettingRows playing(canvas, out, page.cut_top(240), settings_msg::playing);
    playing.row("settings.arrows", settings_msg::arrow_keys, &Settings::arrow_keys,
                {settings_msg::the_tile, settings_msg::the_blank});
    playing.row("settings.tables", settings_msg::tables, &Settings::tables,
                {settings_msg::large_tables, settings_msg::small_tables});
    playing.note(settings_msg::tables_note);
}

bool shortcuts_dialog(Canvas& canvas) {
    bool closed = false;
    const bool dismissed = dialog(canvas, 1060, 700, [&](Rect inside) {
        Rect top = inside.cut_top(button_height, 14);
        closed = button(canvas, "shortcuts.close", top.cut_right(130), canvas.words(text::shell_msg::close),
                        ButtonStyle::Plain, Key::F1);
        canvas.text(top, canvas.words(settings_msg::shortcuts_title), Font::Subtitle, canvas.colours.text);
        Rect left = inside.column(0, 2, 24);
        Rect right = inside.column(1, 2, 24);
        draw_shortcut_group(canvas, left, settings_msg::everywhere, settings_msg::everywhere_keys);
        draw_shortcut_group(canvas, left, settings_msg::on_a_board, settings_msg::board_keys);
        draw_shortcut_group(canvas, left, settings_msg::in_lessons, settings_msg::lesson_keys);
        draw_shortcut_group(canvas, right, settings_msg::in_review, settings_msg::review_keys);
        draw_shortcut_group(canvas, right, settings_msg::in_drills, settings_msg::drill_keys);
        draw_shortcut_group(canvas, right, settings_msg::in_speed, settings_msg::speed_keys);
    });
    return closed || dismissed;
}

}  // namespace fifteen::ui
