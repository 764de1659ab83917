#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/finding_words.hpp"
#include "common/words/plan_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {
namespace {

/// Moves that kept to the method are not marked as slips.
Colour colour_of_finding(const Palette& colours, const coach::Finding& finding) {
    return finding.conduct == coach::Conduct::Slipped ? colours.slip : colours.method;
}

void draw_finding_card(const View& view, Rect area, const coach::Finding& finding, int place) {
    AppCanvas& canvas = view.canvas;
    if (card_button(canvas, "review.finding." + std::to_string(place), area) || canvas.pressed(digit_key(place + 1)))
        view.out.push(ShowFinding{place});
    if (place == view.session.shown()) canvas.outline(area, canvas.colours.accent_text, card_radius);
    Rect inside = canvas.compact() ? area.inset(12, 6) : area.inset(16, 10);
    const std::string saving = "+" + canvas.words.count(finding.saving());
    canvas.text(inside.cut_left(canvas.width(saving, Font::Title) + 2, 12), saving, Font::Title,
                colour_of_finding(canvas.colours, finding));
    canvas.text(inside.cut_top(canvas.compact() ? 36 : 26), finding_title(canvas.words, finding), Font::Strong);
    canvas.caption(inside, finding_place(canvas.words, finding), Align::Left, Overflow::Shorten);
}

std::string finding_sentence(const Words& words, const Game& game, const coach::Finding& finding) {
    const bool would_win =
        game.over_limit() && game.finished() && finding.rejoins() && game.length() - finding.saving() <= *game.limit;
    return finding_text(words, finding) + (would_win ? " " + words(MSG("That alone would have won the game.")) : "");
}

void draw_lesson_link(const View& view, Rect& row, const coach::Finding& finding) {
    AppCanvas& canvas = view.canvas;
    const Label label = MSG("The lesson on this →");
    if (button(canvas, "review.lesson", row.cut_right(canvas.width(label, Font::SmallBold) + 2, 16), label,
               ButtonStyle::Link))
        view.out.request(OpenLesson{std::string(lesson_for(finding))});
}

void draw_both_lines(const View& view, Rect area, Rect buttons, const coach::Finding& finding) {
    AppCanvas& canvas = view.canvas;
    const SideBySide& lines = view.session.finding_lines();
    draw_sides(
        view, lines, area,
        {canvas.words(MSG("You: {0} {0:move|moves}"), finding.played.length()),
         colour_of_finding(canvas.colours, finding), finding.first},
        {canvas.words(MSG("Better: {0} {0:move|moves}"), finding.better.length()), canvas.colours.best, finding.first});

    action_row(canvas, {}, [&](Rect row) {
        if (button(canvas, "review.try", canvas.compact() ? Place(row) : Place::left_of(buttons, 16),
                   MSG("Try it yourself (Enter)"), enabled_if(finding.better.length() > 0, ButtonStyle::Primary),
                   Key::Enter))
            view.out.push(TryFinding{});
    });
    draw_lesson_link(view, buttons, finding);
    draw_lines_transport(view, buttons, lines);
}

std::string try_sentence(const Words& words, const FindingTry& own, const coach::Finding& finding) {
    const int moves = own.attempt().moves();
    const int better = finding.better.length();
    if (!own.attempt().done() && !own.phrase())
        return words(MSG("You have left the better line. Go on your own way, or ask for a hint to go back to it."));
    if (!own.attempt().done()) return phrase_text(words, finding.better.plan[*own.phrase()]);
    if (moves <= better)
        return words(
            MSG("You did it: {0} {0:move|moves} fewer than in the game. Look for such a line in your next one."),
            finding.played.length() - moves);
    return words(MSG("Done in {0}; the game took {1}. It can be done in {2}: restart, and follow the steps."), moves,
                 finding.played.length(), better);
}

void draw_try_buttons(const View& view, Rect row, const FindingTry& own) {
    AppCanvas& canvas = view.canvas;
    const TaskAttempt& attempt = own.attempt();
    // A phone has two rows of two, and the one with the hint stays in sight.
    const auto act = [&](std::string_view id, Rect half, Label label, ButtonStyle style, Key key) {
        return button(canvas, id, canvas.compact() ? Place(half) : Place::left_of(row, 8), label, style, key);
    };
    const auto restart = [&] {
        if (act("review.again", row.column(0, 2, 8), MSG("Restart (R)"), ButtonStyle::Plain, Key::R))
            view.out.push(Restart{});
    };
    if (button(canvas, "review.end-try", canvas.compact() ? Place(row.column(1, 2, 8)) : Place::right_of(row, 8),
               MSG("Back (Esc)"), ButtonStyle::Plain, Key::Escape))
        view.out.push(EndTry{});
    if (canvas.compact()) restart();
    action_row(canvas, {}, [&](Rect dock) {
        if (act("review.take-back", dock.column(1, 2, 8), MSG("Take back (Z)"), enabled_if(attempt.moves() > 0),
                Key::Z))
            view.out.push(TakeBack{});
        if (!canvas.compact()) restart();
        if (!attempt.done() && act("review.hint", dock.column(0, 2, 8), MSG("Hint (H)"), ButtonStyle::Plain, Key::H))
            view.out.push(AskHint{});
        if (attempt.done() && coach::leading(*view.session.findings()).size() > 1 &&
            act("review.next", dock.column(0, 2, 8), MSG("Next finding (N)"), ButtonStyle::Primary, Key::N))
            view.out.push(ShowFinding{view.session.shown() + 1});
    });
}

const std::vector<Tile>& wanted_in(const coach::Finding& finding) {
    return finding.group ? finding.group->tiles : finding.better.moves;
}

void draw_try_board(const View& view, Rect area, const coach::Finding& finding) {
    const FindingTry& own = *view.session.own_try();
    const TaskAttempt& attempt = own.attempt();

    BoardMarks marks = home_marks(attempt.board(), view.session.game()->goal);
    if (!attempt.done()) marks.set(wanted_in(finding), TileLook::Wanted);
    marks.set(attempt.task().locked, TileLook::Finished);
    marks.show_route(attempt.board(), own.hinted());
    if (const auto cell = board_widget(view.canvas, "review.board", area, attempt.board(), marks,
                                       attempt.done() ? BoardControl::None : BoardControl::Slide))
        view.out.push(SlideTo{*cell});
}

void draw_try(const View& view, Rect area, const coach::Finding& finding) {
    AppCanvas& canvas = view.canvas;
    const FindingTry& own = *view.session.own_try();
    const TaskAttempt& attempt = own.attempt();
    const float side = std::min(area.h, area.w * 0.4F);
    if (!canvas.compact()) draw_try_board(view, area.cut_left(side, between_sides).cut_top(side), finding);

    Rect head = area.cut_top(28, 4);
    head.cut_left(canvas.text(head, canvas.words(MSG("Your try: {0} of {1}"), attempt.moves(), finding.better.length()),
                              Font::Heading),
                  14);
    if (const auto rank = attempt.rank()) stars(canvas, head.inset(0, 4), stars(*rank));
    const std::string sentence = try_sentence(canvas.words, own, finding);
    if (canvas.compact())
        canvas.add_paragraph(area, 8, sentence, Font::Body);
    else
        draw_phrase_caption(canvas, "review.try.caption", area.cut_top(phrase_caption_height(canvas), 8), sentence);
    aim_picture(canvas, aim_place(canvas, area, std::min(170.0F, area.h - 24), between_sides), finding.aim,
                wanted_in(finding));
    add_plan_list(canvas, area, finding.better.plan, own.phrase().value_or(-1));
}

void draw_finding(const View& view, Rect area, const coach::Finding& finding) {
    AppCanvas& canvas = view.canvas;
    Rect inside = card(canvas, area, 24, 14);
    if (!canvas.compact() || !view.session.own_try())
        canvas.add_paragraph(inside, 8, finding_sentence(canvas.words, *view.session.game(), finding), Font::Body);
    const Rect buttons = inside.cut_bottom(button_height, 8);
    if (!view.session.own_try()) return draw_both_lines(view, inside, buttons, finding);
    draw_try(view, inside, finding);
    draw_try_buttons(view, buttons, *view.session.own_try());
}

void draw_findings_in_game(const View& view, Rect area, std::span<const coach::Finding> findings) {
    AppCanvas& canvas = view.canvas;
    Rect inside = card(canvas, area, 24, 10);
    Rect head = inside.cut_top(20, 4);
    if (const auto& followed = view.session.followed()) {
        const std::string offer =
            canvas.words(MSG("This game looks like “{0}”. Grade by it"), method_name(canvas.words, followed->method));
        const Rect place = canvas.compact() ? inside.cut_bottom(button_height)
                                            : head.cut_right(canvas.width(offer, Font::SmallBold) + 2, 16);
        if (button(canvas, "review.regrade", place, offer, ButtonStyle::Link)) view.out.push(AcceptFollowed{});
    }
    canvas.needs(inside, 40);
    const auto style = view.session.style();
    canvas.caption(head, style ? style_title(canvas.words, *style) : canvas.words(MSG("Your game, stage by stage")),
                   Align::Left, Overflow::Shorten);
    const float pitch = inside.w / static_cast<float>(view.session.game()->length());
    draw_stage_band(view, view.session.findings()->stages, inside.cut_top(30, 3), pitch, Font::SmallBold);
    for (const coach::Finding& finding : findings) {
        const float width = std::max(4.0F, pitch * static_cast<float>(finding.played.length()) - 2);
        canvas.fill({inside.x + pitch * static_cast<float>(finding.first), inside.y, width, 4},
                    colour_of_finding(canvas.colours, finding).faded(&finding == view.session.finding() ? 1 : 0.4F), 2);
    }
}

/// With nothing found, the last board and a way on.
void draw_no_findings(const View& view, Rect page) {
    AppCanvas& canvas = view.canvas;
    const Game& game = *view.session.game();
    const float side = std::min({380.0F, page.w, canvas.window().h * 0.5F});
    canvas.needs(page, side + 20 + button_height);
    Rect column = page.cut_top(std::min(page.h, 480.0F)).centred(std::min(380.0F, page.w), side + 20 + button_height);
    const Board last = game.board();
    board_picture(canvas, column.cut_top(side, 20), last, home_marks(last, game.goal));
    if (view.session.review().solvable && game.start != game.goal &&
        button(canvas, "review.computer", column, MSG("See the computer’s way (Enter)"), ButtonStyle::Primary,
               Key::Enter))
        view.out.push(ReviewTab::Computer);
}

}  // namespace

void draw_findings(const View& view, Rect page) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    const coach::Review& graded = session.review();
    const auto& findings = session.findings();
    const bool needs_shortest = findings && findings->list.empty() && !graded.shortest.exact();
    if (!findings || (needs_shortest && (session.coach().thinking() || session.failed())))
        return draw_sentence(canvas, page, waiting_text(view));

    Rect rest = page;
    std::vector parts{sentence_part(canvas, rest,
                                    graded.solvable
                                        ? findings_summary(canvas.words, *session.game(), *findings, graded.shortest)
                                        : review_headline(canvas.words, graded))};
    if (session.finding() == nullptr) {
        parts.push_back({rest, [&](Rect area) { draw_no_findings(view, area); }});
        return stack(canvas, "review.nothing", page, parts);
    }

    const TabAreas areas(rest);
    const auto shown = coach::leading(*findings);
    for (int place = 0; place < std::ssize(shown); ++place)
        parts.push_back({areas.cards.column(place, 3, 12),
                         [&, place](Rect area) { draw_finding_card(view, area, shown[place], place); }, 64});
    const Part finding{areas.lines, [&](Rect area) {
                           canvas.reveal_on_change("review.finding.shown", session.shown(), area);
                           draw_finding(view, area, *session.finding());
                       }};
    parts.push_back(finding);
    parts.push_back({areas.game, [&](Rect area) { draw_findings_in_game(view, area, shown); }});
    if (canvas.compact() && session.own_try())
        board_page(canvas, page, {}, [&](const BoardAreas& trying) {
            draw_try_board(view, trying.board, *session.finding());
            stack(canvas, "review.trying", trying.panel, {finding});
        });
    else
        stack(canvas, "review.findings", page, parts);
    if (canvas.pressed(Key::N)) view.out.push(ShowFinding{session.shown() + 1});
}

}  // namespace fifteen::review
