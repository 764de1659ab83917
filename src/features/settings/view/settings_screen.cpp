#include "features/settings/view/settings_screen.hpp"

#include "common/view/board_widget.hpp"

namespace fifteen::settings {
namespace {

/// A card of settings, a row each.
class SettingRows {
public:
    SettingRows(AppCanvas& canvas, Requests& out, Rect area, Message<> heading)
        : canvas_(canvas), out_(out), rest_(card(canvas, area)) {
        canvas.text(rest_.cut_top(28, 14), heading, Font::Heading);
    }

    template <class T>
    void row(std::string_view id, Message<> name, T Settings::* setting, const Labels& labels) {
        setting_choice(canvas_, out_, id, named_row(name), setting, labels);
    }

    void language_row() {
        std::vector<std::optional<Language>> choices{std::nullopt};
        std::vector<std::string> labels{canvas_.words(MSG("System"))};
        for (const Language language : Language::all()) {
            choices.emplace_back(language);
            labels.push_back(Words(language).language_name());
        }
        const auto current = static_cast<int>(std::ranges::find(choices, canvas_.settings.language) - choices.begin());
        if (const auto picked =
                segmented(canvas_, "settings.language", named_row(MSG("Language")), labels_of(labels), current))
            change_setting(canvas_, out_, &Settings::language, choices[*picked]);
    }

    void slide_keys_row() {
        Rect control = named_row(MSG("Letters for ↑ ← ↓ →"));
        auto& draft = canvas_.memory<std::optional<std::string>>("settings.keys-draft");
        if (auto typed = text_field(canvas_, "settings.keys", canvas_.compact() ? control : control.cut_left(100, 12),
                                    draft.value_or(canvas_.settings.slide_keys.letters()))) {
            if (const auto keys = SlideKeys::read(*typed)) change_setting(canvas_, out_, &Settings::slide_keys, *keys);
            draft = std::move(typed);
        }
        if (!draft || SlideKeys::read(*draft)) return;
        const std::string fault =
            canvas_.words(MSG("Type four different Latin letters, none of {0}"), std::string(SlideKeys::taken));
        if (canvas_.compact())
            canvas_.add_paragraph(rest_, 12, fault, Font::Small, canvas_.colours.slip);
        else
            canvas_.middle_paragraph(control.inset(0, -8), fault, Font::Small, canvas_.colours.slip);
    }

    /// It ends the card.
    void note(Message<> message) {
        rest_.cut_top(-8);
        canvas_.needs(rest_, canvas_.paragraph(rest_, message, Font::Small, canvas_.colours.muted));
    }

private:
    /// Returns the place for the row's control.
    Rect named_row(Message<> name) {
        if (canvas_.compact()) {
            canvas_.add_paragraph(rest_, 4, name, Font::Body);
            return rest_.cut_top(button_height, 16);
        }
        Rect line = rest_.cut_top(38, 16);
        const Rect control = line.cut_right(380, 16);
        canvas_.text(line, name, Font::Body);
        return control;
    }

    AppCanvas& canvas_;
    Requests& out_;
    Rect rest_;
};

void draw_settings_preview(AppCanvas& canvas, Rect area) {
    Rect inside = card(canvas, area);
    canvas.text(inside.cut_top(28, 14), MSG("Preview"), Font::Heading);
    Board board;
    for (const int tile : {12, 8, 4, 3, 7, 11}) board.slide(to_tile(tile));
    BoardMarks marks = home_marks(board, Board());
    marks.set(std::array{Tile{1}, Tile{2}}, TileLook::Finished);
    marks.set(std::array{Tile{3}, Tile{4}}, TileLook::Wanted);
    board_picture(canvas, inside, board, marks);
}

void draw_appearance(AppCanvas& canvas, Rect area, Requests& out) {
    SettingRows look(canvas, out, area, MSG("Appearance"));
    look.language_row();
    look.row("settings.theme", MSG("Theme"), &Settings::theme, {MSG("Dark"), MSG("Light")});
    look.row("settings.colours", MSG("Colours"), &Settings::hues, {MSG("Standard"), MSG("Colour-blind safe")});
    look.row("settings.text", MSG("Text size"), &Settings::text_size,
             {MSG("Normal"), MSG_IN("text size", "Large"), MSG("Larger")});
    look.row("settings.motion", MSG("Motion"), &Settings::motion, {MSG("Smooth"), MSG("Fast"), MSG("Reduced")});
    look.note(MSG("With reduced motion, tiles jump straight to their cells."));
}

void draw_playing(AppCanvas& canvas, Rect area, Requests& out) {
    SettingRows playing(canvas, out, area, MSG("Playing"));

    playing.row("settings.arrows", MSG("An arrow key moves"), &Settings::arrow_keys,
                {MSG("The tile"), MSG("The blank")});
    playing.slide_keys_row();
    playing.row("settings.tables", MSG("Solver's tables"), &Settings::tables, {MSG("Large"), MSG("Small only")});
    playing.note(
        MSG("Large ones make the coach instant; small ones save memory and disk. The answers are "
            "the same."));
}

}  // namespace

void draw_settings(AppCanvas& canvas, Rect page, const Session& /*session*/, Requests& out) {
    TitleBar(canvas, page).title(MSG("Settings"));
    Rect rest = page;
    const Rect preview = rest.cut_right(340, card_gap).cut_top(380);
    stack(canvas, "settings.page", page,
          {{rest.cut_top(380, card_gap), [&](Rect area) { draw_appearance(canvas, area, out); }},
           {preview, [&](Rect area) { draw_settings_preview(canvas, area); }, 260},
           {rest.cut_top(296), [&](Rect area) { draw_playing(canvas, area, out); }}});
}

}  // namespace fifteen::settings
