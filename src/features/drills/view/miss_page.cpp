#include <algorithm>
#include <cmath>

#include "common/view/plan_view.hpp"
#include "common/view/transport_bar.hpp"
#include "common/words/coach_words.hpp"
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

/// Draws one side's card and heading, and returns the place for its board.
Rect side_card(AppCanvas& canvas, Rect area, Label heading) {
    Rect inside = card(canvas, area, canvas.compact() ? 6 : 20, 14);
    canvas.text(inside.cut_top(canvas.target(28), canvas.compact() ? 0 : 8), heading,
                canvas.compact() ? Font::Strong : Font::Heading);
    return inside;
}

Rect side_of(const Canvas& canvas, Rect both, int side) {
    return both.column(side, 2, canvas.compact() ? stack_gap : card_gap);
}

/// Both sides are given room for the same number of phrases, so that their boards are of one size.
void draw_shown_line(AppCanvas& canvas, Rect area, const ShownLine& shown, const EndedCase& ended, const Board& start,
                     std::size_t phrases) {
    constexpr float least_board = 220;
    Rect inside = side_card(canvas, area, shown.heading);
    const LinePlace place = place_in(shown.line, start, ended.playback().position());
    if (!canvas.compact()) {
        const float fitting = std::max(1.0F, std::floor((inside.h - least_board - 8) / plan_row_height));
        const Rect list = inside.cut_bottom(std::min(static_cast<float>(phrases), fitting) * plan_row_height, 8);
        plan_list(canvas, list, shown.line.plan, place.phrase);
    }
    line_board(canvas, shown.id, inside, ended.drill_case(), place);
}

/// On a phone the steps come under the boards, where they have the whole width.
void draw_better_steps(AppCanvas& canvas, Rect area, const EndedCase& ended) {
    const coach::Line& line = ended.miss() ? ended.miss()->better : ended.drill_case().solution;
    if (line.plan.empty()) return canvas.needs(area);
    const Board& start = ended.miss() ? ended.miss()->start : ended.drill_case().task.start;
    Rect inside = card(canvas, area);
    canvas.caption(inside.cut_top(20, 4), MSG("The plan"));
    add_plan_list(canvas, inside, line.plan, place_in(line, start, ended.playback().position()).phrase);
}

/// The count by hand, laid out like the board: under each tile, how many smaller numbers follow it.
void draw_inversion_count(AppCanvas& canvas, Rect area, const Board& board) {
    const BoardLayout layout(side_card(canvas, area, MSG("Smaller numbers after each tile")), board.size());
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
    draw_shown_line(canvas, side_of(canvas, page, 0),
                    {"drill.yours", words(MSG("Your way: {0} {0:move|moves}"), miss.played.length()), miss.played},
                    ended, miss.start, phrases);
    draw_shown_line(canvas, side_of(canvas, page, 1),
                    {"drill.solution", words(MSG("The plan: {0} {0:move|moves}"), miss.better.length()), miss.better},
                    ended, miss.start, phrases);
}

void draw_wrong_answer(AppCanvas& canvas, Rect page, const EndedCase& ended) {
    const DrillCase& drill_case = ended.drill_case();
    const Board& board = drill_case.task.start;
    const DrillKind kind = info(drill_case.skill.drill).kind;

    const Rect inside = side_card(canvas, side_of(canvas, page, 0),
                                  kind == DrillKind::ParityQuestion ? MSG("The board") : MSG("Your answer"));
    BoardMarks marks = case_marks(drill_case, board);
    if (kind == DrillKind::MoveQuestion) marks.point_at_move(board, std::get<Tile>(*ended.answer()));
    if (kind == DrillKind::SetUpQuestion) {
        const method::SetUp& chosen = std::get<SetUpQuestion>(*drill_case.question)
                                          .set_ups[static_cast<int>(std::get<method::SetUpId>(*ended.answer()))];
        marks.ghosts.push_back({chosen.parked_cell, chosen.parked});
    }
    board_picture(canvas, inside, board, marks);

    const Rect right = side_of(canvas, page, 1);
    if (kind == DrillKind::ParityQuestion) return draw_inversion_count(canvas, right, board);
    const coach::Line& solution = drill_case.solution;
    draw_shown_line(canvas, right,
                    {"drill.solution", canvas.words(MSG("The plan: {0} {0:move|moves}"), solution.length()), solution},
                    ended, board, solution.plan.size());
}

void draw_miss_words(AppCanvas& canvas, Rect area, const EndedCase& ended, const std::string& text) {
    const Words& words = canvas.words;
    const std::optional<coach::Finding>& miss = ended.miss();
    Rect inside = card(canvas, area, 20, 14);
    const std::string title = miss ? finding_title(words, *miss) : attempt_mark(words, ended.attempt());
    std::string where;
    if (miss)
        where = miss->first == 0 ? words(MSG("Both from the first board"))
                                 : words(MSG("Both from the board after your move {0}"), miss->first);
    if (canvas.compact()) {
        canvas.add_paragraph(inside, 4, title, Font::Heading);
        canvas.add_paragraph(inside, 4, text, Font::Body);
        canvas.add_paragraph(inside, 0, where, Font::Small, canvas.colours.muted);
        return canvas.needs(inside);
    }
    Rect top = inside.cut_top(28, 6);
    canvas.caption(top.cut_right(canvas.width(where, Font::Small) + 2, 16), where);
    canvas.text(top, title, Font::Heading);
    canvas.paragraph(inside, text, Font::Body);
}

void draw_miss_buttons(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    const EndedCase& ended = *session.ended();
    const bool retry = !ended.drill_case().question;
    canvas.needs(area);
    const std::string onward = std::string(onward_label(session).in(canvas.words)) + (retry ? " (N)" : " (Enter)");
    action_row(canvas, area, [&](Rect row) {
        const auto place = [&](float share, float gap) {
            return canvas.compact() ? Place(row.cut_right(row.w * share, stack_gap)) : Place::right_of(row, gap);
        };
        if (retry && button(canvas, "drill.retry", place(0.5F, 12), MSG("Try it from here (Enter)"),
                            ButtonStyle::Primary, Key::R))
            out.push(Restart{});
        if (button(canvas, "drill.next", place(1, 24), onward, retry ? ButtonStyle::Plain : ButtonStyle::Primary,
                   Key::N))
            out.push(NextCase{});
        area.w = std::min(row.w, 340.0F);
    });
    if (ended.playback().last() > 0)
        action_row(canvas, area, [&](Rect row) {
            if (const auto command =
                    transport_bar(canvas, "drill.lines", row, ended.playback(), TransportLabels::Arrows))
                out.push(*command);
        });
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) retry ? out.push(Restart{}) : out.push(NextCase{});
}

}  // namespace

void draw_miss_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    const EndedCase& ended = *session.ended();
    Rect rest = page;
    const Part buttons{rest.cut_bottom(button_height, card_gap),
                       [&](Rect area) { draw_miss_buttons(canvas, area, session, out); }};
    if (!ended.miss() && !ended.drill_case().question) {
        const auto waiting = [&](Rect area) {
            canvas.text(area, ended.failed() ? not_worked_out : MSG("Thinking…"), Font::Body, canvas.colours.muted,
                        Align::Centre);
        };
        return stack(canvas, "drill.waiting", page, {{rest, waiting}, buttons});
    }
    const std::string text = ended.miss()
                                 ? join_sentences({miss_text(canvas.words, *ended.miss()),
                                                   under_par_text(canvas.words, ended.drill_case(), *ended.miss())})
                                 : right_answer_text(canvas.words, ended.drill_case());
    const Rect top = rest.cut_top(62 + canvas.paragraph_height(rest.w - 40, text, Font::Body), card_gap);
    const auto boards = [&](Rect area) {
        canvas.reveal_on_change("drill.lines.shown", ended.playback().position(), area);
        ended.miss() ? draw_both_lines(canvas, area, ended, *ended.miss()) : draw_wrong_answer(canvas, area, ended);
    };
    stack(canvas, "drill.miss", page,
          {{top, [&](Rect area) { draw_miss_words(canvas, area, ended, text); }},
           {rest, boards, 64 + std::min(page.w / 2 - 16, page.h * 0.4F)},
           {{}, [&](Rect area) { draw_better_steps(canvas, area, ended); }},
           buttons});
}

}  // namespace fifteen::drills
