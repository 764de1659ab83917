#include "features/drills/view/drill_screen.hpp"

#include "features/drills/drill_words.hpp"

namespace fifteen::drills {

Label onward_label(const DrillSession& session) {
    if (session.browser()) return MSG("Back to the cases");
    return session.round()->over() ? MSG("See how it went") : MSG("Next case");
}

void draw_drills(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    const DrillPhase phase = session.phase();
    if (phase == DrillPhase::Picking) return draw_drill_picker(canvas, page, session, out);

    const Words& words = canvas.words;
    const DrillChoice& choice = session.choice();
    const bool training = session.round()->training() && !session.browser();
    std::string subtitle = choice.family && !training && !session.browser() ? family_name(words, *choice.family) : "";
    // The case's figures are out of sight there, under its words.
    if (const auto& play = session.play();
        canvas.compact() && phase == DrillPhase::Playing && !play->drill_case().question)
        subtitle = words(MSG("{0} {0:move|moves}, par {1}"), play->attempt().moves(), play->drill_case().par());
    TitleBar bar(canvas, page);

    if (phase == DrillPhase::Browsing)
        draw_browser_page(canvas, page, *session.browser(), out);
    else if (phase == DrillPhase::Summary)
        draw_summary_page(canvas, page, session, out);
    else if (phase == DrillPhase::Explaining)
        draw_miss_page(canvas, page, session, out);
    else
        draw_case_page(canvas, page, session, out);

    bar.controls([&](const Place& place) {
        if (button(canvas, "drill.leave", place, session.browser() ? MSG("Back (Esc)") : MSG("All drills (Esc)"),
                   ButtonStyle::Plain, Key::Escape))
            out.push(LeaveDrill{});
        if (training && phase == DrillPhase::Summary) return;
        if (button(canvas, "drill.lesson", place, MSG("The lesson")))
            out.request(OpenLesson{std::string(info(choice.drill).lesson)});
        if (!training && !session.browser() && has_case_book(choice.drill) &&
            button(canvas, "drill.browse", place, MSG("All cases (B)"), ButtonStyle::Plain, Key::B))
            out.push(Browse{choice.family});
    });
    bar.title(training ? words(MSG_IN("heading", "Train now")) : drill_name(words, choice.drill), subtitle);
}

}  // namespace fifteen::drills
