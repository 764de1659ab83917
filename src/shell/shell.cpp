#include "shell/shell.hpp"

#include "store/archive.hpp"
#include "shell/sessions.hpp"
#include "engine/optimal/solver.hpp"
#include "i18n/shell_messages.hpp"
#include "common/store_words.hpp"
#include "features/analyse/view/analyse_screen.hpp"
#include "features/challenge/view/challenge_screen.hpp"
#include "features/learn/view/course_screen.hpp"
#include "features/drills/view/drill_screen.hpp"
#include "features/review/view/history_screen.hpp"
#include "features/learn/view/lesson_screen.hpp"
#include "features/play/view/practice_screen.hpp"
#include "features/progress/view/progress_screen.hpp"
#include "features/review/view/review_screen.hpp"
#include "features/settings/view/settings_screen.hpp"
#include "shell/sidebar.hpp"
#include "features/speed/view/speed_screen.hpp"
#include "features/study/view/study_screen.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen::ui {
namespace {

/// A very wide window keeps the page at a width that the eye can take in.
constexpr float widest_page = 1240;

template <class Session, class Command>
bool run_screen(Canvas& canvas, Rect page, Session& session, app::Requests& out,
                void (*draw)(Canvas&, Rect, const Session&, Commands<Command>&)) {
    Commands<Command> asked;
    draw(canvas, page, session, asked);
    for (const Command& command : asked.commands) session.apply(command);
    for (app::Request& request : asked.requests) out.request(std::move(request));
    return !asked.commands.empty();
}

bool run_page(Canvas& canvas, Rect page, app::Sessions& sessions, app::Requests& out) {
    switch (sessions.services.page) {
        case app::Page::Course: return run_screen(canvas, page, sessions.course, out, draw_course);
        case app::Page::Lesson: return run_screen(canvas, page, sessions.lesson, out, draw_lesson);
        case app::Page::Play: return run_screen(canvas, page, sessions.practice, out, draw_practice);
        case app::Page::Challenge: return run_screen(canvas, page, sessions.challenge, out, draw_challenge);
        case app::Page::Speed: return run_screen(canvas, page, sessions.speed, out, draw_speed);
        case app::Page::Drills: return run_screen(canvas, page, sessions.drills, out, draw_drills);
        case app::Page::History: return run_screen(canvas, page, sessions.history, out, draw_history);
        case app::Page::Progress: return run_screen(canvas, page, sessions.progress, out, draw_progress);
        case app::Page::Review: return run_screen(canvas, page, sessions.review, out, draw_review);
        case app::Page::Analyse: return run_screen(canvas, page, sessions.analyse, out, draw_analyse);
        case app::Page::Study: return run_screen(canvas, page, sessions.study, out, draw_study);
        case app::Page::Settings: draw_settings(canvas, page, out); break;
    }
    return false;
}

/// Returns the height that it takes from the foot of the page.
float storage_warning(Canvas& canvas, Rect page, const std::string& warning, app::Requests& out) {
    const std::string close = canvas.words(text::shell_msg::close);
    const float words_width = page.w - 48 - button_width(canvas, close);
    const float height = std::max(32.0F, canvas.paragraph_height(words_width, warning, Font::Small)) + 16;
    const Rect banner = page.cut_bottom(height);
    canvas.fill(banner, canvas.colours.slip.mixed(canvas.colours.card, 0.8F), card_radius);
    canvas.outline(banner, canvas.colours.slip, card_radius, 1.5F);
    Rect inside = banner.inset(16, 8);
    const Rect close_area = inside.cut_right(button_width(canvas, close), 16);
    if (button(canvas, "warning.close", close_area.centred(close_area.w, 32), close))
        out.request(app::DismissWarning{});
    canvas.paragraph(inside.centred(inside.w, canvas.paragraph_height(words_width, warning, Font::Small)), warning,
                     Font::Small, canvas.colours.text);
    return height + 8;
}

}  // namespace

bool draw_shell(Canvas& canvas, app::App& app) {
    const app::Services& services = app.services();
    app::Requests out;
    Rect rest = canvas.window();
    canvas.fill(rest, canvas.colours.window);
    const Rect sidebar = rest.cut_left(176, 8);
    Rect page = rest.centred(std::min(rest.w - 64, widest_page), rest.h - 48);

    if (const auto& fault = services.archive.warning())
        page.h -= storage_warning(canvas, page, text::describe(canvas.words, *fault), out);
    const bool acted = run_page(canvas, page, app.sessions(), out);
    draw_sidebar(canvas, sidebar, {services.page, services.solver.table_status(), app.notice()}, out);

    for (const app::Request& request : out.requests) app.apply(request);
    return acted || !out.requests.empty();
}

}  // namespace fifteen::ui
