#include "features/learn/view/lesson_screen.hpp"

#include "common/skills/drill_table.hpp"
#include "common/view/glossary_view.hpp"
#include "common/words/level_words.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/step_session.hpp"
#include "features/learn/view/lesson_board.hpp"
#include "features/learn/view/lesson_charts.hpp"
#include "features/learn/view/lesson_panel.hpp"
#include "store/records.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::learn {
namespace {

void draw_lesson_header(AppCanvas& canvas, Rect& page, const LessonSession& session, Commands<LessonCommand>& out) {
    const Lesson& lesson = *session.lesson();
    const int index = session.step_index();
    TitleBar bar(canvas, page, 2);
    bar.controls([&](const Place& place) {
        const auto header_chip = [&](std::string_view id, Label label) {
            if (canvas.compact()) return button(canvas, id, place, label);
            return chip(canvas, id, place.take(chip_width(canvas, label)).inset(0, 5), label, Chosen::No);
        };
        if (header_chip("lesson.course", MSG("All lessons")) || canvas.pressed(Key::Escape))
            out.request(Show{Page::Course});
        if (session.step() != nullptr && header_chip("lesson.skip", MSG("Skip →"))) out.push(GoTo{index + 1});
        if (index > 0 && header_chip("lesson.back", MSG("← Back"))) out.push(GoTo{index - 1});
    });
    if (canvas.pressed(Key::G)) open_glossary(canvas);

    const auto& lessons = session.course().lessons();
    const auto ordinal = std::ranges::find(lessons, lesson.id, &Lesson::id) - lessons.begin() + 1;
    const std::string place = session.step() != nullptr ? canvas.words(MSG("Lesson {0} · step {1} of {2}"), ordinal,
                                                                       index + 1, lesson.steps.size())
                                                        : "";
    bar.title(prose_text(canvas.words, lesson.title), place, TitleBar::Long::Title);
}

void draw_step_strip(AppCanvas& canvas, Rect area, const LessonSession& session, Commands<LessonCommand>& out) {
    const Lesson& lesson = *session.lesson();
    const auto& passed = session.course().progress(lesson).steps;
    const int count = static_cast<int>(lesson.steps.size());
    for (int i = 0; i < count; ++i) {
        const Rect segment = area.column(i, count, count > 40 ? 1 : (canvas.compact() ? 3 : 6));
        // Too thin for a finger, which has Back and Skip.
        const Touch touch =
            canvas.compact() ? Touch{} : canvas.touch("lesson.step." + std::to_string(i), segment, Tabbing::Skip);
        const bool current = i == session.step_index();
        const Colour colour = current                               ? canvas.colours.accent
                              : passed.contains(lesson.steps[i].id) ? canvas.colours.tile_home
                                                                    : canvas.colours.raised;
        const float height = (current || touch.hovered ? 10.0F : 6.0F) * (canvas.compact() ? 0.6F : 1);
        canvas.fill(segment.centred(segment.w, height), colour, height / 2);
        if (touch.hovered) canvas.tooltip(prose_text(canvas.words, lesson.steps[i].title));
        if (touch.activated) out.push(GoTo{i});
    }
}

void draw_lesson_score(AppCanvas& canvas, Rect area, const LessonSession& session, Commands<LessonCommand>& out) {
    const Lesson& lesson = *session.lesson();
    const store::LessonProgress& progress = session.course().progress(lesson);
    Rect inside = card(canvas, area, 28, 36);
    const float star = canvas.compact() ? 40 : 64;
    stars(canvas, inside.cut_top(star, star * 0.28F).centred(star * 3.24F, star), progress.rank);
    canvas.text(inside.cut_top(36, 6), progress.rank > 0 ? MSG("Lesson finished") : MSG("Not finished yet"),
                Font::Title, canvas.colours.text, Align::Centre);
    const bool top = progress.rank == stars(Rank::Par);
    const auto& advice = top ? MSG("The top rank: you are ready to go on. Open a step below to play it again.")
                         : progress.rank > 0
                             ? MSG("Open a step below and finish it at par, with no hint, for more stars.")
                             : MSG("Most steps were skipped. Open one below to go on.");
    inside.cut_top(canvas.paragraph(inside, advice, Font::Body, canvas.colours.muted, Align::Centre), 24);
    canvas.scroll_rows("lesson.score", inside, 0, [&](Rect& rest) {
        for (int i = 0; i < std::ssize(lesson.steps); ++i) {
            const Step& step = lesson.steps[i];
            if (!is_ranked(step.kind)) continue;
            const Rect row = rest.cut_top(canvas.target(38), 2);
            if (card_button(canvas, "lesson.redo." + step.id, row, control_radius)) out.push(GoTo{i});
            Rect words = row.inset(14, 0);
            stars(canvas, words.cut_right(60, 12).centred(60, 18),
                  progress.steps.contains(step.id) ? progress.steps.at(step.id) : 0);
            canvas.text(words, prose_text(canvas.words, step.title), Font::Body, canvas.colours.text, Align::Left,
                        Overflow::Shorten);
        }
    });
}

/// Where the player is sent from a lesson's end.
struct WayOn {
    Message<> eyebrow;
    std::string title;
    std::string blurb;
    Pattern picture;
    Request request;
};

WayOn way_on_from(const Words& words, const LessonSession& session) {
    const Lesson& lesson = *session.lesson();
    if (const auto level = session.course().first_challenge(); level && lesson.chapter == Chapter::FirstSolve)
        return {MSG("CHAPTER FINISHED"), words(MSG("Challenge: {0}"), level_name(words, *level)),
                words(MSG("Solve a deal within the limit. The method that you know is enough for most of them.")),
                Pattern(Board()), OpenChallenge{*level}};
    if (const auto next = session.course().up_next(lesson.id))
        return {MSG("UP NEXT"), prose_text(words, next->title), prose_text(words, next->summary), next->thumbnail,
                OpenLesson{next->id}};
    return {MSG("COURSE FINISHED"), words(MSG("Now take on the computer")),
            words(MSG("Any lesson can be played again for more stars.")), Pattern(Board()),
            OpenChallenge{lesson.play.value_or(Level::Hard)}};
}

void draw_ways_on(AppCanvas& canvas, Rect area, const LessonSession& session, Commands<LessonCommand>& out) {
    const Lesson& lesson = *session.lesson();
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 28, 24);
    const auto offer = [&](std::string_view id, const std::string& label) {
        return button(canvas, id, inside.cut_bottom(button_height, 12), label);
    };
    const WayOn way = way_on_from(words, session);
    const bool to_lesson = std::holds_alternative<OpenLesson>(way.request);
    action_row(canvas, inside, Edge::Foot, 12, [&](Rect row) {
        if (button(canvas, "lesson.next", row, to_lesson ? MSG("Next lesson (Enter)") : MSG("Challenge (Enter)"),
                   ButtonStyle::Primary, Key::Enter))
            out.request(way.request);
    });
    if (const auto next = session.course().up_next(lesson.id);
        next && !to_lesson && offer("lesson.chapter", words(MSG("Next chapter"))))
        out.request(OpenLesson{next->id});
    if (lesson.drill && offer("lesson.drill", words(MSG("Drill: {0}"), drill_name(words, *lesson.drill))))
        out.request(StartDrill{{*lesson.drill}});
    if (lesson.play && offer("lesson.game", words(MSG("Play with the coach: {0}"), level_name(words, *lesson.play))))
        out.push(StartGame{});
    if (lesson.play && to_lesson &&
        offer("lesson.challenge", words(MSG("Challenge: {0}"), level_name(words, *lesson.play))))
        out.request(OpenChallenge{*lesson.play});
    if (offer("lesson.again", words(MSG("Play the lesson again")))) out.push(GoTo{0});

    canvas.scroll_rows("lesson.ahead", inside, 0, [&](Rect& rest) {
        canvas.text(rest.cut_top(20, 4), way.eyebrow, Font::SmallBold, canvas.colours.accent_text);
        canvas.add_paragraph(rest, 8, way.title, Font::Subtitle);
        canvas.add_paragraph(rest, 18, way.blurb, Font::Body, canvas.colours.muted);
        thumbnail(canvas, rest.cut_top(188).cut_left(188), way.picture);
    });
}

void draw_lesson_page(AppCanvas& canvas, Rect page, const BoardAreas& areas, const LessonSession& session,
                      Commands<LessonCommand>& out) {
    constexpr float chart_height = 420;
    // A step shares the board's place and the strip among its board, its readings or a chart.
    const Rect stage{areas.board.x, areas.board.y, areas.board.w,
                     std::max(areas.board.bottom(), areas.strip.bottom()) - areas.board.y};
    const StepSession* step = session.step();
    if (step == nullptr) {
        std::vector<Part> parts{{areas.panel, [&](Rect area) { draw_ways_on(canvas, area, session, out); }},
                                {stage, [&](Rect area) { draw_lesson_score(canvas, area, session, out); }}};
        if (canvas.compact()) std::swap(parts[0], parts[1]);
        return stack(canvas, "lesson.end", page, parts);
    }
    const std::string id =
        "lesson.page." + session.lesson()->id + "." + step->script().id + "." + std::to_string(session.round());
    const Part panel{areas.panel, [&](Rect area) { draw_step_panel(canvas, area, session, out); }};
    if (step->script().kind == StepKind::Chart)
        return stack(canvas, id, page, {panel, {stage, [&](Rect area) { draw_step_chart(canvas, area, *step); }}});
    if (step->script().kind == StepKind::Search)
        return stack(canvas, id, page,
                     {panel, {stage, [&](Rect area) { draw_step_search(canvas, area, *step); }, chart_height}});
    const Rect below = draw_step_board(canvas, stage, *step, out);
    stack(canvas, id, areas.panel, {{below, [&](Rect area) { draw_step_readings(canvas, area, *step); }}, panel});
}

}  // namespace

void draw_lesson(AppCanvas& canvas, Rect page, const LessonSession& session, Commands<LessonCommand>& out) {
    if (session.lesson() == nullptr) return;
    draw_lesson_header(canvas, page, session, out);
    draw_step_strip(canvas, canvas.compact() ? page.cut_top(8, 6) : page.cut_top(20, 18), session, out);
    board_page(canvas, page, {.strip = readings_height, .panel = BoardPage::Panel::Narrow, .board_share = 0.48F},
               [&](const BoardAreas& areas) { draw_lesson_page(canvas, page, areas, session, out); });
}

}  // namespace fifteen::learn
