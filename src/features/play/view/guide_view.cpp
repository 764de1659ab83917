#include "common/view/coach_marks.hpp"
#include "common/view/method_card.hpp"
#include "common/view/plan_view.hpp"
#include "common/words/coach_lessons.hpp"
#include "common/words/coach_words.hpp"
#include "common/words/habit_words.hpp"
#include "features/play/guide_words.hpp"
#include "features/play/view/practice_views.hpp"

namespace fifteen::play {
namespace {

BoardMarks guide_marks(const Guide& guide, const CoachedGame& coached) {
    const coach::Phrase* next = guide.next();
    BoardMarks marks = stage_marks(coached.played().board(), coached.game().goal, coached.coach().position());
    if (next == nullptr) return marks;
    if (guide.repairing()) {
        marks = {};
        marks.set(guide.finished(), TileLook::Finished);
    }
    if (guide.repairing() || guide.guidance() != Guidance::OnRequest) {
        marks.set(next->subjects, TileLook::Wanted);
        add_phrase_ghosts(marks, *next);
    }
    if (guide.guidance() != Guidance::Route) return marks;
    guide.repairing() ? marks.show_route(next->before, next->moves) : add_phrase_route(marks, *next);
    return marks;
}

/// The last move's cost to the player's own method; with no method, to the shortest path.
void draw_cost_mark(AppCanvas& canvas, Rect area, const LiveCoach& live, const Guide& guide) {
    const coach::GradedMove* step = live.last_step();
    if (step == nullptr) return;
    const auto cost = step->grade.method_cost ? step->grade.method_cost : step->grade.cost;
    if (!cost) return;
    const Palette& colours = canvas.colours;
    if (guide.took_another_way())
        pill(canvas, area, MSG("Last move: off the plan"), colours.raised, colours.method);
    else if (*cost == 0)
        pill(canvas, area, MSG("✓ Last move: no cost"), colours.raised, colours.best);
    else if (step->undoes && live.review().steps[*step->undoes].grade.off_method())
        pill(canvas, area, MSG("Last move: taken back"), colours.raised, colours.muted);
    else
        pill(canvas, area, canvas.words(MSG("Last move: {0} extra"), *cost), colours.raised, colours.slip);
}

std::string countdown_text(const Words& words, const LiveCoach& live, const Guide& guide) {
    const coach::Position& position = live.position();
    if (!position.group || !position.stage_left || !live.review().method) return {};
    // With the route drawn there is no choice of way, so the count is exact, and agrees with the plan's.
    if (guide.next() != nullptr && guide.guidance() == Guidance::Route)
        return words(MSG("This stage: {0} more"), guide.moves_left());
    const bool at_most = rules_of(live.review().method->id).play == StagePlay::Taught;
    return words(at_most ? MSG("This stage: at most {0} more") : MSG("This stage: {0} more"), *position.stage_left);
}

void draw_guide_stages(const PracticeView& view, Rect row) {
    const LiveCoach& live = view.session.coached().coach();
    const bool repairing = view.session.guide().repairing();
    stage_strip(view.canvas, row, live.review().splits,
                repairing && live.last_step() != nullptr ? live.last_step()->split : live.position().stages_done);
}

void draw_guide_strip(const PracticeView& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const CoachedGame& coached = view.session.coached();
    const Guide& guide = view.session.guide();
    const std::string countdown = guide.repairing() ? "" : countdown_text(canvas.words, coached.coach(), guide);
    if (canvas.compact()) {
        Rect inside = card(canvas, area);
        draw_cost_mark(canvas, countdown.empty() ? inside.centred(inside.w, 26) : inside.cut_bottom(26, 4),
                       coached.coach(), guide);
        canvas.text(inside, countdown, Font::Body, canvas.colours.muted);
        return;
    }
    Rect inside = card(canvas, area, 20, (area.h - 72) / 2);
    draw_guide_stages(view, inside.cut_top(28));
    Rect row = inside.cut_bottom(28);
    canvas.text(row.cut_left(96, 6), canvas.words(MSG("{0} {0:move|moves}"), coached.game().length()), Font::Strong);
    const Rect count = row.cut_right(row.w * 0.48F, 6);
    draw_cost_mark(canvas, row, coached.coach(), guide);
    canvas.text(count, countdown, Font::Body, canvas.colours.muted, Align::Right);
}

GuideSaying solved_saying(const Words& words, const Game& game) {
    return {
        words(MSG("Solved in {0} {0:move|moves}"), game.length()),
        words(
            game.help == Help::Assisted
                ? MSG("Well done. Play another deal. Once you do a stage cleanly a few times, the coach says less about it.")
                : MSG("And with no help at all. You are ready for a challenge, where your moves are limited."))};
}

void draw_next_card(const PracticeView& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const Words& words = canvas.words;
    const Palette& colours = canvas.colours;
    const Guide& guide = view.session.guide();
    const CoachedGame& coached = view.session.coached();
    const bool solved = coached.played().solved();
    GuideSaying said{words(coached.coach().failed() ? not_worked_out : MSG("Thinking…")), ""};
    if (solved) said = solved_saying(words, coached.game());
    if (guide.next() != nullptr) said = guide_saying(words, guide);

    Rect inside = card(canvas, area, 24, 16);
    if (guide.repairing()) canvas.outline(area, colours.slip, card_radius);
    const auto label = coached.demonstrating() ? MSG("JUST WATCH: THESE MOVES DO NOT COUNT") : MSG("NEXT");
    if (!canvas.compact() || coached.demonstrating())
        canvas.add_line(inside, 22, 2, solved ? MSG("SOLVED") : label, Font::SmallBold, colours.accent_text);
    // A fresh id for each move starts each saying at its top.
    canvas.scroll_rows("play.next." + std::to_string(coached.game().length()), inside, 8, [&](Rect& rest) {
        canvas.add_paragraph(rest, canvas.compact() ? 4 : 10, said.heading,
                             canvas.compact() ? Font::Heading : Font::Subtitle);
        if (const std::string remark = guide_remark(words, guide); !remark.empty())
            canvas.add_paragraph(rest, 8, for_pointer(canvas, remark), Font::Body,
                                 guide.took_another_way() ? colours.accent_text : colours.slip);
        canvas.add_paragraph(rest, 8, said.text, Font::Body);
        if (const auto need = coached.coach().too_large())
            canvas.add_paragraph(rest, 8,
                                 too_large_text(words, canvas.settings.method.id, coached.game().start.size(), *need),
                                 Font::Small, colours.accent_text);
        if (guide.next() == nullptr || guide.guidance() == Guidance::OnRequest) return;
        if (const auto& hint = coached.coach().hint(coach::Advice::Method); hint && hint->habits && !guide.repairing())
            canvas.add_paragraph(
                rest, 8, join_sentences({choice_text(words, *hint->habits), steering_text(words, *hint->habits)}),
                Font::Small);
        if (coached.demonstrating()) return;
        canvas.add_paragraph(
            rest, 8,
            guide.guidance() == Guidance::Route
                ? for_pointer(canvas, words(MSG("Click the tiles along the blue line, starting with {0}."),
                                            guide.next()->moves.front()))
                : words(MSG("Try to find the way without the blue line.")),
            Font::Small, colours.muted);
    });
}

void draw_plan_card(const PracticeView& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const Guide& guide = view.session.guide();
    const CoachedGame& coached = view.session.coached();
    Rect inside = card(canvas, area, 14, 14);
    canvas.needs(inside, button_height);
    if (coached.played().solved()) {
        const Level level = coached.game().level.value_or(Level::Novice);
        const bool ready = coached.game().help == Help::Unassisted;
        if (button(canvas, "play.challenge", inside.centred(inside.w - 20, button_height), MSG("Take the challenge"),
                   ready ? ButtonStyle::Primary : ButtonStyle::Plain))
            view.out.request(OpenChallenge{level});
        return;
    }
    const coach::Phrase* next = guide.next();
    if (next == nullptr) return;
    const std::string_view lesson = guide.repairing() ? "put-back" : lesson_for(*next);
    Rect foot = inside.cut_bottom(26, 4).inset(10, 0);
    const std::string link = canvas.words(MSG("Open the lesson →"));
    if (!lesson.empty() &&
        button(canvas, "play.lesson", foot.cut_left(canvas.width(link, Font::SmallBold)), link, ButtonStyle::Link))
        view.out.request(OpenLesson{std::string(lesson)});
    if (guide.guidance() == Guidance::OnRequest) {
        canvas.needs(inside, 3 * canvas.line_height(Font::Body));
        return canvas.middle_paragraph(inside.inset(24, 0), MSG("The plan shows here when you ask for it."), Font::Body,
                                       canvas.colours.muted, Align::Centre);
    }

    if (next->aim || !canvas.compact())
        aim_picture(canvas, aim_place(canvas, inside, 116, 10).inset(2, 0).moved({canvas.compact() ? 8.0F : -4.0F, 1}),
                    *next);
    canvas.caption(inside.cut_top(22, 4).inset(10, 0),
                   next->group ? canvas.words(MSG("The plan for {0}"), tile_list(canvas.words, next->group->tiles))
                               : canvas.words(MSG("The plan")),
                   Align::Left, Overflow::Shorten);
    add_plan_list(canvas, inside, guide.plan(), guide.ticked());
}

Message<> ask_label(const Guide& guide, const CoachedGame& coached) {
    if (coached.demonstrating()) return MSG("Stop (H)");
    if (guide.guidance() == Guidance::OnRequest) return MSG("Tell me what to do (H)");
    return guide.guidance() == Guidance::Words ? MSG("Draw the route (H)") : MSG("Show me (H)");
}

void draw_guide_buttons(const PracticeView& view, Rect area) {
    AppCanvas& canvas = view.canvas;
    const Guide& guide = view.session.guide();
    const CoachedGame& coached = view.session.coached();
    Rect inside = card(canvas, area, 24, 18);
    const bool solved = coached.played().solved();
    // On a phone, taking back stays in sight beside the hint.
    const bool beside_hint = canvas.compact() && !solved;
    action_row(canvas, inside, Edge::Top, 10, [&](Rect row) {
        if (solved) return draw_solved_buttons(view, row);
        if (beside_hint) take_back_button(canvas, "play", row.cut_right(row.w * 0.38F, 8), coached, view.moves);
        if (button(canvas, "play.hint", row, ask_label(guide, coached),
                   enabled_if(guide.next() != nullptr, ButtonStyle::Primary), Key::H))
            view.moves.emplace_back(AskHint{});
    });
    if (!beside_hint) take_back_button(canvas, "play", inside.column(0, 2, 10), coached, view.moves);
    method_card_button(canvas, "play", beside_hint ? inside : inside.column(1, 2, 10), coached.game(), Key::M);
    canvas.needs(inside, button_height);
    if (canvas.pressed(Key::Y)) view.moves.emplace_back(Redo{});
    if (!coached.game().moves.empty() && canvas.pressed(Key::R)) view.moves.emplace_back(Restart{});
}

}  // namespace

void draw_guide_board(const PracticeView& view, Rect board, Rect strip) {
    const CoachedGame& coached = view.session.coached();
    game_board(view.canvas, "play.board", board, coached, guide_marks(view.session.guide(), coached), view.moves);
    if (!strip.empty()) draw_guide_strip(view, strip);
}

void draw_guide_panel(const PracticeView& view, Rect panel) {
    Rect rest = panel;
    const Rect buttons = rest.cut_bottom(2 * button_height + 46, 12);
    const Rect plan = rest.cut_bottom(5 * plan_row_height + 86, 12);
    stack(view.canvas, view.session.coached().played().solved() ? "play.solved" : "play.guide", panel,
          {{{}, [&](Rect area) { draw_guide_stages(view, area); }, 26},
           {rest, [&](Rect area) { draw_next_card(view, area); }},
           {{}, [&](Rect area) { draw_guide_strip(view, area); }, 78},
           {plan, [&](Rect area) { draw_plan_card(view, area); }},
           {buttons, [&](Rect area) { draw_guide_buttons(view, area); }}});
}

}  // namespace fifteen::play
