#include "features/learn/view/course_screen.hpp"

#include <utility>

#include "common/view/glossary_view.hpp"
#include "common/words/level_words.hpp"
#include "features/learn/script/lesson_problem_words.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/view/lesson_board.hpp"
#include "store/records.hpp"

namespace fifteen::learn {
namespace {

struct CourseHero {
    Pattern picture;
    std::string eyebrow;
    std::string title;
    std::string blurb;
    std::string action;
    std::string place;
    Request request;
};

CourseHero course_hero(const Words& words, const CourseSession& session) {
    const auto next = session.up_next();
    if (!next)
        return {Pattern(Board()),
                words(MSG("COURSE FINISHED")),
                words(MSG("Now take on the computer")),
                words(MSG("Any lesson can be played again for more stars.")),
                words(MSG("Challenge (Enter)")),
                {},
                OpenChallenge{Level::Hard}};
    const int step = session.resume_at(*next);
    if (const auto level = session.first_challenge(); level && step == 0 && session.steps_passed(*next) == 0)
        return {Pattern(Board()),
                words(MSG("CHAPTER FINISHED")),
                words(MSG("Challenge: {0}"), level_name(words, *level)),
                words(MSG("Solve a deal within the limit. The method that you know is enough for most of them.")),
                words(MSG("Challenge (Enter)")),
                {},
                OpenChallenge{*level}};
    const bool first = step == 0 && next == session.lessons().front();
    return {next->thumbnail,
            words(first ? MSG("START HERE") : MSG("UP NEXT")),
            prose_text(words, next->title),
            prose_text(words, next->summary) +
                (next->minutes ? " " + words(MSG("About {0} {0:minute|minutes}."), *next->minutes) : ""),
            words(step == 0 ? MSG("Start (Enter)") : MSG_IN("resume a lesson", "Continue (Enter)")),
            step == 0 ? "" : words(MSG("Step {0} of {1}"), step + 1, next->steps.size()),
            OpenLesson{next->id}};
}

void draw_compact_hero(AppCanvas& canvas, Rect area, const CourseHero& hero, Requests& out) {
    Rect inside = card(canvas, area);
    const float title_height = canvas.paragraph_height(inside.w - 96, hero.title, Font::Subtitle);
    Rect top = inside.cut_top(std::max(84.0F, 40 + title_height), 8);
    thumbnail(canvas, top.cut_left(84, 12), hero.picture);
    canvas.text(top.cut_top(20), hero.eyebrow, Font::SmallBold, canvas.colours.accent_text);
    canvas.add_paragraph(top, 0, hero.title, Font::Subtitle);
    canvas.caption(top.cut_top(20), hero.place);
    canvas.add_paragraph(inside, 10, hero.blurb, Font::Body, canvas.colours.muted);
    if (button(canvas, "course.next", inside.cut_top(button_height), hero.action, ButtonStyle::Primary, Key::Enter))
        out.request(hero.request);
    canvas.needs(inside);
}

void draw_course_hero(AppCanvas& canvas, Rect& rest, const CourseHero& hero, Requests& out) {
    if (canvas.compact())
        return fitted(canvas, "course.hero", rest, [&](Rect area) { draw_compact_hero(canvas, area, hero, out); });
    const float blurb_height = canvas.paragraph_height(rest.w - 236, hero.blurb, Font::Body);
    const float words_height = 20 + 42 + blurb_height + 14 + button_height;
    Rect inside = card(canvas, rest.cut_top(std::max(156.0F, words_height) + 40, 24), 24, 20);
    thumbnail(canvas, inside.cut_left(156, 32), hero.picture);
    inside = inside.centred(inside.w, words_height);
    canvas.text(inside.cut_top(20), hero.eyebrow, Font::SmallBold, canvas.colours.accent_text);
    canvas.text(inside.cut_top(38, 4), hero.title, Font::Title, canvas.colours.text, Align::Left, Overflow::Shorten);
    canvas.paragraph(inside.cut_top(blurb_height, 14), hero.blurb, Font::Body, canvas.colours.muted);
    const Rect action = inside.cut_left(std::max(170.0F, button_width(canvas, hero.action)), 16);
    if (button(canvas, "course.next", action, hero.action, ButtonStyle::Primary, Key::Enter)) out.request(hero.request);
    canvas.text(inside, hero.place, Font::Body, canvas.colours.muted);
}

/// How far the player is, or else how long it takes.
std::string lesson_note(const Words& words, const CourseSession& session, const Lesson& lesson) {
    if (const int passed = session.steps_passed(lesson); passed > 0 && session.progress(lesson).rank == 0)
        return words(MSG("{0} of {1}"), passed, lesson.steps.size());
    return lesson.minutes ? words(MSG("{0} min"), *lesson.minutes) : "";
}

void draw_lesson_card(AppCanvas& canvas, Rect area, const CourseSession& session, const Lesson& lesson, Requests& out) {
    if (card_button(canvas, "course." + lesson.id, area)) out.request(OpenLesson{lesson.id});
    if (!canvas.visible(area)) return;
    if (canvas.points_at(area)) canvas.tooltip(prose_text(canvas.words, lesson.summary));
    Rect inside = area.inset(18, 16);
    Rect top = inside.cut_top(124, 8);
    thumbnail(canvas, top.cut_left(124), lesson.thumbnail);
    Rect side = top.cut_right(std::min(top.w - 4, 84.0F));
    stars(canvas, side.cut_top(20, 8).cut_right(65), session.progress(lesson).rank);
    canvas.caption(side.cut_top(20), lesson_note(canvas.words, session, lesson), Align::Right);
    canvas.paragraph(inside, prose_text(canvas.words, lesson.title), Font::Strong);
}

/// The compact layout's card, which also says what a mouse finds by hovering.
void draw_lesson_row(AppCanvas& canvas, Rect& rest, const CourseSession& session, const Lesson& lesson, Requests& out) {
    constexpr float picture = 64;
    const std::string title = prose_text(canvas.words, lesson.title);
    const std::string summary = prose_text(canvas.words, lesson.summary);
    const float head = std::max(picture, canvas.paragraph_height(rest.w - 36 - picture, title, Font::Strong) + 24);
    const Rect area = rest.cut_top(head + canvas.paragraph_height(rest.w - 24, summary, Font::Body) + 28, stack_gap);
    if (card_button(canvas, "course." + lesson.id, area)) out.request(OpenLesson{lesson.id});
    if (!canvas.visible(area)) return;
    Rect inside = area.inset(12, 11);
    Rect top = inside.cut_top(head, 6);
    thumbnail(canvas, top.cut_left(picture, 12), lesson.thumbnail);
    Rect standing = top.cut_bottom(18, 6);
    stars(canvas, standing.cut_left(60, 10), session.progress(lesson).rank);
    canvas.caption(standing, lesson_note(canvas.words, session, lesson));
    canvas.middle_paragraph(top, title, Font::Strong);
    canvas.paragraph(inside, summary, Font::Body, canvas.colours.muted);
}

void draw_chapter(AppCanvas& canvas, Rect& rest, const CourseSession& session, Chapter chapter, Requests& out) {
    constexpr int columns = 4;
    std::vector<const Lesson*> lessons;
    for (const auto& lesson : session.lessons())
        if (lesson->chapter == chapter) lessons.push_back(lesson.get());
    if (lessons.empty()) return;
    canvas.text(rest.cut_top(28, 8), chapter_name(chapter), Font::Heading);
    if (canvas.compact()) {
        for (const auto* lesson : lessons) draw_lesson_row(canvas, rest, session, *lesson, out);
        return;
    }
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

void draw_script_problems(AppCanvas& canvas, Rect& rest, const std::vector<ScriptProblem>& problems) {
    constexpr std::size_t most_shown = 5;
    if (problems.empty()) return;
    std::string listed;
    for (ScriptProblem problem : std::span(problems).first(std::min(most_shown, problems.size()))) {
        problem.file = std::filesystem::path(problem.file).filename().string();
        listed += (listed.empty() ? "" : "\n") + describe(canvas.words, problem);
    }
    if (problems.size() > most_shown)
        listed +=
            "\n" + canvas.words(MSG("And {0} more: see fifteen-coach lessons check"), problems.size() - most_shown);
    const Rect area = rest.cut_top(canvas.paragraph_height(rest.w - 48, listed, Font::Body) + 68, card_gap);
    Rect inside = card(canvas, area);
    canvas.outline(area, canvas.colours.slip, card_radius, 1.5F);
    canvas.text(inside.cut_top(canvas.target(26), 4),
                canvas.words(MSG("{0} {0:problem|problems} in lesson scripts"), problems.size()), Font::Heading,
                canvas.colours.slip);
    canvas.paragraph(inside, listed, Font::Body);
}

void draw_visitor(AppCanvas& canvas, Rect area, const CourseSession& session, Commands<VisitorFate>& out) {
    const Script& script = *session.visitor();
    Rect inside = card(canvas, area, 24, 16);
    canvas.outline(area, script.ok() ? canvas.colours.accent : canvas.colours.slip, card_radius, 1.5F);
    const Rect heading = canvas.compact() ? inside.cut_top(button_height, 6) : Rect{};
    Rect row = inside.cut_top(button_height, 6);
    const auto place = [&](int column, float gap) {
        return canvas.compact() ? Place(row.column(column, 3, 6)) : Place::right_of(row, gap);
    };
    if (button(canvas, "course.visitor.close", place(2, 8), MSG("Close"))) out.push(VisitorFate::Close);
    if (script.ok()) {
        if (button(canvas, "course.visitor.keep", place(1, 8), MSG("Keep it"),
                   enabled_if(!session.own_folder().empty())))
            out.push(VisitorFate::Keep);
        if (button(canvas, "course.visitor.start", place(0, 16), MSG_IN("a lesson", "Start"), ButtonStyle::Primary))
            out.request(OpenLesson{script.id});
    }
    canvas.text(canvas.compact() ? heading : row,
                script.ok() ? prose_text(canvas.words, script.lesson->title)
                            : canvas.words(MSG("This lesson cannot be opened")),
                Font::Heading, canvas.colours.text, Align::Left, Overflow::Shorten);
    std::string said = canvas.words(MSG("A lesson from a file. Keep it, and it stays on this page."));
    if (!script.ok()) {
        ScriptProblem problem = script.problems.front();
        problem.file = std::filesystem::path(problem.file).filename().string();
        said = describe(canvas.words, problem);
    }
    canvas.scroll("course.visitor.words", inside,
                  [&](Rect rest) { return canvas.paragraph(rest, said, Font::Body, canvas.colours.muted); });
}

}  // namespace

void draw_course(AppCanvas& canvas, Rect page, const CourseSession& session, Commands<VisitorFate>& out) {
    const auto finished = std::ranges::count_if(session.lessons(),
                                                [&](const auto& lesson) { return session.progress(*lesson).rank > 0; });
    TitleBar bar(canvas, page);
    bar.controls([&](const Place& place) {
        if (button(canvas, "course.glossary", place, MSG("Glossary (G)"), ButtonStyle::Plain, Key::G))
            open_glossary(canvas);
    });
    bar.title(MSG("Learn"),
              finished > 0 ? canvas.words(MSG("{0} of {1} finished"), finished, session.lessons().size()) : "");
    const auto visitor = [&](Rect area) { draw_visitor(canvas, area, session, out); };
    if (session.visitor() && !canvas.compact()) visitor(page.cut_top(124, card_gap));
    canvas.scroll_rows("course.page", page, 0, [&](Rect& rest) {
        if (session.visitor() && canvas.compact()) fitted(canvas, "course.visitor", rest, visitor);
        draw_script_problems(canvas, rest, session.problems());
        draw_course_hero(canvas, rest, course_hero(canvas.words, session), out);
        // Each card is a button, so its words cannot be links.
        const Annotator annotator = std::exchange(canvas.annotator, {});
        for (const Chapter chapter : chapter_names.values()) draw_chapter(canvas, rest, session, chapter, out);
        canvas.annotator = annotator;
        const auto browse = MSG("Open a lesson file");
        if (button(canvas, "course.open", rest.cut_top(button_height, 10).cut_left(button_width(canvas, browse)),
                   browse))
            out.request(BrowseFiles{});
        if (session.own_folder_in_reach()) {
            canvas.add_line(rest, 22, 0, MSG("Lessons of your own load from this folder, and reload when you save:"),
                            Font::Small, canvas.colours.muted);
            canvas.caption(rest.cut_top(22), session.own_folder().string(), Align::Left, Overflow::Shorten);
        }
    });
}

}  // namespace fifteen::learn
