#include "i18n/progress_messages.hpp"
#include "common/store_words.hpp"
#include "features/progress/view/progress_screen.hpp"

namespace fifteen::ui {
namespace {

namespace progress_msg = text::progress_msg;
namespace progress_command = app::progress_command;

void export_folder_card(Canvas& canvas, Rect area, const app::ProgressSession& progress, ProgressCommands& out) {
    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area);
    canvas.text(inside.cut_top(26, 10), words(progress_msg::folder), Font::Heading, canvas.colours.text);
    if (auto typed = text_field(canvas, "progress.folder", inside.cut_top(button_height, 8), progress.folder_text()))
        out.push(progress_command::TypeFolder{std::move(*typed)});
    if (progress.folder())
        canvas.text(inside, words(progress_msg::kept_in, progress.data_folder().string()), Font::Small,
                    canvas.colours.muted, Align::Left, Overflow::Shorten);
    else
        canvas.text(inside, words(progress_msg::folder_advice), Font::Small, canvas.colours.slip);
}

void export_buttons_card(Canvas& canvas, Rect area, const app::ProgressSession& progress, ProgressCommands& out) {
    struct Choice {
        std::string_view id;
        store::Export format;
        text::Message<> label;
        text::Message<> detail;
    };
    static constexpr std::array choices{
        Choice{"progress.backup", store::Export::Backup, progress_msg::backup, progress_msg::backup_detail},
        Choice{"progress.csv", store::Export::Csv, progress_msg::csv, progress_msg::csv_detail},
        Choice{"progress.json", store::Export::Json, progress_msg::json, progress_msg::json_detail}};

    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area);
    canvas.text(inside.cut_top(26, 10), words(progress_msg::save_heading), Font::Heading, canvas.colours.text);
    for (const Choice& choice : choices) {
        Rect row = inside.cut_top(72, 8);
        const ButtonStyle style = choice.format == store::Export::Backup ? ButtonStyle::Primary : ButtonStyle::Plain;
        if (button(canvas, choice.id, row.cut_left(196, 16).centred(196, button_height), words(choice.label),
                   enabled_if(progress.folder() && !progress.busy(), style)))
            out.push(progress_command::Export{choice.format});
        const std::string detail = words(choice.detail);
        canvas.paragraph(row.centred(row.w, canvas.paragraph_height(row.w, detail, Font::Small)), detail, Font::Small,
                         canvas.colours.muted);
    }
}

void backup_list_card(Canvas& canvas, Rect area, const app::ProgressSession& progress, ProgressCommands& out) {
    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area);
    canvas.text(inside.cut_top(26, 10), words(progress_msg::restore_heading), Font::Heading, canvas.colours.text);
    const auto& backups = progress.backups();
    inside.cut_top(
        canvas.paragraph(inside, words(backups.empty() ? progress_msg::no_backups : progress_msg::restore_detail),
                         Font::Small, canvas.colours.muted),
        14);
    const std::string restore = words(progress_msg::restore);
    canvas.scroll("progress.backups", inside, [&](Rect list) {
        const float top = list.y;
        for (std::size_t i = 0; i < backups.size(); ++i) {
            Rect row = list.cut_top(36, 8);
            if (button(canvas, "progress.restore." + std::to_string(i),
                       row.cut_right(button_width(canvas, restore), 12), restore, enabled_if(!progress.busy())))
                out.push(progress_command::Restore{backups[i]});
            canvas.text(row, backups[i].stem().string(), Font::Body, canvas.colours.text, Align::Left,
                        Overflow::Shorten);
        }
        return list.y - top;
    });
}

void transfer_card(Canvas& canvas, Rect area, const app::ProgressSession& progress, app::Requests& out) {
    const text::Words& words = canvas.words;
    const auto& done = progress.transfer();
    if (!done && !progress.busy()) return;
    Rect inside = card(canvas, area, 24, 12);
    if (!done) {
        canvas.text(inside, words(progress_msg::working), Font::Body, canvas.colours.muted);
        return;
    }
    const bool exported = progress.errand() == app::ProgressSession::Errand::Export;
    const std::string copy = words(progress_msg::copy_path);
    if (exported && !done->fault &&
        button(canvas, "progress.copy", inside.cut_right(button_width(canvas, copy), 16), copy))
        out.request(app::CopyText{done->file.string()});
    canvas.text(inside.cut_left(20, 8), done->fault ? "✗" : "✓", Font::Strong,
                done->fault ? canvas.colours.slip : canvas.colours.best);
    canvas.text(inside, exported ? text::export_result(words, *done) : text::restore_result(words, *done), Font::Body,
                canvas.colours.text, Align::Left, Overflow::Shorten);
}

}  // namespace

void draw_progress_data(Canvas& canvas, Rect page, const app::ProgressSession& progress, ProgressCommands& out) {
    export_folder_card(canvas, page.cut_top(142, card_gap), progress, out);
    const Rect both = page.cut_top(308, card_gap);
    export_buttons_card(canvas, both.column(0, 2, card_gap), progress, out);
    backup_list_card(canvas, both.column(1, 2, card_gap), progress, out);
    transfer_card(canvas, page.cut_top(64), progress, out);
}

}  // namespace fifteen::ui
