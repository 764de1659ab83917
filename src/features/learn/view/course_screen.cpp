#include "features/learn/view/course_screen.hpp"

#include "store/records.hpp"
#include "i18n/lesson_messages.hpp"
#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "i18n/shell_messages.hpp"
#include "features/learn/view/lesson_board.hpp"

namespace fifteen::ui {
namespace {

namespace course_msg = text::course_msg;

struct CourseHero {
    training::Pattern picture;
    std::string eyebrow;
    std::string title;
    std::string blurb;
    std::string action;
    std::string place;
    app::Request request;
};

CourseHero course_hero(const text::Words& words, const app::CourseSession& session) {
    const auto next = session.up_next();
    if (!next)
        return {training::Pattern(Board()),         words(course_msg::all_done),  words(course_msg::all_done_title),
                words(course_msg::all_done_advice), words(course_msg::challenge), {},
                app::OpenChallenge{Level::Hard}};
    const int step = session.resume_at(*next);
    const bool first = step == 0 && next == session.lessons().front();
    return {next->thumbnail,
            words(first ? course_msg::start_here : course_msg::up_next),
            prose_text(words, next->title),
            prose_text(words, next->summary) + (next->minutes ? " " + words(course_msg::minutes, *next->minutes) : ""),
            words(step == 0 ? course_msg::start : course_msg::resume),
            step == 0 ? "" : words(course_msg::at_step, step + 1, next->steps.size()),
            app::OpenLesson{next->id}};
}

void draw_course_hero(Canvas& canvas, Rect& rest, const CourseHero& hero, app::Requests& out) {
    const float blurb_height = canvas.paragraph_height(rest.w - 236, hero.blurb, Font::Body);
    const float words_height = 20 + 42 + blurb_height + 14 + button_height;
    Rect inside = card(canvas, rest.cut_top(std::max(156.0F, words_height) + 40, 24), 24, 20);
    pattern_picture(canvas, inside.cut_left(156, 32), hero.picture);
    inside = inside.centred(inside.w, words_height);
    canvas.text(inside.cut_top(20), hero.eyebrow, Font::SmallBold, canvas.colours.accent_text);
    canvas.text(inside.cut_top(38, 4), hero.title, Font::Title, canvas.colours.text, Align::Left, Overflow::Shorten);
    canvas.paragraph(inside.cut_top(blurb_height, 14), hero.blurb, Font::Body, canvas.colours.muted);
    const Rect action = inside.cut_left(std::max(170.0F, button_width(canvas, hero.action)), 16);
    if (button(canvas, "course.next", action, hero.action, ButtonStyle::Primary, Key::Enter)) out.request(hero.request);
    canvas.text(inside, hero.place, Font::Body, canvas.colours.muted);
}

void draw_lesson_card(Canvas& canvas, Rect area, const app::CourseSession& session, const training::Lesson& lesson,
                      app::Requests& out) {
    if (card_button(canvas, "course." + lesson.id, area)) out.request(app::OpenLesson{lesson.id});
    if (!canvas.visible(area)) return;
    if (area.contains(canvas.pointer()) && canvas.visible({canvas.pointer().x, canvas.pointer().y, 1, 1}))
        canvas.tooltip(prose_text(canvas.words, lesson.summary));
    Rect inside = area.inset(18, 16);
    Rect top = inside.cut_top(124, 8);
    pattern_picture(canvas, top.cut_left(124), lesson.thumbnail);
    Rect side = top.cut_right(std::min(top.w - 4, 84.0F));
    stars(canvas, side.cut_top(20, 8).cut_right(65), session.progress(lesson).rank);
    if (const int step = session.resume_at(lesson); step > 0)
        canvas.text(side.cut_top(20), canvas.words(course_msg::short_step, step + 1, lesson.steps.size()),
                    Font::SmallBold, canvas.colours.accent_text, Align::Right);
    else if (lesson.minutes)
        canvas.text(side.cut_top(20), canvas.words(course_msg::short_minutes, *lesson.minutes), Font::Small,
                    canvas.colours.muted, Align::Right);
    canvas.paragraph(inside, prose_text(canvas.words, lesson.title), Font::Strong, canvas.colours.text);
}

void draw_chapter(Canvas& canvas, Rect& rest, const app::CourseSession& session, training::Chapter chapter,
                  app::Requests& out) {
    constexpr int columns = 4;
    std::vector<const training::Lesson*> lessons;
    for (const auto& lesson : session.lessons())
        if (lesson->chapter == chapter) lessons.push_back(lesson.get());
    if (lessons.empty()) return;
    canvas.text(rest.cut_top(28, 8), canvas.words(course_msg::chapters[static_cast<std::size_t>(chapter)]),
                Font::Heading, canvas.colours.text);
    const float title_width = rest.column(0, columns, card_gap).w - 36;
    for (std::span left(lessons); !left.empty();) {
        const auto row = left.first(std::min<std::size_t>(columns, left.size()));
        left = left.subspan(row.size());
        float title_height = 0;
        for (const auto* lesson : row)
            title_height =
                std::max(title_height,
                         canvas.paragraph_height(title_width, prose_text(canvas.words, lesson->title), Font::Strong));
        const Rect cards = rest.cut_top(16 + 132 + title_height + 17, card_gap);
        for (int i = 0; const auto* lesson : row)
            draw_lesson_card(canvas, cards.column(i++, columns, card_gap), session, *lesson, out);
    }
    rest.cut_top(4);
}

void draw_script_problems(Canvas& canvas, Rect& rest, const std::vector<training::ScriptProblem>& problems) {
    constexpr std::size_t most_shown = 5;
    if (problems.empty()) return;
    std::string listed;
    for (training::ScriptProblem problem : std::span(problems).first(std::min(most_shown, problems.size()))) {
        problem.file = std::filesystem::path(problem.file).filename().string();
        listed += (listed.empty() ? "" : "\n") + describe(canvas.words, problem);
    }
    if (problems.size() > most_shown)
        listed += "\n" + canvas.words(course_msg::more_problems, problems.size() - most_shown);
    const Rect area = rest.cut_top(canvas.paragraph_height(rest.w - 48, listed, Font::Body) + 68, card_gap);
    Rect inside = card(canvas, area);
    canvas.outline(area, canvas.colours.slip, card_radius, 1.5F);
    canvas.text(inside.cut_top(26, 4), canvas.words(course_msg::problems, problems.size()), Font::Heading,
                canvas.colours.slip);
    canvas.paragraph(inside, listed, Font::Body, canvas.colours.text);
}

}  // namespace

void draw_course(Canvas& canvas, Rect page, const app::CourseSession& session, Commands<app::CourseCommand>& out) {
    const auto finished = std::ranges::count_if(session.lessons(),
                                                [&](const auto& lesson) { return session.progress(*lesson).rank > 0; });
    page_title(canvas, page, canvas.words(text::shell_msg::learn),
               finished > 0 ? canvas.words(course_msg::finished_count, finished, session.lessons().size()) : "");
    canvas.scroll("course.page", page, [&](const Rect area) {
        Rect rest = area;
        draw_script_problems(canvas, rest, session.problems());
        draw_course_hero(canvas, rest, course_hero(canvas.words, session), out);
        for (const training::Chapter chapter : training::chapter_names.values())
            draw_chapter(canvas, rest, session, chapter, out);
        if (!session.own_folder().empty()) {
            canvas.text(rest.cut_top(22), canvas.words(course_msg::own_folder), Font::Small, canvas.colours.muted);
            canvas.text(rest.cut_top(22), session.own_folder().string(), Font::Small, canvas.colours.muted, Align::Left,
                        Overflow::Shorten);
        }
        return rest.y - area.y;
    });
}

}  // namespace fifteen::ui
