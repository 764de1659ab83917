#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "common/words/slip_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {

float phrase_caption_height(const AppCanvas& canvas) { return canvas.line_height(Font::Body) * 3 + 1; }

void draw_phrase_caption(AppCanvas& canvas, std::string_view id, Rect area, const std::string& text) {
    canvas.scroll(id, area, [&](Rect tall) { return canvas.paragraph(tall, text, Font::Body); });
}

namespace {

std::string side_id(Side side) { return side == Side::Yours ? "review.yours" : "review.other"; }

void draw_side_board(const View& view, const SideBySide& lines, Side side, Rect area) {
    const coach::Plan& plan = lines.line(side).plan;
    const SideBySide::Place& place = lines.place(side);
    const Board& goal = view.session.game()->goal;
    BoardMarks marks = home_marks(place.board, goal);
    if (place.phrase < std::ssize(plan)) {
        const coach::Phrase& phrase = plan[place.phrase];
        for (const Tile tile : phrase.aim ? phrase.aim->tiles() : std::vector<Tile>())
            if (tile != Tile::Blank && place.board.cell_of(tile) == goal.cell_of(tile) &&
                phrase.aim->cell_of(tile) == goal.cell_of(tile))
                marks.set(tile, TileLook::Home);
        marks.set(phrase.subjects, TileLook::Wanted);
        if (phrase.set_up) marks.set(std::array{phrase.set_up->parked, phrase.set_up->partner}, TileLook::Wanted);
        marks.show_route(place.board, std::span(phrase.moves).subspan(place.into_phrase));
    }
    board_widget(view.canvas, side_id(side), area, place.board, marks, BoardControl::None);
}

/// What is under way, if anything.
std::string side_caption(const Words& words, const SideBySide& lines, Side side) {
    const coach::Plan& plan = lines.line(side).plan;
    if (lines.place(side).phrase >= std::ssize(plan)) return {};
    const coach::Phrase& phrase = plan[lines.place(side).phrase];
    if (side == Side::Yours) return own_phrase_text(words, phrase);
    const int made = lines.place(side).into_phrase;
    const coach::Plan& yours = lines.line(Side::Yours).plan;
    // A detour's moves may stop short of any aim that words could name.
    if (phrase.kind == coach::PhraseKind::Stage && !plan.back().after().solved() && !yours.empty() &&
        plan.back().after() == yours.back().after())
        return words(MSG("Slide {0}. This line ends on the same board as yours, only sooner."),
                     tiles_in_turn(std::span(phrase.moves).subspan(made)));
    return join_sentences({phrase_under_way(words, phrase, made), route_note(words, phrase.rest(made))});
}

void draw_side_phrases(const View& view, const SideBySide& lines, Side side, Rect& rest) {
    if (const auto picked = add_plan_list(view.canvas, rest, lines.line(side).plan, lines.place(side).phrase,
                                          side_id(side) + ".phrase"))
        view.out.push(PlayPhrase{side, *picked});
}

void draw_side_heading(AppCanvas& canvas, Rect row, const SideHeading& heading, int moves) {
    if (moves > 0)
        row.cut_right(
            canvas.caption(row, canvas.words(MSG_IN("review", "move {0}"), heading.moves_before + moves), Align::Right),
            8);
    canvas.text(row, heading.text, Font::Strong, heading.colour);
}

void draw_side(const View& view, const SideBySide& lines, Side side, Rect area, const SideHeading& heading) {
    AppCanvas& canvas = view.canvas;
    draw_side_heading(canvas, area.cut_top(24, 6), heading, lines.place(side).moves);
    draw_phrase_caption(canvas, side_id(side) + ".caption." + std::to_string(lines.place(side).phrase),
                        area.cut_bottom(phrase_caption_height(canvas), 8), side_caption(canvas.words, lines, side));
    const float board_side = std::min(area.h, area.w * 0.52F);
    draw_side_board(view, lines, side, area.cut_left(board_side, 10).cut_top(board_side));
    draw_side_phrases(view, lines, side, area);
}

}  // namespace

void draw_sides(const View& view, const SideBySide& lines, Rect area, const SideHeading& yours,
                const SideHeading& other) {
    AppCanvas& canvas = view.canvas;
    if (!canvas.compact()) {
        draw_side(view, lines, Side::Yours, area.column(0, 2, between_sides), yours);
        draw_side(view, lines, Side::Other, area.column(1, 2, between_sides), other);
        return;
    }
    // The boards stay side by side, and the words come under both.
    const float board_side = std::min(area.w / 2 - 4, canvas.window().h * 0.42F);
    const Rect boards = area.cut_top(board_side + 26, 4);
    canvas.reveal_on_change("review.sides.shown", lines.playback().position(), boards);
    for (const Side side : {Side::Other, Side::Yours}) {
        const SideHeading& heading = side == Side::Yours ? yours : other;
        Rect column = boards.column(side == Side::Yours ? 0 : 1, 2, 8);
        canvas.text(column.cut_top(24, 2), heading.text, Font::Strong, heading.colour, Align::Centre);
        draw_side_board(view, lines, side, column);
        area.cut_top(6);
        draw_side_heading(canvas, area.cut_top(24, 2), heading, lines.place(side).moves);
        canvas.add_paragraph(area, 4, side_caption(canvas.words, lines, side), Font::Body);
        draw_side_phrases(view, lines, side, area);
    }
}

void draw_lines_transport(const View& view, Rect row, const SideBySide& lines) {
    action_row(view.canvas, row.cut_left(340), [&](Rect place) {
        if (const auto command = transport_bar(view.canvas, "review", place, lines.playback(), TransportLabels::Arrows))
            view.out.push(*command);
    });
}

}  // namespace fifteen::review
