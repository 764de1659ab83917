#include "shell/shell.hpp"

#include "common/store_words.hpp"
#include "engine/optimal/solver.hpp"
#include "features/analyse/view/analyse_screen.hpp"
#include "features/challenge/view/challenge_screen.hpp"
#include "features/drills/view/drill_screen.hpp"
#include "features/learn/view/course_screen.hpp"
#include "features/learn/view/lesson_screen.hpp"
#include "features/play/view/practice_screen.hpp"
#include "features/progress/view/progress_screen.hpp"
#include "features/review/view/history_screen.hpp"
#include "features/review/view/review_screen.hpp"
#include "features/settings/view/settings_screen.hpp"
#include "features/speed/view/speed_screen.hpp"
#include "features/study/view/study_screen.hpp"
#include "shell/sessions.hpp"
#include "shell/sidebar.hpp"
#include "store/archive.hpp"
#include "toolkit/widgets.hpp"

namespace fifteen {
namespace {

/// A very wide window keeps the page at a width that the eye can take in.
constexpr float widest_page = 1240;

template <class Session, class Command>
bool run_screen(Canvas& canvas, Rect page, Session& session, Requests& out,
                void (*draw)(Canvas&, Rect, const Session&, Commands<Command>&)) {
    Commands<Command> asked;
    draw(canvas, page, session, asked);
    for (const Command& command : asked.commands) session.apply(command);
    for (Request& request : asked.requests) out.request(std::move(request));
    return !asked.commands.empty();
}

bool run_page(Canvas& canvas, Rect page, Sessions& sessions, Requests& out) {
    switch (sessions.services.page) {
        case Page::Course: return run_screen(canvas, page, sessions.course, out, learn::draw_course);
        case Page::Lesson: return run_screen(canvas, page, sessions.lesson, out, learn::draw_lesson);
        case Page::Play: return run_screen(canvas, page, sessions.practice, out, play::draw_practice);
        case Page::Challenge: return run_screen(canvas, page, sessions.challenge, out, challenge::draw_challenge);
        case Page::Speed: return run_screen(canvas, page, sessions.speed, out, speed::draw_speed);
        case Page::Drills: return run_screen(canvas, page, sessions.drills, out, drills::draw_drills);
        case Page::History: return run_screen(canvas, page, sessions.history, out, review::draw_history);
        case Page::Progress: return run_screen(canvas, page, sessions.progress, out, progress::draw_progress);
        case Page::Review: return run_screen(canvas, page, sessions.review, out, review::draw_review);
        case Page::Analyse: return run_screen(canvas, page, sessions.analyse, out, analyse::draw_analyse);
        case Page::Study: return run_screen(canvas, page, sessions.study, out, study::draw_study);
        case Page::Settings: settings::draw_settings(canvas, page, out); break;
    }
    return false;
}

/// Returns the height that it takes from the foot of the page.
float storage_warning(Canvas& canvas, Rect page, const std::string& warning, Requests& out) {
    const std::string close = canvas.words(MSG("Close"));
    const float words_width = page.w - 48 - button_width(canvas, close);
    const float height = std::max(32.0F, canvas.paragraph_height(words_width, warning, Font::Small)) + 16;
    const Rect banner = page.cut_bottom(height);
    canvas.fill(banner, canvas.colours.slip.mixed(canvas.colours.card, 0.8F), card_radius);
    canvas.outline(banner, canvas.colours.slip, card_radius, 1.5F);
    Rect inside = banner.inset(16, 8);
    const Rect close_area = inside.cut_right(button_width(canvas, close), 16);
    if (button(canvas, "warning.close", close_area.centred(close_area.w, 32), close)) out.request(DismissWarning{});
    canvas.paragraph(inside.centred(inside.w, canvas.paragraph_height(words_width, warning, Font::Small)), warning,
                     Font::Small, canvas.colours.text);
    return height + 8;
}

}  // namespace

bool draw_shell(Canvas& canvas, App& app) {
    const Services& services = app.services();
    Requests out;
    Rect rest = canvas.window();
    canvas.fill(rest, canvas.colours.window);
    const Rect sidebar = rest.cut_left(176, 8);
    Rect page = rest.centred(std::min(rest.w - 64, widest_page), rest.h - 48);

    if (const auto& fault = services.archive.warning())
        page.h -= storage_warning(canvas, page, describe(canvas.words, *fault), out);
    const bool acted = run_page(canvas, page, app.sessions(), out);
    draw_sidebar(canvas, sidebar, {services.page, services.solver.table_status(), app.notice()}, out);

    for (const Request& request : out.requests) app.apply(request);
    return acted || !out.requests.empty();
}

}  // namespace fifteen
