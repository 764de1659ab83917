#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {

float phrase_caption_height(const AppCanvas& canvas) { return canvas.line_height(Font::Body) * 3 + 1; }

void draw_phrase_caption(AppCanvas& canvas, std::string_view id, Rect area, const std::string& text) {
    canvas.scroll(id, area, [&](Rect tall) { return canvas.paragraph(tall, text, Font::Body); });
}

void draw_side(const View& view, const SideBySide& lines, Side side, Rect area, const std::string& heading,
               Colour colour) {
    AppCanvas& canvas = view.canvas;
    const std::string id = side == Side::Yours ? "review.yours" : "review.other";
    const coach::Plan& plan = lines.line(side).plan;
    const SideBySide::Place& place = lines.place(side);
    Rect head = area.cut_top(24, 6);
    const Rect caption = area.cut_bottom(phrase_caption_height(canvas), 8);
    const float board_side = std::min(area.h, area.w * 0.52F);
    const Rect board = area.cut_left(board_side, 10).cut_top(board_side);
    if (place.moves > 0)
        head.cut_right(canvas.caption(head, canvas.words(MSG_IN("review", "move {0}"), place.moves), Align::Right), 8);
    canvas.text(head, heading, Font::Strong, colour);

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
        // A phrase's sentence is advice, and a player's own moves may be the very mistake.
        const bool own = side == Side::Yours && phrase.kind != coach::PhraseKind::Wander;
        draw_phrase_caption(canvas, id + ".caption." + std::to_string(place.phrase), caption,
                            own ? canvas.words(MSG("Your step was “{0}”. You slid {1}."),
                                               phrase_title(canvas.words, phrase), tiles_in_turn(phrase.moves))
                                : phrase_text(canvas.words, phrase));
    }
    board_widget(canvas, id, board, place.board, marks, BoardControl::None);
    if (const auto picked = plan_list(canvas, area, plan, place.phrase, id + ".phrase"))
        view.out.push(PlayPhrase{side, *picked});
}

}  // namespace fifteen::review
