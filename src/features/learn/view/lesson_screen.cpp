#include "features/learn/view/lesson_screen.hpp"

#include "features/learn/step_session.hpp"
#include "store/records.hpp"
#include "features/drills/drill_words.hpp"
#include "i18n/lesson_messages.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "common/words/level_words.hpp"
#include "features/learn/view/lesson_board.hpp"
#include "features/learn/view/lesson_charts.hpp"
#include "features/learn/view/lesson_panel.hpp"

namespace fifteen::ui {
namespace {

namespace lesson_msg = text::lesson_msg;
namespace lesson_command = app::lesson_command;

void draw_lesson_header(Canvas& canvas, Rect row, const app::LessonSession& session,
                        Commands<app::LessonCommand>& out) {
    const training::Lesson& lesson = *session.lesson();
    const auto header_chip = [&](std::string_view id, const text::Message<>& message) {
        const std::string label = canvas.words(message);
        return chip(canvas, id, row.cut_right(chip_width(canvas, label), 8).inset(0, 5), label, Chosen::No);
    };
    if (header_chip("lesson.course", lesson_msg::all_lessons) || canvas.pressed(Key::Escape))
        out.request(app::Show{app::Page::Course});
    const int index = session.step_index();
    if (session.step() != nullptr && header_chip("lesson.skip", lesson_msg::skip))
        out.push(lesson_command::GoTo{index + 1});
    if (index > 0 && header_chip("lesson.back", lesson_msg::back)) out.push(lesson_command::GoTo{index - 1});

    const auto& lessons = session.course().lessons();
    const auto ordinal = std::ranges::find(lessons, lesson.id, &training::Lesson::id) - lessons.begin() + 1;
    const std::string place =
        session.step() != nullptr ? canvas.words(lesson_msg::place, ordinal, index + 1, lesson.steps.size()) : "";
    Rect title = row;
    title.cut_right(canvas.width(place, Font::Body), 22);
    row.cut_left(canvas.text(title, prose_text(canvas.words, lesson.title), Font::Title, canvas.colours.text,
                             Align::Left, Overflow::Shorten),
                 14);
    canvas.text(row.moved({0, 3}), place, Font::Body, canvas.colours.muted);
}

void draw_step_strip(Canvas& canvas, Rect area, const app::LessonSession& session, Commands<app::LessonCommand>& out) {
    const training::Lesson& lesson = *session.lesson();
    const auto& passed = session.course().progress(lesson).steps;
    const int count = static_cast<int>(lesson.steps.size());
    for (int i = 0; i < count; ++i) {
        const Rect segment = area.column(i, count, count > 40 ? 1 : 6);
        const Touch touch = canvas.touch("lesson.step." + std::to_string(i), segment, Tabbing::Skip);
        const bool current = i == session.step_index();
        const Colour colour = current                               ? canvas.colours.accent
                              : passed.contains(lesson.steps[i].id) ? canvas.colours.tile_home
                                                                    : canvas.colours.raised;
        const float height = current || touch.hovered ? 10 : 6;
        canvas.fill(segment.centred(segment.w, height), colour, height / 2);
        if (touch.hovered) canvas.tooltip(prose_text(canvas.words, lesson.steps[i].title));
        if (touch.activated) out.push(lesson_command::GoTo{i});
    }
}

void draw_lesson_score(Canvas& canvas, Rect area, const app::LessonSession& session,
                       Commands<app::LessonCommand>& out) {
    const training::Lesson& lesson = *session.lesson();
    const store::LessonProgress& progress = session.course().progress(lesson);
    Rect inside = card(canvas, area, 28, 36);
    stars(canvas, inside.cut_top(64, 18).centred(207, 64), progress.rank);
    canvas.text(inside.cut_top(36, 6), canvas.words(progress.rank > 0 ? lesson_msg::finished : lesson_msg::unfinished),
                Font::Title, canvas.colours.text, Align::Centre);
    const bool top = progress.rank == training::stars(training::Rank::Par);
    const auto& advice = top                 ? lesson_msg::top_rank
                         : progress.rank > 0 ? lesson_msg::more_stars
                                             : lesson_msg::mostly_skipped;
    inside.cut_top(canvas.paragraph(inside, canvas.words(advice), Font::Body, canvas.colours.muted, Align::Centre), 24);
    canvas.scroll("lesson.score", inside, [&](const Rect list) {
        Rect rest = list;
        for (int i = 0; i < std::ssize(lesson.steps); ++i) {
            const training::Step& step = lesson.steps[i];
            if (!is_ranked(step.kind)) continue;
            const Rect row = rest.cut_top(38, 2);
            if (card_button(canvas, "lesson.redo." + step.id, row, control_radius)) out.push(lesson_command::GoTo{i});
            Rect words = row.inset(14, 0);
            stars(canvas, words.cut_right(60, 12).inset(0, 10),
                  progress.steps.contains(step.id) ? progress.steps.at(step.id) : 0);
            canvas.text(words, prose_text(canvas.words, step.title), Font::Body, canvas.colours.text, Align::Left,
                        Overflow::Shorten);
        }
        return rest.y - list.y;
    });
}

void draw_ways_on(Canvas& canvas, Rect area, const app::LessonSession& session, Commands<app::LessonCommand>& out) {
    const training::Lesson& lesson = *session.lesson();
    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area, 28, 24);
    const auto offer = [&](std::string_view id, const std::string& label) {
        return button(canvas, id, inside.cut_bottom(button_height, 12), label);
    };
    const auto next = session.course().up_next(lesson.id);
    if (button(canvas, "lesson.next", inside.cut_bottom(button_height, 12),
               words(next ? lesson_msg::next_lesson : text::course_msg::challenge), ButtonStyle::Primary, Key::Enter))
        out.request(next ? app::Request(app::OpenLesson{next->id})
                         : app::OpenChallenge{lesson.play.value_or(Level::Hard)});
    if (lesson.drill && offer("lesson.drill", words(lesson_msg::drill, drill_name(words, *lesson.drill))))
        out.request(app::StartDrill{{*lesson.drill}});
    if (lesson.play && offer("lesson.game", words(lesson_msg::game, level_name(words, *lesson.play))))
        out.push(lesson_command::StartGame{});
    if (lesson.play && next && offer("lesson.challenge", words(lesson_msg::challenge, level_name(words, *lesson.play))))
        out.request(app::OpenChallenge{*lesson.play});
    if (offer("lesson.again", words(lesson_msg::again))) out.push(lesson_command::GoTo{0});

    canvas.scroll("lesson.ahead", inside, [&](const Rect top) {
        Rect rest = top;
        canvas.text(rest.cut_top(20, 4), words(next ? text::course_msg::up_next : text::course_msg::all_done),
                    Font::SmallBold, canvas.colours.accent_text);
        rest.cut_top(
            canvas.paragraph(rest, next ? prose_text(words, next->title) : words(text::course_msg::all_done_title),
                             Font::Subtitle, canvas.colours.text),
            8);
        rest.cut_top(
            canvas.paragraph(rest, next ? prose_text(words, next->summary) : words(text::course_msg::all_done_advice),
                             Font::Body, canvas.colours.muted),
            18);
        pattern_picture(canvas, rest.cut_top(188).cut_left(188), next ? next->thumbnail : training::Pattern(Board()));
        return rest.y - top.y;
    });
}

}  // namespace

void draw_lesson(Canvas& canvas, Rect page, const app::LessonSession& session, Commands<app::LessonCommand>& out) {
    if (session.lesson() == nullptr) return;
    draw_lesson_header(canvas, page.cut_top(40, 2), session, out);
    draw_step_strip(canvas, page.cut_top(20, 18), session, out);
    const float left_width = std::max(580.0F, std::min(page.w * 0.56F, page.h - 92));
    page.h = std::min(page.h, left_width + 92);
    const Rect left = page.cut_left(left_width, 32);
    const app::StepSession* step = session.step();
    if (step == nullptr) {
        draw_ways_on(canvas, page, session, out);
        return draw_lesson_score(canvas, left, session, out);
    }
    if (step->script().kind == training::StepKind::Chart)
        draw_step_chart(canvas, left, *step);
    else if (step->script().kind == training::StepKind::Search)
        draw_step_search(canvas, left, *step);
    else
        draw_step_board(canvas, left, *step, out);
    draw_step_panel(canvas, page, session, out);
}

}  // namespace fifteen::ui
