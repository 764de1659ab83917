#include "i18n/analyse_messages.hpp"
#include "common/words/notation_words.hpp"
#include "i18n/shell_messages.hpp"
#include "common/words/solvability_words.hpp"
#include "features/analyse/view/analyse_screen.hpp"
#include "common/view/board_widget.hpp"

namespace fifteen::ui {
namespace {

class ImportDialog {
public:
    ImportDialog(Canvas& canvas, const app::Importer& importer, Commands<app::AnalyseCommand>& out)
        : canvas_(canvas), words_(canvas.words), colours_(canvas.colours), importer_(importer), out_(out) {}

    void text_panel(Rect inside, std::string_view heading) {
        canvas_.text(inside.cut_top(28, 14), importer_.file_name().empty() ? heading : importer_.file_name(),
                     Font::Heading, colours_.text, Align::Left, Overflow::Shorten);
        Rect foot = inside.cut_bottom(button_height, 14);
        Rect report_area = inside.cut_bottom(124, 12);
        const auto& reading = importer_.reading();
        const Rect preview = inside.cut_right(inside.h, 16);

        if (!std::exchange(canvas_.memory<bool>("import.begun"), true)) canvas_.focus("import.text");
        if (auto edited =
                text_field(canvas_, "import.text", inside, importer_.text(), words_(text::analyse_msg::placeholder)))
            out_.push(app::import_command::Edit{std::move(*edited)});
        if (reading && *reading)
            board_picture(canvas_, preview, (*reading)->start, home_marks((*reading)->start, (*reading)->goal));
        else
            canvas_.dashed_outline(preview, colours_.raised, card_radius, 2);
        canvas_.scroll("import.report", report_area, [&](Rect area) { return report(area); });

        const std::string caption = words_(text::analyse_msg::letters_move);
        canvas_.text(foot.cut_left(canvas_.width(caption, Font::Small) + 2, 8), caption, Font::Small, colours_.muted);
        const std::array whose{words_(text::analyse_msg::letters_tile), words_(text::analyse_msg::letters_blank)};
        if (const auto letters = segmented(canvas_, "import.letters", foot.cut_left(segmented_width(canvas_, whose)),
                                           whose, static_cast<int>(importer_.options().letters)))
            out_.push(
                app::import_command::SetOptions{{importer_.options().size, static_cast<notation::Letters>(*letters)}});
        if (closing_buttons(foot, words_(text::analyse_msg::accept))) out_.push(app::import_command::Accept{});
    }

    void files_panel(Rect inside) {
        const app::FolderListing& listing = importer_.listing();
        const std::string folder = notation::printable(listing.folder.string());
        canvas_.text(inside.cut_top(28, 10), words_(text::analyse_msg::files_heading), Font::Heading, colours_.text);
        Rect place = inside.cut_top(34, 10);
        const std::string up = words_(text::analyse_msg::folder_up);
        if (button(canvas_, "import.up", place.cut_left(button_width(canvas_, up), 12), up,
                   enabled_if(listing.folder != listing.folder.root_path() || folder.empty()), Key::Backspace))
            out_.push(app::import_command::Open{".."});
        canvas_.text(place, folder, Font::Body, colours_.muted, Align::Left, Overflow::Shorten);

        Rect foot = inside.cut_bottom(button_height, 8);
        const Rect note = inside.cut_bottom(24, 8);
        canvas_.scroll("import.files:" + folder, inside, [&](Rect area) { return entries(area); });
        const auto& fault = importer_.file_fault();
        canvas_.text(note, fault ? text::describe(words_, *fault) : words_(text::analyse_msg::drop_tip), Font::Small,
                     fault ? colours_.slip : colours_.muted, Align::Left, Overflow::Shorten);

        const std::string open = words_(text::analyse_msg::open_path);
        const Rect field = foot.cut_left(foot.w - button_width(canvas_, open) -
                                         button_width(canvas_, words_(text::analyse_msg::cancel)) - 16);
        std::string& typed = canvas_.memory<std::string>("import.typed:" + folder);
        if (!std::exchange(canvas_.memory<bool>("import.browsing"), true)) canvas_.focus("import.path");
        if (auto edited = text_field(canvas_, "import.path", field, typed, words_(text::analyse_msg::path_placeholder)))
            typed = std::move(*edited);
        if (!closing_buttons(foot, open)) return;
        out_.push(app::import_command::Open{typed});
        // If it was a folder or a wrong name, the player types on.
        canvas_.focus("import.path");
    }

private:
    /// Cancel, and the button that goes on; true when that one is pressed.
    bool closing_buttons(Rect row, const std::string& label) {
        const std::string cancel = words_(text::analyse_msg::cancel);
        const Rect accept_area = row.cut_right(button_width(canvas_, label), 8);
        if (button(canvas_, "import.cancel", row.cut_right(button_width(canvas_, cancel)), cancel))
            out_.push(app::import_command::Close{});
        return button(canvas_, "import.accept", accept_area, label, ButtonStyle::Primary,
                      KeyPress{Key::Enter, Held::Control});
    }

    /// What the text reads as, or what is wrong with it.
    float report(Rect area) {
        const auto& reading = importer_.reading();
        if (!reading) return canvas_.paragraph(area, words_(text::analyse_msg::forms), Font::Body, colours_.muted);
        if (*reading) {
            const Game& game = **reading;
            const auto [width, height] = game.start.size();
            const std::string what = game.moves.empty()
                                         ? words_(text::analyse_msg::reads_as_board, width, height)
                                         : words_(text::analyse_msg::reads_as_game, width, height, game.length());
            return canvas_.paragraph(area, what + ' ' + text::solvability_title(words_, game.start, game.goal) + '.',
                                     Font::Body, colours_.text);
        }
        const notation::ReadError& error = reading->error();
        const float said = canvas_.paragraph(area, text::describe(words_, error), Font::Body, colours_.slip);
        if (error.fault != notation::Fault::NeedsSize) return said;
        Flow flow(area.moved({0, said + 8}), 32, 8);
        for (const Size size : error.sizes) {
            const std::string name = words_(text::shell_msg::size, size.width, size.height);
            if (chip(canvas_, "import.size." + std::to_string(size.width), flow.place(chip_width(canvas_, name)), name,
                     Chosen::No))
                out_.push(app::import_command::SetOptions{{size, importer_.options().letters}});
        }
        return said + 8 + flow.height();
    }

    float entries(Rect area) {
        constexpr float pitch = 34;
        const auto& all = importer_.listing().entries;
        if (all.empty())
            return importer_.listing().folder.empty()
                       ? 0
                       : canvas_.paragraph(area, words_(text::analyse_msg::empty_folder), Font::Body, colours_.muted);
        for (const app::FolderListing::Entry& entry : all) {
            Rect row = area.cut_top(pitch - 2, 2);
            // The rows just out of sight are there for Tab to reach.
            if (!canvas_.visible(row.inset(0, -pitch))) continue;
            const std::string name = notation::printable(entry.name.string());
            if (card_button(canvas_, "import.entry." + name, row, control_radius))
                out_.push(app::import_command::Open{entry.name});
            const Rect icon = row.cut_left(40).centred(18, 14);
            if (entry.kind == app::FolderListing::Kind::Folder) {
                canvas_.fill({icon.x, icon.y - 2, 8, 5}, colours_.accent, 1.5F);
                canvas_.fill(icon, colours_.accent, 2);
            } else {
                canvas_.outline(icon.centred(13, 17), colours_.muted, 2, 1.5F);
            }
            canvas_.text(row, name, Font::Body, colours_.text, Align::Left, Overflow::Shorten);
        }
        return static_cast<float>(all.size()) * pitch;
    }

    Canvas& canvas_;
    const text::Words& words_;
    const Palette& colours_;
    const app::Importer& importer_;
    Commands<app::AnalyseCommand>& out_;
};

}  // namespace

void draw_import_dialog(Canvas& canvas, const app::Importer& importer, std::string_view text_heading,
                        Commands<app::AnalyseCommand>& out) {
    if (importer.panel() == app::Importer::Panel::None) return;
    const bool files = importer.panel() == app::Importer::Panel::Files;
    const bool dismissed = dialog(canvas, 920, files ? 620 : 520, [&](Rect inside) {
        ImportDialog panel(canvas, importer, out);
        files ? panel.files_panel(inside) : panel.text_panel(inside, text_heading);
    });
    if (dismissed) out.push(app::import_command::Close{});
}

}  // namespace fifteen::ui
