#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/plan_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {

SideAreas::SideAreas(const AppCanvas& canvas, Rect area, Font caption_font) {
    heading = area.cut_top(24, 6);
    caption = area.cut_bottom(canvas.line_height(caption_font) * (caption_font == Font::Small ? 2.0F : 3.0F) + 1, 8);
    const float side = std::min(area.h, area.w * 0.52F);
    board = area.cut_left(side, 10).cut_top(side);
    plan = area;
}

void draw_phrase_caption(AppCanvas& canvas, std::string_view id, Rect area, const std::string& text, Font font) {
    canvas.scroll(id, area, [&](Rect tall) { return canvas.paragraph(tall, text, font); });
}

void draw_side(const View& view, const SideBySide& lines, Side side, Rect area, const std::string& heading,
               Colour colour, Font caption_font) {
    AppCanvas& canvas = view.canvas;
    const std::string id = side == Side::Yours ? "review.yours" : "review.other";
    const coach::Plan& plan = lines.line(side).plan;
    const SideBySide::Place& place = lines.place(side);
    SideAreas areas(canvas, area, caption_font);
    if (place.moves > 0)
        areas.heading.cut_right(
            canvas.caption(areas.heading, canvas.words(MSG_IN("review", "move {0}"), place.moves), Align::Right), 8);
    canvas.text(areas.heading, heading, Font::Strong, colour);

    BoardMarks marks = home_marks(place.board, view.session.game()->goal);
    if (place.phrase < std::ssize(plan)) {
        const coach::Phrase& phrase = plan[place.phrase];
        marks.set(phrase.subjects, TileLook::Wanted);
        if (phrase.set_up) marks.set(std::array{phrase.set_up->parked, phrase.set_up->partner}, TileLook::Wanted);
        marks.show_route(place.board, std::span(phrase.moves).subspan(place.into_phrase));
        draw_phrase_caption(canvas, id + ".caption." + std::to_string(place.phrase), areas.caption,
                            phrase_text(canvas.words, phrase), caption_font);
    }
    board_widget(canvas, id, areas.board, place.board, marks, BoardControl::None);
    if (const auto picked = plan_list(canvas, areas.plan, plan, place.phrase, id + ".phrase"))
        view.out.push(PlayPhrase{side, *picked});
}

}  // namespace fifteen::review
