#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/plan_words.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/case_marks.hpp"
#include "features/drills/view/drill_screen.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::drills {
namespace {

/// A box for each case: what it came to, or where the player is. Boxes that are too narrow for that keep the colour.
void draw_round_progress(AppCanvas& canvas, Rect area, const DrillSession& session) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 20, 12);
    if (session.browser())
        return canvas.middle_paragraph(inside, MSG("You have seen this case’s plan, so it is only for practice."),
                                       Font::Body, canvas.colours.muted);

    const Round& round = *session.round();
    Rect top = inside.cut_top(canvas.compact() ? 32 : 24, 8);
    const std::string where = words(MSG("Case {0} of {1}"), session.place() + 1, round.cases());
    canvas.text(top.cut_left(canvas.width(where, Font::Strong) + 2, 12), where, Font::Strong);
    if (const Exercise* exercise = round.exercise(session.place()))
        canvas.caption(top, choice_name(words, exercise->choice), Align::Right,
                       canvas.compact() ? Overflow::Shorten : Overflow::Fault);
    for (int place = 0; place < round.cases(); ++place) {
        const Rect box = inside.column(place, round.cases(), round.cases() > 12 ? 2 : 6);
        const bool ended = place < std::ssize(round.results());
        const std::optional<Attempt> attempt = ended ? round.results()[place].attempt : std::nullopt;
        canvas.fill(box, attempt ? attempt_colour(canvas.colours, *attempt) : canvas.colours.raised,
                    std::min(control_radius, box.w / 3));
        if (place == session.place() && !ended)
            canvas.outline(box.inset(1), canvas.colours.accent, std::min(control_radius, box.w / 3));
        if (!attempt || box.w < 30) continue;
        if (attempt->at_par())
            tick(canvas, box.centre(), 12, canvas.colours.on_verdict);
        else
            canvas.text(box,
                        attempt->outcome == Outcome::Failed ? "×" : "+" + std::to_string(attempt->moves - attempt->par),
                        Font::SmallBold, canvas.colours.on_verdict, Align::Centre);
    }
}

void draw_case_figures(AppCanvas& canvas, Rect area, const CasePlay& play) {
    const Rect inside = card(canvas, area);
    const int moves = play.attempt().moves();
    const int par = play.drill_case().par();
    figure(canvas, inside.column(0, 3, 8), MSG("Moves"), std::to_string(moves),
           moves > par ? canvas.colours.slip : canvas.colours.text);
    figure(canvas, inside.column(1, 3, 8), MSG("Par"), std::to_string(par));
    if (const auto left = play.hint().moves_left(); left && !play.attempt().done())
        figure(canvas, inside.column(2, 3, 8), MSG("Left to go"), std::to_string(*left));
}

void draw_set_up_choice(AppCanvas& canvas, Rect area, const DrillCase& drill_case, DrillCommands& out) {
    const auto& asked = std::get<SetUpQuestion>(*drill_case.question);
    canvas.needs(area, std::min(area.w / 2 - 6, 130.0F) + 8 + button_height);
    for (const method::SetUp& set_up : asked.set_ups) {
        const bool first = set_up.id == method::SetUpId::First;
        Rect side = area.column(static_cast<int>(set_up.id), 2, 12);
        pattern_picture(canvas, side.cut_top(std::min(side.w, side.h - button_height - 8), 8),
                        asked.pictures[static_cast<int>(set_up.id)], drill_case.wanted);
        if (button(canvas, "drill.answer." + std::string(method::set_up_names[set_up.id]), side.cut_top(button_height),
                   canvas.words(MSG("Park {0}"), set_up.parked) + (first ? " (←)" : " (→)"), ButtonStyle::Primary,
                   first ? Key::Left : Key::Right))
            out.push(DrillAnswer{set_up.id});
    }
}

void draw_parity_choice(AppCanvas& canvas, Rect row, DrillCommands& out) {
    if (button(canvas, "drill.answer.solvable", row.column(0, 2, 12), MSG("Solvable (←)"), ButtonStyle::Primary,
               Key::Left))
        out.push(DrillAnswer{Solvability::Solvable});
    if (button(canvas, "drill.answer.unsolvable", row.column(1, 2, 12), MSG("Not solvable (→)"), ButtonStyle::Primary,
               Key::Right))
        out.push(DrillAnswer{Solvability::Unsolvable});
}

/// What has just happened, if that needs saying; it is empty otherwise.
std::string case_remark(const Words& words, const CasePlay& play) {
    if (play.refused()) return words(MSG("Tiles with a tick are finished: work round them."));
    if (play.hint_level() != HintLevel::None) {
        const int astray = moves_astray(play.drill_case(), play.attempt().path());
        if (astray == 0) return {};
        return words(MSG("You have left the review’s plan. Take back {0} {0:move|moves} to return to it."), astray);
    }
    if (play.drill_case().question) return {};
    if (play.attempt().moves() >= play.drill_case().par())
        return words(
            MSG("Par is used up. Play on, ask for a hint, or take moves back: a move taken back does not count."));
    return {};
}

std::string hint_words(const Words& words, const CasePlay& play, const coach::Phrase& phrase) {
    return join_sentences({play.attempt().moves() == 0 ? choice_text(words, play.drill_case()) : "",
                           phrase_text(words, phrase), phrase_opening(words, phrase),
                           plan_notes(words, std::span(play.hint().plan()).subspan(play.hint().phrases_done()))});
}

void draw_plan_hint(AppCanvas& canvas, Rect area, const CasePlay& play) {
    const PlanHint& hint = play.hint();
    const coach::Phrase* next = hint.next();
    const std::string text = next != nullptr ? hint_words(canvas.words, play, *next)
                             : hint.failed() ? canvas.words(not_worked_out)
                                             : "";
    // The plan keeps its place while the sentence above it changes.
    const float height =
        std::max(4 * canvas.line_height(Font::Body), canvas.paragraph_height(area.w, text, Font::Body));
    canvas.paragraph(area.cut_top(height, 8), text, Font::Body);
    const Rect aim = aim_place(canvas, area, 112, 12);
    const DrillCase& drill_case = play.drill_case();
    // A line that only reaches a board has no other words for its goal than that picture.
    if (const Pattern goal = patterns_of(drill_case.task.goal).front(); drill_case.one_line && goal.only_board())
        aim_picture(canvas, aim, goal, drill_case.wanted);
    else if (hint.phrases_done() < std::ssize(hint.plan()))
        aim_picture(canvas, aim, hint.plan()[hint.phrases_done()]);
    add_plan_list(canvas, area, hint.plan(), hint.phrases_done());
}

void draw_case_task(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    const Words& words = canvas.words;
    const CasePlay& play = *session.play();
    const DrillCase& drill_case = play.drill_case();
    const DrillInfo& drill = info(drill_case.skill.drill);
    Rect inside = card(canvas, area);
    canvas.add_paragraph(inside, 8, case_goal(words, drill_case), canvas.compact() ? Font::Heading : Font::Subtitle);
    if (const std::string remark = case_remark(words, play); !remark.empty())
        canvas.add_paragraph(inside, 10, remark, Font::Body, canvas.colours.accent_text);
    if (play.hint_level() != HintLevel::None) return draw_plan_hint(canvas, inside, play);

    if (play.occasion() == Occasion::Card)
        canvas.add_paragraph(inside, 10, MSG("You had this very board in a game, and lost moves here."), Font::Body);
    else if (const Exercise* exercise = session.round()->exercise(session.place()))
        canvas.add_paragraph(inside, 10, why_chosen_text(words, *exercise), Font::Small, canvas.colours.muted);
    if (!drill_case.one_line) canvas.add_paragraph(inside, 10, drill.blurb, Font::Body);
    if (drill.kind == DrillKind::SetUpQuestion) return draw_set_up_choice(canvas, inside, drill_case, out);
    canvas.needs(inside, -10);
    if (drill.kind == DrillKind::ParityQuestion)
        return action_row(canvas, inside, Edge::Top, 0, [&](Rect row) { draw_parity_choice(canvas, row, out); });
    // Under the lessons' words it speaks of the first board.
    if (play.attempt().moves() < (drill_case.as_taught() ? 1 : drill_case.par()))
        canvas.add_paragraph(inside, 16, par_text(words, drill_case), Font::Body, canvas.colours.muted);

    const auto goals = patterns_of(drill_case.task.goal);
    const bool pictured = goals.size() == 1 && !drill_case.wanted.empty();
    canvas.needs(inside, pictured ? 144 : -16);
    if (pictured && inside.h >= 120)
        aim_picture(canvas, inside.cut_left(canvas.compact() ? 120 : 140), goals.front(), drill_case.wanted);
}

void draw_case_buttons(AppCanvas& canvas, Rect inside, const CasePlay& play, DrillCommands& out) {
    Rect row = inside.cut_bottom(button_height, 10);
    if (!play.drill_case().question) {
        const HintLevel level = play.hint_level();
        action_row(canvas, inside, [&](Rect main) {
            const Rect back = canvas.compact() ? main.cut_right(main.w * 0.38F, 8) : row.cut_left(row.w / 2 - 5, 10);
            if (button(canvas, "drill.hint", main,
                       level == HintLevel::None ? MSG("Hint: the plan (H)") : MSG("Show the route (H)"),
                       level == HintLevel::Route ? ButtonStyle::Dimmed : ButtonStyle::Primary, Key::H))
                out.push(AskHint{});
            if (button(canvas, "drill.back", back, MSG("Take back (Z)"),
                       play.attempt().moves() > 0 ? ButtonStyle::Plain : ButtonStyle::Dimmed, Key::Z))
                out.push(TakeBack{});
        });
    }
    if (button(canvas, "drill.skip", row, MSG("Skip (N)"), ButtonStyle::Plain, Key::N)) out.push(NextCase{});
}

void draw_case_result(AppCanvas& canvas, Rect area, const EndedCase& ended) {
    Rect inside = card(canvas, area);
    canvas.add_paragraph(inside, 8, attempt_mark(canvas.words, ended.attempt()), Font::Subtitle,
                         attempt_colour(canvas.colours, ended.attempt()));
    canvas.add_paragraph(inside, 16, attempt_text(canvas.words, ended.drill_case(), ended.attempt()), Font::Body);
    canvas.needs(inside, -16);
    const coach::Plan& plan = ended.played().plan;
    if (plan.empty() || !ended.attempt().at_par()) return;
    canvas.caption(inside.cut_top(20, 4), MSG("What you did"));
    add_plan_list(canvas, inside, plan, static_cast<int>(plan.size()));
}

void draw_result_buttons(AppCanvas& canvas, Rect inside, const DrillSession& session, DrillCommands& out) {
    const bool missed = !session.ended()->attempt().at_par();
    const Rect foot = inside.cut_bottom(button_height, 10);
    action_row(canvas, foot, [&](Rect row) {
        if (missed && button(canvas, "drill.explain", canvas.compact() ? row.cut_left(row.w / 2 - 4, 8) : inside,
                             MSG("Show me where (Enter)"), ButtonStyle::Primary))
            out.push(ExplainMiss{});
        if (button(canvas, "drill.next", row,
                   std::string(onward_label(session).in(canvas.words)) + (missed ? " (N)" : " (Enter)"),
                   missed ? ButtonStyle::Plain : ButtonStyle::Primary, Key::N))
            out.push(NextCase{});
    });
}

void draw_case_panel(AppCanvas& canvas, const BoardAreas& areas, const DrillSession& session, DrillCommands& out) {
    const CasePlay& play = *session.play();
    const bool question = play.drill_case().question.has_value();
    const bool ended = session.phase() == DrillPhase::Ended;
    const Part progress{areas.strip, [&](Rect area) { draw_round_progress(canvas, area, session); }, 96};
    if (!ended && session.phase() != DrillPhase::Playing)
        return stack(canvas, "drill.dealing", areas.panel, {progress});

    Rect rest = areas.panel;
    const Part figures{question ? Rect{} : rest.cut_top(96, card_gap),
                       [&](Rect area) { draw_case_figures(canvas, area, play); }, 84};
    const bool two_rows = ended ? !session.ended()->attempt().at_par() : !question;
    const Part buttons{rest.cut_bottom(two_rows ? 126 : 76, card_gap), [&](Rect area) {
                           const Rect inside = canvas.compact() ? area : card(canvas, area);
                           canvas.needs(area, ended ? 0 : button_height);
                           ended ? draw_result_buttons(canvas, inside, session, out)
                                 : draw_case_buttons(canvas, inside, play, out);
                       }};
    const Part task{rest, [&](Rect area) {
                        ended ? draw_case_result(canvas, area, *session.ended())
                              : draw_case_task(canvas, area, session, out);
                    }};
    std::vector parts{task, progress, buttons};
    if (!question) parts.insert(parts.begin() + 1, figures);
    stack(canvas, (ended ? "drill.result." : "drill.task.") + std::to_string(session.place()), areas.panel, parts);
}

}  // namespace

void draw_case_page(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    if (!session.play() || session.failed()) {
        canvas.text(page, session.failed() ? not_worked_out : MSG("Dealing…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
        return;
    }
    const CasePlay& play = *session.play();
    const DrillCase& drill_case = play.drill_case();
    const Board& board = play.attempt().board();
    const bool playing = session.phase() == DrillPhase::Playing;
    const bool ended = session.phase() == DrillPhase::Ended;

    BoardMarks marks = case_marks(drill_case, board);
    if (const coach::Phrase* next = playing ? play.hint().next() : nullptr) {
        add_phrase_ghosts(marks, *next);
        if (play.hint_level() == HintLevel::Route) add_phrase_route(marks, *next);
    }
    if (ended && drill_case.question && !session.ended()->played().moves.empty())
        marks.point_at_move(board, session.ended()->played().moves.front());
    const bool slides =
        playing && (!drill_case.question || info(drill_case.skill.drill).kind == DrillKind::MoveQuestion);
    board_page(canvas, page, {.strip = 88}, [&](const BoardAreas& areas) {
        if (const auto cell = board_widget(canvas, "drill.board", areas.board, board, marks,
                                           slides ? BoardControl::Slide : BoardControl::None))
            out.push(SlideTo{*cell});
        draw_case_panel(canvas, areas, session, out);
    });
    // Asked last, so that Enter on a control in focus is that control's.
    if (ended && canvas.pressed(Key::Enter))
        session.ended()->attempt().at_par() ? out.push(NextCase{}) : out.push(ExplainMiss{});
}

}  // namespace fifteen::drills
