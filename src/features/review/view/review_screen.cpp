#include "features/review/view/review_screen.hpp"

#include "common/skills/drill_table.hpp"
#include "common/view/coach_marks.hpp"
#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "features/review/view/review_panels.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::review {
namespace {

void draw_balance(const View& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const coach::Review& graded = view.session.review();
    const bool grading = view.session.coach().thinking() && !graded.balance;
    const double progress = view.session.coach().progress();
    page_title(canvas, page, MSG("Review"),
               grading ? canvas.words(MSG("Grading your moves… {0}"), canvas.words.percent(progress))
                       : review_headline(canvas.words, graded));
    page.cut_top(-14);

    const Rect bar = page.cut_top(10, 10);
    std::vector<BarPart> parts;
    const auto add = [&](int moves, coach::Mark mark) {
        // A few moves of a long game still get a piece that can be seen.
        const double least = moves > 0 ? graded.length() / 120.0 : 0;
        parts.push_back({std::max<double>(moves, least), colour_of(canvas.colours, mark)});
    };
    if (graded.balance) {
        add(graded.balance->shortest, coach::Mark::Best);
        add(graded.balance->method_price, coach::Mark::Method);
        add(graded.balance->slip_loss, coach::Mark::Slip);
    } else if (graded.method) {
        int off_method = 0;
        for (const Split& split : graded.splits) off_method += split.off_method;
        add(graded.length() - off_method, coach::Mark::OnMethod);
        add(off_method, coach::Mark::OffMethod);
    }
    double whole = 0;
    for (const BarPart& part : parts) whole += part.amount;
    if (grading || whole == 0)
        progress_bar(canvas, bar, grading ? progress : 0, canvas.colours.muted);
    else
        stacked_bar(canvas, bar, parts, whole);
}

bool chip_from_right(AppCanvas& canvas, std::string_view id, Rect& row, const std::string& label, Chosen chosen) {
    const float width = chip_width(canvas, label);
    return chip(canvas, id, row.cut_right(width, 8).centred(width, 30), label, chosen);
}

/// What to work on next. While another method fits the game better, that advice would rest on the wrong grades.
void draw_focus(const View& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const auto& followed = view.session.followed();
    const auto& focus = view.session.focus();
    const auto drill = view.session.focus_drill();
    std::string sentence;
    std::string regrade;
    std::string lesson;
    std::string practise;
    if (followed) {
        sentence = followed_text(canvas.words, *followed);
        regrade = canvas.words(MSG("Grade by it"));
    } else if (focus) {
        sentence = focus_text(canvas.words, *focus);
        if (!lesson_for(*focus, view.session.review()).empty()) lesson = canvas.words(MSG("Lesson"));
        if (drill) practise = canvas.words(MSG("Drill: {0}"), drill_name(canvas.words, *drill));
    } else if (view.session.game()->moves.empty()) {
        sentence = canvas.words(MSG("No move was made in this game."));
    } else if (!view.session.focus_known()) {
        sentence = canvas.words(MSG_IN("review", "Thinking…"));
    }

    float text_width = page.w - 8;
    for (const std::string* label : {&regrade, &lesson, &practise})
        if (!label->empty()) text_width -= chip_width(canvas, *label) + 8;
    const float text_height = canvas.paragraph_height(text_width, sentence, Font::Body);
    Rect row = page.cut_top(std::max(30.0F, text_height), 10);
    canvas.paragraph(row.cut_left(text_width).centred(text_width, text_height), sentence, Font::Body);
    if (!regrade.empty() && chip_from_right(canvas, "review.regrade", row, regrade, Chosen::Yes))
        view.out.push(AcceptFollowed{});
    if (!practise.empty() && chip_from_right(canvas, "review.focus-drill", row, practise, Chosen::No))
        view.out.request(StartDrill{{*drill}});
    if (!lesson.empty() && chip_from_right(canvas, "review.focus", row, lesson, Chosen::No))
        view.out.request(OpenLesson{std::string(lesson_for(*focus, view.session.review()))});
}

float draw_moment(const View& view, Rect area, int place) {
    AppCanvas& canvas = view.canvas;
    const coach::Moment& moment = view.session.moments()[place];
    const coach::GradedMove& step = view.session.review().steps[moment.telling];
    const std::string id = "review.moment." + std::to_string(place);
    const float top = area.y;

    Rect head = area.cut_top(26, 2);
    const Touch touch = canvas.touch(id, head);
    if (touch.activated) view.out.push(ShowMoment{place});
    const bool shown = view.session.branch() == moment.first && view.session.playback().position() >= moment.first &&
                       (view.session.retry() || view.session.playback().position() == moment.telling + 1);
    if (shown || touch.hovered) canvas.fill(head.inset(-5, 0), canvas.colours.raised, 6);
    const Colour colour = colour_of(canvas.colours, step.grade.cost ? coach::Mark::Slip : coach::Mark::OffMethod);
    head.cut_right(canvas.text(head, "+" + canvas.words.count(moment.loss), Font::Strong, colour, Align::Right), 8);
    head.cut_left(canvas.text(head, moment_title(canvas.words, moment), Font::Strong), 10);
    if (const auto& group = step.reason.group) {
        const std::string name = stage_name(canvas.words, *group);
        canvas.caption(head.moved({0, 1}),
                       group->kind < method::StageKind::Box ? canvas.words(MSG("stage {0}"), name) : name, Align::Left,
                       Overflow::Shorten);
    }

    const std::string reason = step_sentences(canvas.words, step).front();
    canvas.add_paragraph(area, 0, reason, Font::Small, canvas.colours.muted);
    Rect links = area.cut_top(22);
    if (view.session.can_retry(place) &&
        link_in_row(canvas, id + ".retry", links, canvas.words(MSG("Retry this moment"))))
        view.out.push(RetryMoment{place});
    const std::string_view lesson = lesson_for(moment, view.session.review());
    if (!lesson.empty() && link_in_row(canvas, id + ".lesson", links, canvas.words(MSG("Lesson"))))
        view.out.request(OpenLesson{std::string(lesson)});
    return area.y - top;
}

}  // namespace

bool link_in_row(AppCanvas& canvas, std::string_view id, Rect& row, std::string_view label) {
    return button(canvas, id, row.cut_left(canvas.width(label, Font::SmallBold) + 2, 18), label, ButtonStyle::Link);
}

void draw_moments(const View& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const auto count = static_cast<int>(view.session.moments().size());
    Rect inside = card(canvas, area, 24, 14);
    canvas.caption(inside.cut_top(20, 8), MSG("Costliest moments"));
    if (count == 0) {
        const coach::Review& graded = view.session.review();
        if (!graded.solvable) return;
        const LiveCoach& coach = view.session.coach();
        const auto done = coach.failed() ? not_worked_out : MSG("No slips in this game.");
        canvas.paragraph(inside, coach.thinking() ? MSG_IN("review", "Thinking…") : done, Font::Body);
        return;
    }
    canvas.scroll_rows("review.moments", inside, 10, [&](Rect& list) {
        for (int place = 0; place < count; ++place) list.cut_top(draw_moment(view, list, place), 10);
    });
}

void draw_review(AppCanvas& canvas, Rect page, const ReviewSession& session, Commands<ReviewCommand>& out) {
    if (!session.game()) {
        const Rect place = empty_state(canvas, page, MSG("No game to review yet"),
                                       MSG("Pick one of your games, and see where its moves went."));
        if (button(canvas, "review.history", place, MSG("All games"), ButtonStyle::Primary))
            out.request(Show{Page::History});
        return;
    }
    const View view{canvas, session, out};
    draw_balance(view, page);
    draw_focus(view, page);

    const BoardPage wanted{.strip = std::clamp(page.h * 0.35F, 228.0F, 320.0F),
                           .panel = BoardPage::Panel::Narrow,
                           .shape = BoardPage::Shape::Any};
    board_page(canvas, page, wanted, [&](BoardAreas areas) {
        const Rect moments = areas.panel.cut_bottom(areas.strip.h, card_gap);
        draw_sides(view, areas.board);
        session.retry() ? draw_retry(view, areas.strip) : draw_timeline(view, areas.strip);
        draw_tables(view, areas.panel);
        draw_moments(view, moments);
    });
    if (canvas.pressed(Key::Escape)) out.request(Show{Page::History});
    if (canvas.pressed({Key::C, Held::Control})) out.push(CopyGame{});
}

}  // namespace fifteen::review
