#include "common/view/board_widget.hpp"
#include "common/words/notation_words.hpp"
#include "common/words/solvability_words.hpp"
#include "features/analyse/view/analyse_screen.hpp"

namespace fifteen::analyse {
namespace {

constexpr int most_offered_solves = 1000;

class ImportDialog {
public:
    ImportDialog(AppCanvas& canvas, const Importer& importer, Commands<AnalyseCommand>& out)
        : canvas_(canvas), words_(canvas.words), colours_(canvas.colours), importer_(importer), out_(out) {}

    void text_panel(Rect inside, std::string_view heading) {
        canvas_.text(inside.cut_top(28, 14), importer_.file_name().empty() ? heading : importer_.file_name(),
                     Font::Heading, colours_.text, Align::Left, Overflow::Shorten);
        if (!std::exchange(canvas_.memory<bool>("import.begun"), true)) canvas_.focus("import.text");
        Rect rest = inside;
        const Rect foot = rest.cut_bottom(button_height, 14);
        const Rect report_area = rest.cut_bottom(124, 12);
        const Rect preview_area = rest.cut_right(rest.h, 16);
        const auto draw_report = [&](Rect area) {
            canvas_.scroll("import.report", area, [&](Rect tall) { return report(tall); });
        };
        stack(canvas_, "import.page", inside,
              {{rest, [&](Rect area) { editor(area); }, importer_.too_long_to_edit() ? 200.0F : 110.0F},
               {report_area, draw_report},
               {preview_area, [&](Rect area) { preview(area); }, 140},
               {foot, [&](Rect area) { text_foot(area); }, button_height}});
    }

    void files_panel(Rect inside) {
        const FolderListing& listing = importer_.listing();
        const std::string folder = notation::printable(listing.folder.string());
        canvas_.text(inside.cut_top(canvas_.target(28), 10), MSG("Open a board, a game or a lesson"), Font::Heading);
        Rect place = inside.cut_top(canvas_.target(34), 10);
        if (button(canvas_, "import.up", Place::left_of(place, 12), MSG("↑ Up"),
                   enabled_if(listing.folder != listing.folder.root_path() || folder.empty()), Key::Backspace))
            out_.push(Open{".."});
        canvas_.text(place, folder, Font::Body, colours_.muted, Align::Left, Overflow::Shorten);

        Rect foot = inside.cut_bottom(button_height, 8);
        const bool narrow = foot.w < 420;
        const Rect above = narrow ? inside.cut_bottom(button_height, 8) : Rect{};
        const Rect note = inside.cut_bottom(narrow ? 40 : 24, 8);
        canvas_.scroll("import.files:" + folder, inside, [&](Rect area) { return entries(area); });
        const auto& fault = importer_.file_fault();
        if (fault || !canvas_.compact())
            canvas_.text(note,
                         fault ? describe(words_, *fault) : words_(MSG("You can also drop a file on the window.")),
                         canvas_.compact() ? Font::Body : Font::Small, fault ? colours_.slip : colours_.muted,
                         Align::Left, Overflow::Shorten);

        const std::string open = words_(MSG("Open (Enter)"));
        const Rect field =
            narrow ? above
                   : foot.cut_left(foot.w - button_width(canvas_, open) - button_width(canvas_, MSG("Cancel")) - 16);
        std::string& typed = canvas_.memory<std::string>("import.typed:" + folder);
        if (!std::exchange(canvas_.memory<bool>("import.browsing"), true)) canvas_.focus("import.path");
        if (auto edited = text_field(canvas_, "import.path", field, typed, words_(MSG("A name or a whole path"))))
            typed = std::move(*edited);
        if (!closing_buttons(foot, open)) return;
        out_.push(Open{typed});
        // If it was a folder or a wrong name, the player types on.
        canvas_.focus("import.path");
    }

private:
    void editor(Rect area) {
        if (importer_.too_long_to_edit())
            long_text(area);
        else if (auto edited = text_field(canvas_, "import.text", area, importer_.text(),
                                          words_(MSG("1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7"))))
            out_.push(Edit{std::move(*edited)});
    }

    void preview(Rect area) {
        const auto& reading = importer_.reading();
        if (reading && *reading)
            board_picture(canvas_, area, (*reading)->game.start,
                          home_marks((*reading)->game.start, (*reading)->game.goal));
        else
            canvas_.dashed_outline(area.centred(area.h, area.h), colours_.raised, card_radius, 2);
    }

    void text_foot(Rect foot) {
        const std::string caption = words_(MSG("Letters move"));
        canvas_.caption(foot.cut_left(canvas_.compact() ? 64 : canvas_.width(caption, Font::Small) + 2, 8), caption);
        const Labels whose{MSG("the tile"), MSG_IN("what letters move", "the blank")};
        if (const auto letters =
                segmented(canvas_, "import.letters", canvas_.compact() ? Place(foot) : Place::left_of(foot), whose,
                          importer_.options().letters))
            out_.push(SetOptions{{importer_.options().size, *letters, importer_.options().solve}});
        action_row(canvas_, foot, [&](Rect row) {
            if (closing_buttons(row, words_(MSG("Load (Ctrl+Enter)")))) out_.push(Accept{});
        });
    }

    /// Cancel, and the button that goes on; true when that one is pressed.
    bool closing_buttons(Rect row, const std::string& label) {
        const Rect accept_area = row.cut_right(button_width(canvas_, label), 8);
        if (button(canvas_, "import.cancel", Place::right_of(row), MSG("Cancel"))) out_.push(Close{});
        return button(canvas_, "import.accept", accept_area, label, ButtonStyle::Primary,
                      KeyPress{Key::Enter, Held::Control});
    }

    void long_text(Rect area) {
        Rect foot = area.cut_bottom(button_height, 8);
        if (button(canvas_, "import.clear", Place::left_of(foot), MSG("Clear the text"))) {
            out_.push(Edit{});
            canvas_.memory<bool>("import.begun") = false;
        }
        canvas_.scroll("import.beginning", area, [&](Rect inside) {
            const float said =
                8 + canvas_.paragraph(inside,
                                      MSG("The text is too long to edit here, but all of it is read. It begins:"),
                                      Font::Body);
            return said +
                   canvas_.paragraph(inside.moved({0, said}), importer_.beginning(), Font::Small, colours_.muted);
        });
    }

    /// What the text reads as, or what is wrong with it.
    float report(Rect area) {
        const auto& reading = importer_.reading();
        if (!reading)
            return canvas_.paragraph(
                area,
                MSG("A grid, a list or spreadsheet cells, with 0 or _ for the blank. Moves may follow, "
                    "as letters (R D2 L) or tile numbers. Letters alone scramble the solved board. Simon "
                    "Tatham’s game ids and saves, slidysim’s links and csTimer’s lists work too."),
                Font::Body, colours_.muted);
        if (*reading) {
            const Game& game = (*reading)->game;
            const auto [width, height] = game.start.size();
            const std::string what =
                game.moves.empty() ? words_(MSG("A {0}×{1} board."), width, height)
                                   : words_(MSG("A {0}×{1} game of {2} {2:move|moves}."), width, height, game.length());
            return canvas_.paragraph(area,
                                     what + ' ' + solvability_title(words_, game.start, game.goal) + ". " +
                                         describe(words_, (*reading)->remarks),
                                     Font::Body);
        }
        const notation::ReadError& error = reading->error();
        const float said = canvas_.paragraph(area, describe(words_, error), Font::Body, colours_.slip);
        const int solves =
            error.fault == notation::Fault::SeveralSolves ? std::min(error.found, most_offered_solves) : 0;
        if (error.fault != notation::Fault::NeedsSize && solves == 0) return said;
        Flow flow(area.moved({0, said + 8}), canvas_.target(32), 8);
        for (int solve = 1; solve <= solves; ++solve)
            if (chip(canvas_, "import.solve." + std::to_string(solve), flow, std::to_string(solve), Chosen::No))
                out_.push(SetOptions{{importer_.options().size, importer_.options().letters, solve}});
        for (const Size size : error.sizes) {
            if (chip(canvas_, "import.size." + std::to_string(size.width), flow,
                     words_(MSG("{0}×{1}"), size.width, size.height), Chosen::No))
                out_.push(SetOptions{{size, importer_.options().letters}});
        }
        return said + 8 + flow.height();
    }

    float entries(Rect area) {
        const float pitch = canvas_.target(32) + 2;
        const auto& all = importer_.listing().entries;
        if (all.empty())
            return importer_.listing().folder.empty()
                       ? 0
                       : canvas_.paragraph(area, MSG("This folder is empty."), Font::Body, colours_.muted);
        for (const FolderListing::Entry& entry : all) {
            Rect row = area.cut_top(pitch - 2, 2);
            // The rows just out of sight are there for Tab to reach.
            if (!canvas_.visible(row.inset(0, -pitch))) continue;
            const std::string name = notation::printable(entry.name.string());
            if (card_button(canvas_, "import.entry." + name, row, control_radius)) out_.push(Open{entry.name});
            const Rect icon = row.cut_left(40).centred(18, 14);
            if (entry.kind == FolderListing::Kind::Folder) {
                canvas_.fill({icon.x, icon.y - 2, 8, 5}, colours_.accent, 1.5F);
                canvas_.fill(icon, colours_.accent, 2);
            } else {
                canvas_.outline(icon.centred(13, 17), colours_.muted, 2, 1.5F);
            }
            canvas_.text(row, name, Font::Body, colours_.text, Align::Left, Overflow::Shorten);
        }
        return static_cast<float>(all.size()) * pitch;
    }

    AppCanvas& canvas_;
    const Words& words_;
    const Palette& colours_;
    const Importer& importer_;
    Commands<AnalyseCommand>& out_;
};

}  // namespace

void draw_import_dialog(AppCanvas& canvas, const Importer& importer, std::string_view text_heading,
                        Commands<AnalyseCommand>& out) {
    if (importer.panel() == Importer::Panel::None) return;
    const bool files = importer.panel() == Importer::Panel::Files;
    const bool dismissed = dialog(canvas, 920, files ? 620 : 520, [&](Rect inside) {
        ImportDialog panel(canvas, importer, out);
        files ? panel.files_panel(inside) : panel.text_panel(inside, text_heading);
    });
    if (dismissed) out.push(Close{});
}

}  // namespace fifteen::analyse
