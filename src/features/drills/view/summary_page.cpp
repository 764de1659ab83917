#include <algorithm>

#include "common/words/finding_words.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/case_marks.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

void draw_case_summary(AppCanvas& canvas, Rect area, const CaseResult& result) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 14, 14);
    case_picture(canvas, canvas.compact() ? inside.cut_left(84, 12) : inside.cut_top(inside.w, 10), result.drill_case);

    canvas.needs(inside, 84);
    if (!result.attempt) {
        canvas.text(inside.cut_top(24), MSG("Skipped"), Font::Strong, canvas.colours.muted);
        return;
    }
    const Attempt& attempt = *result.attempt;
    canvas.text(inside.cut_top(24, 2), attempt_mark(words, attempt), Font::Strong,
                attempt_colour(canvas.colours, attempt));
    if (result.drill_case.question) return;
    canvas.add_paragraph(inside, 4, words(MSG("{0} {0:move|moves}, par {1}"), attempt.moves, attempt.par), Font::Small,
                         canvas.colours.muted);
    if (result.miss) canvas.add_paragraph(inside, 0, finding_title(words, *result.miss), Font::Small);
    canvas.needs(inside);
}

void take_next_step(const NextStep& next, DrillCommands& out) {
    if (next.kind == NextStep::Kind::PlayGame)
        out.request(Show{Page::Play});
    else if (next.kind == NextStep::Kind::Lesson)
        out.request(OpenLesson{std::string(info(next.choice.drill).lesson)});
    else
        out.push(StartDrill{next.choice});
}

std::string round_advice(const Words& words, const DrillSession& session) {
    const Round& round = *session.round();
    const NextStep& next = session.next_step();
    std::string advice = next_step_text(words, round, next);
    if (const auto chief = round.chief_miss(); chief && round.tally().tried >= 3)
        advice = words(MSG("One habit would have helped most: {0}."), habit_text(words, *chief)) + " " + advice;

    return advice;
}

void draw_round_advice(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    using Kind = NextStep::Kind;
    const Words& words = canvas.words;
    const Round& round = *session.round();
    const NextStep& next = session.next_step();
    Rect inside = card(canvas, area, 32, 24);
    const bool questions = std::ranges::all_of(
        round.results(), [](const CaseResult& each) { return each.drill_case.question.has_value(); });
    canvas.add_line(inside, 36, 10,
                    words(questions ? MSG("{0} of {1} right") : MSG("{0} of {1} at par and unaided"),
                          round.tally().clean, round.cases()),
                    canvas.compact() ? Font::Subtitle : Font::Title);
    canvas.add_paragraph(inside, 0, round_advice(words, session), Font::Body);
    Rect buttons = Rect(inside).cut_bottom(button_height);
    const Place place([&](float width) {
        return canvas.compact() ? inside.cut_top(button_height + 8).cut_bottom(button_height)
                                : buttons.cut_left(width, 12);
    });

    if (button(canvas, "drill.onward", place, next_step_label(words, next) + " (Enter)", ButtonStyle::Primary))
        take_next_step(next, out);
    if (round.training()) {
        if (button(canvas, "drill.train", place, MSG("Train again (T)"), ButtonStyle::Plain, Key::T))
            out.push(TrainNow{});
    } else if (next.kind != Kind::Harder && next.kind != Kind::WithoutHints && next.kind != Kind::Again) {
        if (button(canvas, "drill.again", place, MSG("Another set"))) out.push(StartDrill{session.choice()});
    }
    canvas.needs(inside);
}

void draw_case_summaries(AppCanvas& canvas, Rect area, std::span<const CaseResult> results) {
    canvas.scroll_rows("drill.results", area, 0, [&](Rect& list) {
        if (canvas.compact()) {
            for (std::size_t i = 0; i < results.size(); ++i)
                fitted(canvas, "drill.results." + std::to_string(i), list,
                       [&](Rect box) { draw_case_summary(canvas, box, results[i]); });
            return;
        }
        const float width = std::min(list.column(0, cases_in_a_set, card_gap).w, 240.0F);
        Flow flow(list, width + 40 + 4 * canvas.line_height(Font::Small), card_gap);
        for (const CaseResult& result : results)
            if (const Rect box = flow.place(width); canvas.visible(box)) draw_case_summary(canvas, box, result);
        list.cut_top(flow.height());
    });
}

}  // namespace

void draw_summary_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    Rect rest = page;
    const Rect top = rest.cut_top(
        152 + canvas.paragraph_height(page.w - 64, round_advice(canvas.words, session), Font::Body), card_gap);
    stack(canvas, "drill.summary", page,
          {{top, [&](Rect area) { draw_round_advice(canvas, area, session, out); }},
           {rest, [&](Rect area) { draw_case_summaries(canvas, area, session.round()->results()); }}});
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) take_next_step(session.next_step(), out);
}

}  // namespace fifteen::drills
