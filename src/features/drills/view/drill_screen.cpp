#include "features/drills/view/drill_screen.hpp"

#include <algorithm>

#include "i18n/drill_messages.hpp"
#include "features/drills/drill_words.hpp"

namespace fifteen::ui {
namespace {

/// `0:07`: hundredths racing by would only hurry the player.
std::string drill_clock(Duration time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void draw_drill_figures(Canvas& canvas, Rect area, const app::DrillSession& session) {
    const text::Words& words = canvas.words;
    const Rect inside = card(canvas, area);
    if (session.drill_case()->question) {
        const app::DrillTally& tally = session.tally();
        figure(canvas, inside.column(0, 3, 8), words(text::drill_msg::right), std::to_string(tally.at_par));
        figure(canvas, inside.column(1, 3, 8), words(text::drill_msg::streak), std::to_string(tally.streak));
    } else {
        const int moves = session.attempt()->moves();
        const int par = session.drill_case()->par();
        figure(canvas, inside.column(0, 3, 8), words(text::drill_msg::moves), std::to_string(moves),
               moves > par ? canvas.colours.slip : canvas.colours.text);
        figure(canvas, inside.column(1, 3, 8), words(text::drill_msg::par), std::to_string(par));
    }
    figure(canvas, inside.column(2, 3, 8), words(text::drill_msg::time), drill_clock(session.time()));
}

std::string drill_remark(const text::Words& words, const app::DrillSession& session) {
    if (session.refused()) return words(text::drill_msg::refused);
    if (session.hint()) return words(text::drill_msg::hint_move);
    if (session.occasion() == training::Occasion::Retry) return words(text::drill_msg::second_try);
    if (session.occasion() == training::Occasion::Card) return words(text::drill_msg::own_moment);
    return text::drill_blurb(words, session.drill_case()->skill.drill);
}

void draw_set_up_choice(Canvas& canvas, Rect area, const training::DrillCase& drill_case, DrillCommands& out) {
    const auto& asked = std::get<training::SetUpQuestion>(*drill_case.question);
    for (const method::SetUpId id : method::set_up_names.values()) {
        const bool first = id == method::SetUpId::First;
        Rect side = area.column(static_cast<int>(id), 2, 12);
        if (button(canvas, "drill.answer." + std::string(method::set_up_names[id]), side.cut_bottom(button_height, 8),
                   canvas.words(first ? text::drill_msg::first_set_up : text::drill_msg::mirror_set_up),
                   ButtonStyle::Primary, first ? Key::Left : Key::Right))
            out.push(app::AnswerDrill{id});
        const Board picture = asked.pictures[static_cast<int>(id)].filled();
        board_picture(canvas, side, picture, drill_marks(drill_case, picture, app::OtherTiles::Greyed));
    }
}

void draw_parity_choice(Canvas& canvas, Rect row, DrillCommands& out) {
    if (button(canvas, "drill.answer.solvable", row.column(0, 2, 12), canvas.words(text::drill_msg::solvable),
               ButtonStyle::Primary, Key::Left))
        out.push(app::AnswerDrill{training::Solvability::Solvable});
    if (button(canvas, "drill.answer.unsolvable", row.column(1, 2, 12), canvas.words(text::drill_msg::unsolvable),
               ButtonStyle::Primary, Key::Right))
        out.push(app::AnswerDrill{training::Solvability::Unsolvable});
}

/// Cuts the card that says what to do, with its answers and buttons, off the top of the panel.
void draw_drill_task(Canvas& canvas, Rect& panel, const app::DrillSession& session, DrillCommands& out) {
    const text::Words& words = canvas.words;
    const training::DrillCase& drill_case = *session.drill_case();
    const training::Drill drill = drill_case.skill.drill;
    const float answers = drill == training::Drill::NearerSetUp ? 250 : (drill == training::Drill::Solvable ? 52 : 0);
    const float remark_height =
        std::max(2 * canvas.line_height(Font::Body),
                 canvas.paragraph_height(panel.w - 48, drill_remark(words, session), Font::Body));
    Rect inside = card(canvas, panel.cut_top(118 + remark_height + answers, card_gap));

    canvas.text(inside.cut_top(28, 4), text::case_goal(words, drill_case), Font::Heading, canvas.colours.text,
                Align::Left, Overflow::Shorten);
    const bool urgent = session.refused() || session.hint();
    canvas.paragraph(inside.cut_top(remark_height, 10), drill_remark(words, session), Font::Body,
                     urgent ? canvas.colours.accent_text : canvas.colours.muted);

    const Rect buttons = inside.cut_bottom(button_height, 12);
    if (drill == training::Drill::NearerSetUp) draw_set_up_choice(canvas, inside, drill_case, out);
    if (drill == training::Drill::Solvable) draw_parity_choice(canvas, inside, out);

    const int count = drill_case.question ? 2 : 3;
    if (!drill_case.question && button(canvas, "drill.hint", buttons.column(0, count, 8), words(text::drill_msg::hint),
                                       ButtonStyle::Plain, Key::H))
        out.push(app::AskDrillHint{});
    if (button(canvas, "drill.show", buttons.column(count - 2, count, 8),
               words(drill_case.question ? text::drill_msg::show_answer : text::drill_msg::show_par),
               ButtonStyle::Plain, Key::P))
        out.push(app::ShowParSolution{});
    if (button(canvas, "drill.skip", buttons.column(count - 1, count, 8), words(text::drill_msg::skip),
               ButtonStyle::Plain, Key::N))
        out.push(app::NextCase{});
}

void draw_last_case(Canvas& canvas, Rect area, const app::DrillSession& session, DrillCommands& out) {
    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area, 20, 14);
    if (!session.ended()) {
        const std::string advice = words(text::drill_msg::no_last_case);
        canvas.paragraph(inside.centred(inside.w, canvas.paragraph_height(inside.w, advice, Font::Body)), advice,
                         Font::Body, canvas.colours.muted);
        return;
    }
    const app::EndedCase& ended = *session.ended();
    Rect caption = inside.cut_top(26, 6);
    const std::string look = words(text::drill_msg::look_back);
    if (chip(canvas, "drill.look", caption.cut_right(chip_width(canvas, look)), look, Chosen::No) ||
        canvas.pressed(Key::L))
        out.push(app::LookBack{});
    canvas.text(caption, words(text::drill_msg::last_case), Font::Small, canvas.colours.muted);
    draw_attempt(canvas, inside.cut_top(28, 6), ended.attempt);
    const training::Skill skill = ended.drill_case.skill;
    canvas.text(inside.cut_top(24),
                ended.drill_case.question ? text::right_answer_text(words, ended.drill_case)
                                          : text::choice_name(words, choice_of(skill)),
                Font::Small, canvas.colours.muted);
}

void draw_training_progress(Canvas& canvas, Rect area, const app::DrillSession& session) {
    Rect inside = card(canvas, area);
    const int cases = session.plan().cases();
    Rect top = inside.cut_top(20, 10);
    canvas.text(top.cut_left(160, 8), canvas.words(text::drill_msg::case_of, session.case_number() + 1, cases),
                Font::SmallBold, canvas.colours.text);
    progress_bar(canvas, top.centred(top.w, 8), static_cast<double>(session.case_number()) / cases,
                 canvas.colours.accent_text);
    draw_training_plan(canvas, inside, session.plan(), session.exercise());
}

void draw_drill_play(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out) {
    if (session.drill_case() == nullptr) {
        canvas.text(page, canvas.words(text::drill_msg::dealing), Font::Body, canvas.colours.muted, Align::Centre);
        return;
    }
    const training::DrillCase& drill_case = *session.drill_case();
    const Board& board = session.attempt()->board();
    Rect left = page.cut_left(std::min(page.h - 144, page.w - 484), 24);
    BoardMarks marks = drill_marks(drill_case, board, session.other_tiles());
    if (session.hint()) marks.point_at_move(board, *session.hint());
    const bool slides = !drill_case.question || drill_case.skill.drill == training::Drill::ShortestMove;
    if (const auto cell = board_widget(canvas, "drill.board", left.cut_top(left.w, card_gap), board, marks,
                                       slides ? BoardControl::Slide : BoardControl::None))
        out.push(app::DrillSlide{*cell});
    page.h = std::min(page.h, left.y + 128 - page.y);

    draw_drill_figures(canvas, page.cut_top(96, card_gap), session);
    draw_drill_task(canvas, page, session, out);
    if (session.exercise() != nullptr)
        draw_training_progress(canvas, page, session);
    else if (is_stage_drill(session.choice().drill))
        draw_drill_filters(canvas, card(canvas, page), session, out);
    draw_last_case(canvas, left.cut_top(128), session, out);
}

void draw_training_done(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out) {
    const text::Words& words = canvas.words;
    const app::DrillTally& tally = session.tally();
    Rect inside = card(canvas, page.cut_top(330, card_gap), 32, 28);
    canvas.text(inside.cut_top(36, 20), words(text::drill_msg::trained), Font::Title, canvas.colours.text);
    const Rect figures = inside.cut_top(60, 20);
    figure(canvas, figures.column(0, 4), words(text::drill_msg::cases), std::to_string(tally.cases));
    figure(canvas, figures.column(1, 4), words(text::drill_msg::at_par), std::to_string(tally.at_par),
           canvas.colours.best);
    figure(canvas, figures.column(2, 4), words(text::drill_msg::over_par), std::to_string(tally.moves_over_par));
    figure(canvas, figures.column(3, 4), words(text::drill_msg::time), drill_clock(tally.time));
    Rect buttons = inside.cut_bottom(button_height);
    canvas.paragraph(inside, words(text::drill_msg::trained_advice), Font::Body, canvas.colours.muted);
    if (button(canvas, "drill.game", buttons.cut_left(220, 12), words(text::drill_msg::play_a_game),
               ButtonStyle::Primary))
        out.request(app::Show{app::Page::Play});
    if (button(canvas, "drill.train", buttons.cut_left(240), words(text::drill_msg::train_again), ButtonStyle::Plain,
               Key::T))
        out.push(app::BeginTraining{});
    page.h = std::min(page.h, 36 + 56 * static_cast<float>(session.plan().exercises.size()));
    draw_training_plan(canvas, card(canvas, page, 32, 18), session.plan(), nullptr);
}

}  // namespace

BoardMarks drill_marks(const training::DrillCase& drill_case, const Board& board, app::OtherTiles others) {
    if (drill_case.skill.drill == training::Drill::Solvable) return {};
    if (drill_case.wanted.empty()) return home_marks(board, Board(board.size()));
    BoardMarks marks;
    marks.set(board.tiles(), others == app::OtherTiles::Greyed ? TileLook::Grey : TileLook::Plain);
    marks.set(drill_case.task.locked, TileLook::Finished);
    const bool done = !drill_case.question && meets(board, drill_case.task.goal);
    marks.set(drill_case.wanted, done ? TileLook::Finished : TileLook::Wanted);
    return marks;
}

void draw_attempt(Canvas& canvas, Rect row, const training::Attempt& attempt) {
    const Palette& colours = canvas.colours;
    const bool given_up = attempt.outcome == training::Outcome::Failed && !is_question(attempt.drill);
    const Colour fill = attempt.at_par() ? colours.best : (given_up ? colours.method : colours.slip);
    row.cut_left(pill(canvas, row, text::attempt_mark(canvas.words, attempt), fill, colours.on_verdict), 12);
    canvas.text(row, text::attempt_text(canvas.words, attempt), Font::Strong, colours.text);
}

void draw_drills(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out) {
    if (session.phase() == app::DrillPhase::Picking) return draw_drill_picker(canvas, page, session, out);

    const text::Words& words = canvas.words;
    const app::DrillTally& tally = session.tally();
    const bool trained = session.phase() == app::DrillPhase::Trained;
    const bool scored = tally.cases > 0 && !trained && !is_question(session.choice().drill);
    Rect title =
        page_title(canvas, page,
                   trained || session.exercise() != nullptr ? words(text::drill_msg::train_now)
                                                            : text::drill_name(words, session.choice().drill),
                   scored ? words(text::drill_msg::round_so_far, tally.at_par, tally.cases, tally.streak) : "");

    if (trained)
        draw_training_done(canvas, page, session, out);
    else if (session.phase() == app::DrillPhase::Comparing)
        draw_drill_comparison(canvas, page, session, out);
    else
        draw_drill_play(canvas, page, session, out);

    const std::string leave = words(text::drill_msg::leave);
    if (button(canvas, "drill.leave", title.cut_right(button_width(canvas, leave), 8), leave, ButtonStyle::Plain,
               Key::Escape))
        out.push(app::LeaveDrill{});
    const std::string lesson = words(text::drill_msg::lesson);
    if (!trained && button(canvas, "drill.lesson", title.cut_right(button_width(canvas, lesson)), lesson))
        out.request(app::OpenLesson{std::string(lesson_of(session.choice().drill))});
}

}  // namespace fifteen::ui
