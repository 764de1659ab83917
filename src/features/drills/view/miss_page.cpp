#include <algorithm>
#include <cmath>

#include "common/view/plan_view.hpp"
#include "common/view/transport_bar.hpp"
#include "common/words/finding_words.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/case_marks.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

/// One of the two lines on show.
struct ShownLine {
    std::string id;
    std::string heading;
    const coach::Line& line;
};

/// Both sides are given room for the same number of phrases, so that their boards are of one size.
void draw_shown_line(AppCanvas& canvas, Rect area, const ShownLine& shown, const EndedCase& ended, const Board& start,
                     std::size_t phrases) {
    constexpr float least_board = 220;
    Rect inside = card(canvas, area, 20, 14);
    canvas.text(inside.cut_top(28, 8), shown.heading, Font::Heading);
    const LinePlace place = place_in(shown.line, start, ended.playback().position());
    const float fitting = std::max(1.0F, std::floor((inside.h - least_board - 8) / plan_row_height));
    const Rect list = inside.cut_bottom(std::min(static_cast<float>(phrases), fitting) * plan_row_height, 8);
    plan_list(canvas, list, shown.line.plan, place.phrase);
    line_board(canvas, shown.id, inside, ended.drill_case(), place);
}

/// The count by hand, laid out like the board: under each tile, how many smaller numbers follow it.
void draw_inversion_count(AppCanvas& canvas, Rect area, const Board& board) {
    Rect inside = card(canvas, area, 20, 14);
    canvas.text(inside.cut_top(28, 8), MSG("Smaller numbers after each tile"), Font::Heading);
    const BoardLayout layout(inside, board.size());
    const auto tiles = board.tiles();
    for (int i = 0; i < std::ssize(tiles); ++i) {
        if (tiles[i] == Tile::Blank) continue;
        const auto smaller = std::count_if(tiles.begin() + i, tiles.end(),
                                           [&](Tile tile) { return tile != Tile::Blank && tile < tiles[i]; });
        const Rect face = layout.tile(to_cell(i));
        canvas.fill(face, canvas.colours.raised, layout.radius());
        canvas.text(face, smaller > 0 ? "+" + std::to_string(smaller) : "0", Font::Subtitle,
                    smaller > 0 ? canvas.colours.accent_text : canvas.colours.muted, Align::Centre);
    }
}

void draw_both_lines(AppCanvas& canvas, Rect page, const EndedCase& ended, const coach::Finding& miss) {
    const Words& words = canvas.words;
    const std::size_t phrases = std::max(miss.played.plan.size(), miss.better.plan.size());
    draw_shown_line(canvas, page.column(0, 2, card_gap),
                    {"drill.yours", words(MSG("Your way: {0} {0:move|moves}"), miss.played.length()), miss.played},
                    ended, miss.start, phrases);
    draw_shown_line(canvas, page.column(1, 2, card_gap),
                    {"drill.solution", words(MSG("The plan: {0} {0:move|moves}"), miss.better.length()), miss.better},
                    ended, miss.start, phrases);
}

void draw_wrong_answer(AppCanvas& canvas, Rect page, const EndedCase& ended) {
    const DrillCase& drill_case = ended.drill_case();
    const Board& board = drill_case.task.start;
    const DrillKind kind = info(drill_case.skill.drill).kind;

    Rect inside = card(canvas, page.column(0, 2, card_gap), 20, 14);
    canvas.text(inside.cut_top(28, 8), kind == DrillKind::ParityQuestion ? MSG("The board") : MSG("Your answer"),
                Font::Heading);
    BoardMarks marks = case_marks(drill_case, board);
    if (kind == DrillKind::MoveQuestion) marks.point_at_move(board, std::get<Tile>(*ended.answer()));
    if (kind == DrillKind::SetUpQuestion) {
        const method::SetUp& chosen = std::get<SetUpQuestion>(*drill_case.question)
                                          .set_ups[static_cast<int>(std::get<method::SetUpId>(*ended.answer()))];
        marks.ghosts.push_back({chosen.parked_cell, chosen.parked});
    }
    board_picture(canvas, inside, board, marks);

    const Rect right = page.column(1, 2, card_gap);
    if (kind == DrillKind::ParityQuestion) return draw_inversion_count(canvas, right, board);
    const coach::Line& solution = drill_case.solution;
    draw_shown_line(canvas, right,
                    {"drill.solution", canvas.words(MSG("The plan: {0} {0:move|moves}"), solution.length()), solution},
                    ended, board, solution.plan.size());
}

/// Cuts the card that says what went wrong off the top of the page.
void draw_miss_words(AppCanvas& canvas, Rect& page, const EndedCase& ended) {
    const Words& words = canvas.words;
    const std::optional<coach::Finding>& miss = ended.miss();
    const std::string text = miss ? miss_text(words, *miss) : right_answer_text(words, ended.drill_case());
    Rect inside =
        card(canvas, page.cut_top(62 + canvas.paragraph_height(page.w - 40, text, Font::Body), card_gap), 20, 14);
    Rect top = inside.cut_top(28, 6);
    if (miss) {
        const std::string where = miss->first == 0 ? words(MSG("Both from the first board"))
                                                   : words(MSG("Both from the board after your move {0}"), miss->first);
        canvas.caption(top.cut_right(canvas.width(where, Font::Small) + 2, 16), where);
    }
    canvas.text(top, miss ? finding_title(words, *miss) : attempt_mark(words, ended.attempt()), Font::Heading);
    canvas.paragraph(inside, text, Font::Body);
}

void draw_miss_buttons(AppCanvas& canvas, Rect row, const DrillSession& session, DrillCommands& out) {
    const EndedCase& ended = *session.ended();
    const bool retry = !ended.drill_case().question;
    const std::string onward = std::string(onward_label(session).in(canvas.words)) + (retry ? " (N)" : " (Enter)");
    if (retry && button(canvas, "drill.retry", Place::right_of(row, 12), MSG("Try it from here (Enter)"),
                        ButtonStyle::Primary, Key::R))
        out.push(Restart{});
    if (button(canvas, "drill.next", Place::right_of(row, 24), onward,
               retry ? ButtonStyle::Plain : ButtonStyle::Primary, Key::N))
        out.push(NextCase{});
    if (ended.playback().last() > 0)
        if (const auto command = transport_bar(canvas, "drill.lines", row.cut_left(std::min(row.w, 340.0F)),
                                               ended.playback(), TransportLabels::Arrows))
            out.push(*command);
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) retry ? out.push(Restart{}) : out.push(NextCase{});
}

}  // namespace

void draw_miss_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    const EndedCase& ended = *session.ended();
    const Rect buttons = page.cut_bottom(button_height, card_gap);
    if (ended.miss() || ended.drill_case().question) {
        draw_miss_words(canvas, page, ended);
        ended.miss() ? draw_both_lines(canvas, page, ended, *ended.miss()) : draw_wrong_answer(canvas, page, ended);
    } else {
        canvas.text(page, ended.failed() ? not_worked_out : MSG("Thinking…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
    }
    draw_miss_buttons(canvas, buttons, session, out);
}

}  // namespace fifteen::drills
