#include "common/take_away.hpp"
#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "features/analyse/view/analyse_screen.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::analyse {
namespace {

/// Where the cursor stands among the plan's phrases.
struct FollowPlace {
    /// The plan's size at its end.
    int step = 0;
    /// The positions at which this step, and the one before, begin.
    int first = 0;
    int previous = 0;
};

FollowPlace follow_place(const coach::Plan& plan, int cursor) {
    FollowPlace place;
    for (const coach::Phrase& phrase : plan) {
        const int end = place.first + static_cast<int>(phrase.moves.size());
        if (cursor < end) break;
        place = {place.step + 1, end, place.first};
    }
    return place;
}

void draw_follow_words(AppCanvas& canvas, Rect inside, const coach::Phrase& phrase, int step) {
    canvas.scroll_rows("analyse.follow." + std::to_string(step), inside, 8, [&](Rect& rest) {
        canvas.add_paragraph(rest, 18, phrase_text(canvas.words, phrase),
                             canvas.compact() ? Font::Strong : Font::Subtitle);
        canvas.add_line(rest, 22, 2, MSG("Slide these tiles, in this order"), Font::Small, canvas.colours.muted);
        canvas.add_paragraph(rest, 18, tiles_in_turn(phrase.moves), Font::Title, canvas.colours.accent_text);
        canvas.add_line(rest, 22, 6, MSG("Your puzzle should then look like this"), Font::Small, canvas.colours.muted);
        BoardMarks marks;
        marks.set(phrase.subjects, TileLook::Wanted);
        board_picture(canvas, rest.cut_top(210).cut_left(210), phrase.after(), marks);
    });
}

}  // namespace

void draw_follow_along(AppCanvas& canvas, Rect page, const AnalyseSession& session, Commands<AnalyseCommand>& out) {
    const coach::Plan& plan = session.plan();
    const FollowPlace place = follow_place(plan, session.cursor());
    const coach::Phrase* phrase = place.step < std::ssize(plan) ? &plan[place.step] : nullptr;
    TitleBar bar(canvas, page);
    bar.controls([&](const Place& corner) {
        if (button(canvas, "analyse.follow.close", corner, MSG("Close"), ButtonStyle::Plain, Key::Escape))
            out.push(AnalyseTool::Moves);
    });
    bar.title(MSG("Follow along"),
              phrase != nullptr ? canvas.words(MSG("Step {0} of {1}"), place.step + 1, plan.size()) : "");
    const auto draw_buttons = [&](Rect buttons) {
        if (button(canvas, "analyse.follow.back", buttons.column(0, 2, 10), MSG("← Back"), enabled_if(place.step > 0),
                   Key::Left))
            out.push(Seek{place.previous});
        const bool next = button(canvas, "analyse.follow.next", buttons.column(1, 2, 10), MSG("Next step →"),
                                 enabled_if(phrase != nullptr, ButtonStyle::Primary), Key::Right);
        if (phrase != nullptr && (next || canvas.pressed(Key::Space)))
            out.push(Seek{place.first + static_cast<int>(phrase->moves.size())});
    };
    const auto draw_panel = [&](Rect area) {
        Rect inside = card(canvas, area);
        action_row(canvas, inside, Edge::Foot, 12, draw_buttons);
        if (phrase != nullptr) return draw_follow_words(canvas, inside, *phrase, place.step);
        if (!plan.empty())
            canvas.needs(inside, canvas.paragraph(inside, MSG("That was the last step."), Font::Subtitle));
    };

    board_page(canvas, page, {}, [&](const BoardAreas& areas) {
        const Board& board = phrase != nullptr ? phrase->before : session.board();
        BoardMarks marks = home_marks(board, session.line().goal);
        if (phrase != nullptr) {
            marks.set(phrase->subjects, TileLook::Wanted);
            marks.show_route(board, phrase->moves);
        }
        board_widget(canvas, "analyse.follow.board", areas.board, board, marks, BoardControl::None);

        stack(canvas, "analyse.follow.page." + std::to_string(place.step), areas.panel, {{areas.panel, draw_panel}});
    });
}

void draw_take_away(AppCanvas& canvas, Rect row, const AnalyseSession& session, Commands<AnalyseCommand>& out) {
    const Game& line = session.line();
    const ButtonStyle planned = enabled_if(!session.plan().empty());
    if (button(canvas, "analyse.follow", row.column(0, 3, 6), MSG("Follow along"), planned))
        out.push(AnalyseTool::Follow);
    if (button(canvas, "analyse.sheet", row.column(1, 3, 6), MSG("Step sheet"), planned))
        out.request(save_sheet(canvas.words, {session.name(), line.start, line.goal, session.plan()}));
    if (button(canvas, "analyse.picture", row.column(2, 3, 6), MSG("Save picture")))
        out.request(save_picture(session.board(), line.goal));
}

}  // namespace fifteen::analyse
