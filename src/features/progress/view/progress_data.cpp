#include "common/store_words.hpp"
#include "features/progress/view/progress_screen.hpp"

namespace fifteen::progress {
namespace {

void export_folder_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area);
    canvas.add_line(inside, 26, 10, MSG("Folder for exports and backups"), Font::Heading);
    if (auto typed = text_field(canvas, "progress.folder", inside.cut_top(button_height, 8), progress.folder_text()))
        out.push(TypeFolder{std::move(*typed)});
    if (progress.folder())
        canvas.caption(inside, words(MSG("Your data is kept in {0}"), progress.data_folder().string()), Align::Left,
                       Overflow::Shorten);
    else
        canvas.add_line(inside, inside.h, 0, MSG("Type the folder's whole path, starting with / or ~"), Font::Small,
                        canvas.colours.slip);
    canvas.needs(inside, progress.folder() ? 20 : 0);
}

void browser_data_card(AppCanvas& canvas, Rect area) {
    Rect inside = card(canvas, area);
    canvas.add_line(inside, 26, 10, MSG("Your data is kept in this browser"), Font::Heading);
    canvas.add_paragraph(
        inside, 0,
        MSG("Clearing the site’s data erases it. A backup keeps it safe, and also opens in the desktop app."),
        Font::Small, canvas.colours.muted);
    canvas.needs(inside);
}

void export_buttons_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    struct Choice {
        std::string_view id;
        store::Export format;
        Message<> label;
        Message<> detail;
    };
    static constexpr std::array choices{
        Choice{"progress.backup", store::Export::Backup, MSG("Back up"),
               MSG("Games, lessons, drills and settings, in a file that restores.")},
        Choice{"progress.csv", store::Export::Csv, MSG("Export CSV"), MSG("A line for each game, for a spreadsheet.")},
        Choice{"progress.json", store::Export::Json, MSG("Export JSON"),
               MSG("Everything, with each move's time, for your own programs.")}};

    const Words& words = canvas.words;
    Rect inside = card(canvas, area);
    canvas.add_line(inside, 26, 10, MSG("Save a copy"), Font::Heading);
    for (const Choice& choice : choices) {
        const std::string detail = words(choice.detail);
        const bool compact = canvas.compact();
        Rect row = inside.cut_top(
            compact ? button_height + 4 + canvas.paragraph_height(inside.w, detail, Font::Small) : 72, 8);
        const Rect place = compact ? row.cut_top(button_height, 4) : row.cut_left(196, 16).centred(196, button_height);
        const ButtonStyle style = choice.format == store::Export::Backup ? ButtonStyle::Primary : ButtonStyle::Plain;
        if (button(canvas, choice.id, place, choice.label, enabled_if(progress.folder() && !progress.busy(), style)))
            out.push(Export{choice.format});
        canvas.middle_paragraph(row, detail, Font::Small, canvas.colours.muted);
    }
    canvas.needs(inside, -8);
}

void backup_list_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, ProgressCommands& out) {
    Rect inside = card(canvas, area);
    canvas.add_line(inside, 26, 10, MSG("Restore a backup"), Font::Heading);
    const auto& backups = progress.backups();
    canvas.add_paragraph(
        inside, 14,
        backups.empty() && !progress.in_browser()
            ? MSG("There is no backup in this folder. Make one, or type the folder that holds yours.")
            : MSG("A backup is added to what you have now: nothing is lost, and nothing counts twice."),
        Font::Small, canvas.colours.muted);
    if (progress.in_browser() && button(canvas, "progress.pick", inside.cut_top(button_height, 8),
                                        MSG("Choose a backup"), enabled_if(!progress.busy())))
        out.request(BrowseFiles{});
    canvas.scroll_rows("progress.backups", inside, 0, [&](Rect& list) {
        for (std::size_t i = 0; i < backups.size(); ++i) {
            Rect row = list.cut_top(canvas.target(36), 8);
            if (button(canvas, "progress.restore." + std::to_string(i), Place::right_of(row, 12), MSG("Restore"),
                       enabled_if(!progress.busy())))
                out.push(Restore{backups[i]});
            canvas.text(row, backups[i].stem().string(), Font::Body, canvas.colours.text, Align::Left,
                        Overflow::Shorten);
        }
    });
}

void transfer_card(AppCanvas& canvas, Rect area, const ProgressSession& progress, Requests& out) {
    const Words& words = canvas.words;
    const auto& done = progress.transfer();
    canvas.reveal_on_change("progress.transfer.shown", progress.busy() ? 1 : 0, area);
    if (!done && !progress.busy()) return;
    Rect inside = card(canvas, area, 24, 12);
    if (!done) {
        canvas.text(inside, MSG("Working…"), Font::Body, canvas.colours.muted);
        return;
    }
    const bool exported = progress.transfer_kind() == ProgressSession::TransferKind::Export;
    const bool downloaded = exported && !done->fault && progress.in_browser();
    if (exported && !done->fault && !downloaded &&
        button(canvas, "progress.copy",
               canvas.compact() ? Place(inside.cut_bottom(button_height, 4)) : Place::right_of(inside, 16),
               MSG("Copy the path")))
        out.request(CopyText{done->file.string()});
    canvas.text(inside.cut_left(20, 8), done->fault ? "✗" : "✓", Font::Strong,
                done->fault ? canvas.colours.slip : canvas.colours.best);
    std::string result = exported ? export_result(words, *done) : restore_result(words, *done);
    if (downloaded) result = words(MSG("Sent {0} to your downloads"), done->file.filename().string());
    canvas.text(inside, result, Font::Body, canvas.colours.text, Align::Left, Overflow::Shorten);
}

}  // namespace

void draw_progress_data(AppCanvas& canvas, Rect page, const ProgressSession& progress, ProgressCommands& out) {
    Rect rest = page;
    const Rect top = rest.cut_top(142, card_gap);
    const Rect both = rest.cut_top(308, card_gap);
    stack(canvas, "progress.data", page,
          {{top,
            [&](Rect area) {
                progress.in_browser() ? browser_data_card(canvas, area)
                                      : export_folder_card(canvas, area, progress, out);
            }},
           {both.column(0, 2, card_gap), [&](Rect area) { export_buttons_card(canvas, area, progress, out); }},
           {both.column(1, 2, card_gap), [&](Rect area) { backup_list_card(canvas, area, progress, out); }},
           {rest.cut_top(64), [&](Rect area) { transfer_card(canvas, area, progress, out); }, 112}});
}

}  // namespace fifteen::progress
