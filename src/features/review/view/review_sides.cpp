#include "common/view/board_widget.hpp"
#include "common/words/coach_words.hpp"
#include "features/review/view/review_panels.hpp"

namespace fifteen::review {
namespace {

void side_heading(AppCanvas& canvas, Rect& area, const std::string& heading, const std::string& detail) {
    Rect row = area.cut_top(24, 6);
    row.cut_left(canvas.text(row, heading, Font::Strong), 6);
    canvas.caption(row.moved({0, 1}), detail, Align::Left, Overflow::Shorten);
}

BoardMarks retry_marks(const View& view, const Board& board) {
    const ReviewSession::Retry& retry = *view.session.retry();
    const Task& task = retry.attempt.task();
    BoardMarks marks = home_marks(board, view.session.game()->goal);
    if (retry.group && !meets(board, task.goal)) marks.set(retry.group->tiles, TileLook::Wanted);
    marks.set(task.locked, TileLook::Finished);
    return marks;
}

void replayed_board(const View& view, std::string_view id, Rect area, const ReviewSession::Side& side) {
    const Board& goal = view.session.game()->goal;
    BoardMarks marks = home_marks(side.board, goal);
    if (side.last_move && side.board != goal) marks.set(*side.last_move, TileLook::Wanted);
    if (view.session.retry()) marks = retry_marks(view, side.board);
    board_widget(view.canvas, id, area, side.board, marks, BoardControl::None);
}

void covered_board(const View& view, Rect area, const std::string& note) {
    AppCanvas& canvas = view.canvas;
    const float side = std::min(area.w, area.h);
    area = area.centred(side, side);
    canvas.fill(area, canvas.colours.well, card_radius);
    const float height = canvas.paragraph_height(area.w - 48, note, Font::Body);
    canvas.paragraph(area.centred(area.w - 48, height), note, Font::Body, canvas.colours.muted, Align::Centre);
}

void draw_your_side(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const auto& retry = view.session.retry();
    if (!retry) {
        side_heading(canvas, area, canvas.words(MSG("You, move {0}"), view.session.yours().moves),
                     canvas.words(MSG("of {0}"), view.session.game()->length()));
        return replayed_board(view, "review.yours", area, view.session.yours());
    }
    const TaskAttempt& attempt = retry->attempt;
    side_heading(canvas, area, canvas.words(MSG("Your try, move {0}"), attempt.moves()), {});
    const BoardMarks marks = retry_marks(view, attempt.board());
    const BoardControl control = attempt.done() ? BoardControl::None : BoardControl::Slide;
    if (const auto cell = board_widget(canvas, "review.try", area, attempt.board(), marks, control))
        view.out.push(SlideTo{*cell});
}

void draw_computers_side(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    const bool hidden = session.retry() && session.retry()->answer == ReviewSession::Retry::Answer::Hidden;
    if (hidden || !session.review().solvable) {
        side_heading(canvas, area, canvas.words(MSG("Computer")), {});
        return covered_board(
            view, area,
            canvas.words(hidden ? MSG("Hidden until you have tried") : MSG("There is no way to the goal.")));
    }
    // A retry counts both sides' moves from its own start.
    const int uncounted = session.playback().first();
    std::string detail = canvas.words(session.failed() ? not_worked_out : MSG_IN("review", "Thinking…"));
    if (const auto& line = session.line()) {
        const int from = session.branch() - uncounted;
        const auto total = from + std::ssize(line->path);
        detail = from > 0 ? canvas.words(MSG("of {0}, from {1}"), total, from) : canvas.words(MSG("of {0}"), total);
    }
    side_heading(canvas, area, canvas.words(MSG("Computer, move {0}"), session.computers().moves - uncounted), detail);
    replayed_board(view, "review.computers", area, session.computers());
}

void draw_playback(const View& view, Rect row) {
    if (const auto command = transport_bar(view.canvas, "review", row, view.session.playback(), TransportLabels::Words))
        view.out.push(*command);
}

void next_moment_button(const View& view, Rect area, ButtonStyle style) {
    const auto next = view.session.next_moment();
    if (button(view.canvas, "review.next-moment", area, MSG("Next costly moment: try it"),
               enabled_if(next.has_value(), style), Key::N))
        view.out.push(RetryMoment{*next});
}

void draw_replay_options(const View& view, Rect row) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession& session = view.session;
    const int here = session.yours().moves;
    const int branch = session.branch();
    const std::string from_start = canvas.words(MSG("From start"));
    const std::string from_here = canvas.words(MSG("From here"));
    const bool proved = optimal::always_exact(session.review().size) ||
                        (session.source() == coach::Advice::Shortest && session.line() && session.line()->proved);
    const Labels sources{proved ? MSG_IN("path", "Shortest") : MSG("Best found"), MSG("Method")};

    const Rect here_area = row.cut_right(chip_width(canvas, from_here), 6);
    const Rect start_area = row.cut_right(chip_width(canvas, from_start), 12);
    const Rect source_area = row.cut_right(segmented_width(canvas, sources), 12);

    const bool recorded = session.pace() == ReviewPace::Recorded;
    if (session.game()->time() > Duration{} &&
        toggle(canvas, "review.pace", row, MSG("Recorded pace"), chosen_if(recorded)))
        view.out.push(recorded ? ReviewPace::Steady : ReviewPace::Recorded);
    if (!session.review().solvable) return;
    if (session.review().method) {
        const int current = session.source() == coach::Advice::Shortest ? 0 : 1;
        if (const auto picked = segmented(canvas, "review.source", source_area, sources, current))
            view.out.push(*picked == 0 ? coach::Advice::Shortest : coach::Advice::Method);
    }
    if (chip(canvas, "review.from-start", start_area, from_start, chosen_if(branch == 0))) view.out.push(BranchAt{0});
    if (chip(canvas, "review.from-here", here_area, from_here, chosen_if(branch > 0 && branch == here)))
        view.out.push(BranchAt{here});
}

void draw_retry_controls(const View& view, Rect left, Rect right) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession::Retry& retry = *view.session.retry();
    const bool tried = retry.attempt.moves() > 0;
    if (button(canvas, "review.take-back", left.cut_left(left.w * 0.55F, 8), MSG("Take back (Z)"), enabled_if(tried),
               Key::Z))
        view.out.push(TakeBack{});
    if (button(canvas, "review.again", left, MSG("Restart (R)"), ButtonStyle::Plain, Key::R)) view.out.push(Restart{});
    if (retry.answer == ReviewSession::Retry::Answer::Shown) return draw_playback(view, right);
    if (button(canvas, "review.give-up", right, MSG("Show the answer (H)"), enabled_if(tried), Key::H))
        view.out.push(GiveUp{});
}

}  // namespace

void draw_sides(const View& view, Rect area) {
    constexpr float between = 24;
    const Rect options = area.cut_bottom(30, 8);
    const Rect buttons = area.cut_bottom(38, 10);
    draw_your_side(view, area.column(0, 2, between));
    draw_computers_side(view, area.column(1, 2, between));
    if (view.session.retry())
        return draw_retry_controls(view, buttons.column(0, 2, between), buttons.column(1, 2, between));
    draw_playback(view, buttons.column(0, 2, between));
    next_moment_button(view, buttons.column(1, 2, between), ButtonStyle::Primary);
    draw_replay_options(view, options);
}

void draw_retry(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const ReviewSession::Retry& retry = *view.session.retry();
    const TaskAttempt& attempt = retry.attempt;
    Rect inside = card(canvas, area);
    const Rect buttons = inside.cut_bottom(button_height, 8);

    canvas.caption(inside.cut_top(20, 4), moment_title(canvas.words, view.session.moments()[retry.moment]));
    Rect head = inside.cut_top(30, 6);
    std::string heading =
        retry.group ? stage_goal(canvas.words, *retry.group) : canvas.words(MSG_IN("review", "Now: reach the goal"));
    if (attempt.done()) heading = canvas.words(MSG("Done in {0} {0:move|moves}"), attempt.moves());
    head.cut_left(canvas.text(head, heading, Font::Heading), 14);
    if (const auto rank = attempt.rank()) stars(canvas, head.inset(0, 4), stars(*rank));

    std::string figures =
        attempt.task().par ? canvas.words(MSG("Par is {0} {0:move|moves}."), *attempt.task().par) + " " : "";
    if (retry.in_game) figures += canvas.words(MSG("In the game it took you {0}."), *retry.in_game);
    canvas.paragraph(inside, figures, Font::Body);

    if (button(canvas, "review.end-retry", buttons.column(0, 2, 16), MSG("Back to the review (Esc)"),
               ButtonStyle::Plain, Key::Escape))
        view.out.push(EndRetry{});
    next_moment_button(view, buttons.column(1, 2, 16), attempt.done() ? ButtonStyle::Primary : ButtonStyle::Plain);
}

}  // namespace fifteen::review
