#include "features/drills/view/drill_screen.hpp"

#include <algorithm>

#include "features/drills/drill_words.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::drills {
namespace {

/// `0:07`: hundredths racing by would only hurry the player.
std::string drill_clock(Duration time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void draw_drill_figures(AppCanvas& canvas, Rect area, const DrillSession& session) {
    const Rect inside = card(canvas, area);
    if (session.play()->drill_case().question) {
        const DrillTally& tally = session.tally();
        figure(canvas, inside.column(0, 3, 8), MSG("Right"), std::to_string(tally.at_par));
        figure(canvas, inside.column(1, 3, 8), MSG("In a row"), std::to_string(tally.streak));
    } else {
        const int moves = session.play()->attempt().moves();
        const int par = session.play()->drill_case().par();
        figure(canvas, inside.column(0, 3, 8), MSG("Moves"), std::to_string(moves),
               moves > par ? canvas.colours.slip : canvas.colours.text);
        figure(canvas, inside.column(1, 3, 8), MSG("Par"), std::to_string(par));
    }
    figure(canvas, inside.column(2, 3, 8), MSG("Time"), drill_clock(session.play()->time()));
}

std::string drill_remark(const Words& words, const DrillSession& session) {
    if (session.play()->refused()) return words(MSG("Tiles with a tick are finished: work round them."));
    if (session.play()->hint()) return words(MSG("Slide the tile that the arrow marks."));
    if (session.play()->occasion() == Occasion::Retry)
        return words(MSG("A second try: it does not count towards mastery."));
    if (session.play()->occasion() == Occasion::Card)
        return words(MSG("You had this very board in a game, and lost moves here."));
    return words(info(session.play()->drill_case().skill.drill).blurb);
}

void draw_set_up_choice(AppCanvas& canvas, Rect area, const DrillCase& drill_case, DrillCommands& out) {
    const auto& asked = std::get<SetUpQuestion>(*drill_case.question);
    for (const method::SetUpId id : method::set_up_names.values()) {
        const bool first = id == method::SetUpId::First;
        Rect side = area.column(static_cast<int>(id), 2, 12);
        if (button(canvas, "drill.answer." + std::string(method::set_up_names[id]), side.cut_bottom(button_height, 8),
                   first ? MSG("First (←)") : MSG("Mirror (→)"), ButtonStyle::Primary, first ? Key::Left : Key::Right))
            out.push(DrillAnswer{id});
        const Board picture = asked.pictures[static_cast<int>(id)].filled();
        board_picture(canvas, side, picture, drill_marks(drill_case, picture, OtherTiles::Greyed));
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

/// Cuts the card that says what to do, with its answers and buttons, off the top of the panel.
void draw_drill_task(AppCanvas& canvas, Rect& panel, const DrillSession& session, DrillCommands& out) {
    const Words& words = canvas.words;
    const DrillCase& drill_case = session.play()->drill_case();
    const DrillKind kind = info(drill_case.skill.drill).kind;
    const float answers = kind == DrillKind::SetUpQuestion ? 250 : (kind == DrillKind::ParityQuestion ? 52 : 0);
    const float remark_height =
        std::max(2 * canvas.line_height(Font::Body),
                 canvas.paragraph_height(panel.w - 48, drill_remark(words, session), Font::Body));
    Rect inside = card(canvas, panel.cut_top(118 + remark_height + answers, card_gap));

    canvas.text(inside.cut_top(28, 4), case_goal(words, drill_case), Font::Heading, canvas.colours.text, Align::Left,
                Overflow::Shorten);
    const bool urgent = session.play()->refused() || session.play()->hint();
    canvas.paragraph(inside.cut_top(remark_height, 10), drill_remark(words, session), Font::Body,
                     urgent ? canvas.colours.accent_text : canvas.colours.muted);

    const Rect buttons = inside.cut_bottom(button_height, 12);
    if (kind == DrillKind::SetUpQuestion) draw_set_up_choice(canvas, inside, drill_case, out);
    if (kind == DrillKind::ParityQuestion) draw_parity_choice(canvas, inside, out);

    const int count = drill_case.question ? 2 : 3;
    if (!drill_case.question &&
        button(canvas, "drill.hint", buttons.column(0, count, 6), MSG("Hint (H)"), ButtonStyle::Plain, Key::H))
        out.push(AskHint{});
    if (button(canvas, "drill.show", buttons.column(count - 2, count, 6),
               drill_case.question ? MSG("Show the answer (P)") : MSG("Par solution (P)"), ButtonStyle::Plain, Key::P))
        out.push(ShowParSolution{});
    if (button(canvas, "drill.skip", buttons.column(count - 1, count, 6), MSG("Skip (N)"), ButtonStyle::Plain, Key::N))
        out.push(NextCase{});
}

void draw_last_case(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 20, 14);
    if (!session.ended()) {
        canvas.middle_paragraph(inside,
                                MSG("Use the arrow keys or the mouse. The next case comes as soon as this one ends."),
                                Font::Body, canvas.colours.muted);
        return;
    }
    const EndedCase& ended = *session.ended();
    Rect caption = inside.cut_top(26, 6);
    if (chip(canvas, "drill.look", Place::right_of(caption), MSG("See it (L)"), Chosen::No) || canvas.pressed(Key::L))
        out.push(LookBack{});
    canvas.caption(caption, MSG("The case before"));
    draw_attempt(canvas, inside.cut_top(28, 6), ended.attempt);
    const Skill skill = ended.drill_case.skill;
    canvas.caption(inside.cut_top(24), ended.drill_case.question ? right_answer_text(words, ended.drill_case)
                                                                 : choice_name(words, choice_of(skill)));
}

void draw_training_progress(AppCanvas& canvas, Rect area, const DrillSession& session) {
    Rect inside = card(canvas, area);
    const int cases = session.record().plan().cases();
    Rect top = inside.cut_top(20, 10);
    canvas.text(top.cut_left(160, 8), canvas.words(MSG("Case {0} of {1}"), session.case_number() + 1, cases),
                Font::SmallBold);
    progress_bar(canvas, top.centred(top.w, 8), static_cast<double>(session.case_number()) / cases,
                 canvas.colours.accent_text);
    draw_training_plan(canvas, inside, session.record().plan(), session.exercise());
}

void draw_drill_play(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    if (!session.play()) {
        canvas.text(page, session.failed() ? not_worked_out : MSG("Dealing…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
        return;
    }
    const DrillCase& drill_case = session.play()->drill_case();
    const Board& board = session.play()->attempt().board();

    BoardMarks marks = drill_marks(drill_case, board, session.other_tiles());
    if (session.play()->hint()) marks.point_at_move(board, *session.play()->hint());
    const bool slides = !drill_case.question || info(drill_case.skill.drill).kind == DrillKind::MoveQuestion;
    board_page(canvas, page, {.strip = 128}, [&](const BoardAreas& areas) {
        if (const auto cell = board_widget(canvas, "drill.board", areas.board, board, marks,
                                           slides ? BoardControl::Slide : BoardControl::None))
            out.push(SlideTo{*cell});
        Rect panel = areas.panel;
        draw_drill_figures(canvas, panel.cut_top(96, card_gap), session);
        draw_drill_task(canvas, panel, session, out);
        if (session.exercise() != nullptr)
            draw_training_progress(canvas, panel, session);
        else if (is_stage_drill(session.choice().drill))
            draw_drill_filters(canvas, card(canvas, panel), session, out);
        draw_last_case(canvas, areas.strip, session, out);
    });
}

void draw_training_done(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    const DrillTally& tally = session.tally();
    Rect inside = card(canvas, page.cut_top(330, card_gap), 32, 28);
    canvas.text(inside.cut_top(36, 20), MSG("Training done"), Font::Title);
    const Rect figures = inside.cut_top(60, 20);
    figure(canvas, figures.column(0, 4), MSG_IN("drill", "Cases"), std::to_string(tally.cases));
    figure(canvas, figures.column(1, 4), MSG("At par"), std::to_string(tally.at_par), canvas.colours.best);
    figure(canvas, figures.column(2, 4), MSG_IN("over a figure", "Moves over par"),
           std::to_string(tally.moves_over_par));
    figure(canvas, figures.column(3, 4), MSG("Time"), drill_clock(tally.time));
    Rect buttons = inside.cut_bottom(button_height);
    canvas.paragraph(inside,
                     MSG("What you missed comes back sooner, and what you knew, later. Play a game or two: "
                         "its costly moments become your next cards."),
                     Font::Body, canvas.colours.muted);
    if (button(canvas, "drill.game", buttons.cut_left(220, 12), MSG("Play a game"), ButtonStyle::Primary))
        out.request(Show{Page::Play});
    if (button(canvas, "drill.train", buttons.cut_left(240), MSG("Train again (T)"), ButtonStyle::Plain, Key::T))
        out.push(TrainNow{});
    page.h = std::min(page.h, 36 + 56 * static_cast<float>(session.record().plan().exercises.size()));
    draw_training_plan(canvas, card(canvas, page, 32, 18), session.record().plan(), nullptr);
}

}  // namespace

BoardMarks drill_marks(const DrillCase& drill_case, const Board& board, OtherTiles others) {
    if (info(drill_case.skill.drill).kind == DrillKind::ParityQuestion) return {};
    if (drill_case.wanted.empty()) return home_marks(board, Board(board.size()));
    BoardMarks marks;
    marks.set(board.tiles(), others == OtherTiles::Greyed ? TileLook::Grey : TileLook::Plain);
    marks.set(drill_case.task.locked, TileLook::Finished);
    const bool done = !drill_case.question && meets(board, drill_case.task.goal);
    marks.set(drill_case.wanted, done ? TileLook::Finished : TileLook::Wanted);
    return marks;
}

void draw_attempt(AppCanvas& canvas, Rect row, const Attempt& attempt) {
    const Palette& colours = canvas.colours;
    const bool given_up = attempt.outcome == Outcome::Failed && !is_question(attempt.drill);
    const Colour fill = attempt.at_par() ? colours.best : (given_up ? colours.method : colours.slip);
    row.cut_left(pill(canvas, row, attempt_mark(canvas.words, attempt), fill, colours.on_verdict), 12);
    canvas.text(row, attempt_text(canvas.words, attempt), Font::Strong);
}

void draw_drills(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    if (session.phase() == DrillPhase::Picking) return draw_drill_picker(canvas, page, session, out);

    const Words& words = canvas.words;
    const DrillTally& tally = session.tally();
    const bool trained = session.phase() == DrillPhase::Trained;
    const bool scored = tally.cases > 0 && !trained && !is_question(session.choice().drill);
    Rect title = page_title(
        canvas, page,
        trained || session.exercise() != nullptr ? words(MSG_IN("heading", "Train now"))
                                                 : drill_name(words, session.choice().drill),
        scored ? words(MSG("{0} of {1} at par · {2} in a row"), tally.at_par, tally.cases, tally.streak) : "");

    if (trained)
        draw_training_done(canvas, page, session, out);
    else if (session.comparison())
        draw_drill_comparison(canvas, page, session, out);
    else
        draw_drill_play(canvas, page, session, out);

    if (button(canvas, "drill.leave", Place::right_of(title, 8), MSG("All drills (Esc)"), ButtonStyle::Plain,
               Key::Escape))
        out.push(LeaveDrill{});
    if (!trained && button(canvas, "drill.lesson", Place::right_of(title), MSG("The lesson")))
        out.request(OpenLesson{std::string(info(session.choice().drill).lesson)});
}

}  // namespace fifteen::drills
