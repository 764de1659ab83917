#include "features/play/view/practice_screen.hpp"

#include "common/words/coach_words.hpp"
#include "features/play/view/practice_views.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::play {
namespace {

/// Returns whether the options are open.
bool draw_practice_title(const PracticeView& view, Rect& page) {
    AppCanvas& canvas = view.canvas;
    const Settings& settings = canvas.settings;
    TitleBar bar(canvas, page);
    bool& options_open = canvas.memory<bool>("play.options-open");
    bar.controls([&](const Place& place) {
        if (button(canvas, "play.new", place, MSG("New deal (N)"), ButtonStyle::Plain, Key::N))
            view.out.push(NewDeal{settings.level, settings.size});
        if (button(canvas, "play.options", place, MSG("Options"),
                   options_open ? ButtonStyle::Primary : ButtonStyle::Plain, Key::O) ||
            (options_open && canvas.pressed(Key::Escape)))
            options_open = !options_open;
        if (const auto picked =
                segmented(canvas, "play.view", place, {MSG("Guide me"), MSG("All costs")}, settings.play_view)) {
            change_setting(canvas, view.out, &Settings::play_view, *picked);
            options_open = false;
        }
    });

    const CoachedGame& coached = view.session.coached();
    const Size size = coached.game().start.size();
    std::string about = canvas.words(MSG("{0}×{1}"), size.width, size.height);
    if (const auto method = coached.coach().review().method)
        about += " · " + (method->order == Order::Rows ? method_name(canvas.words, method->id)
                                                       : method_name(canvas.words, *method));
    if (canvas.compact()) about = canvas.words(MSG("{0} {0:move|moves}"), coached.game().length()) + " · " + about;
    bar.title(MSG("Practice"), about, TitleBar::Long::Subtitle);
    return options_open;
}

}  // namespace

void draw_solved_buttons(const PracticeView& view, Rect row) {
    AppCanvas& canvas = view.canvas;
    if (button(canvas, "play.review-now", row.column(0, 2, 10), MSG("Review (Enter)"), ButtonStyle::Primary,
               Key::Enter))
        view.out.request(OpenReview{view.session.coached().game()});
    if (button(canvas, "play.next", row.column(1, 2, 10), MSG("New deal (N)")))
        view.out.push(NewDeal{canvas.settings.level, canvas.settings.size});
}

void draw_practice(AppCanvas& canvas, Rect page, const PracticeSession& session, Commands<PracticeCommand>& out) {
    BoardCommands moves;
    const PracticeView view{canvas, session, out, moves};
    const bool options_open = draw_practice_title(view, page);
    const bool guided = canvas.settings.play_view == PlayView::Guide;
    const BoardPage wanted =
        guided ? BoardPage{.strip = 102, .tallest_strip = 128} : BoardPage{.strip = 128, .tallest_strip = 220};
    board_page(canvas, page, wanted, [&](const BoardAreas& areas) {
        if (options_open && canvas.compact())
            return stack(canvas, "play.options.page", page,
                         {{page, [&](Rect area) { draw_practice_options(view, area); }}});
        (guided ? draw_guide_board : draw_costs_board)(view, areas.board, areas.strip);
        if (options_open) return draw_practice_options(view, areas.panel);
        (guided ? draw_guide_panel : draw_costs_panel)(view, areas.panel);
    });
    if (canvas.pressed({Key::V, Held::Control}))
        if (const auto text = clipboard_text()) out.push(PlayText{*text});
    if (canvas.pressed({Key::C, Held::Control})) out.request(CopyText{to_string(session.coached().played().board())});
    for (const BoardCommand& move : moves) out.push(move);
}

}  // namespace fifteen::play
