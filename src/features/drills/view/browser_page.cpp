#include <algorithm>

#include "common/view/plan_view.hpp"
#include "common/view/transport_bar.hpp"
#include "common/words/plan_words.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/case_marks.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

constexpr int cases_in_a_row = 4;

/// Cuts them off the top of the area.
void draw_family_chips(AppCanvas& canvas, Rect& area, const DrillChoice& choice, DrillCommands& out) {
    if (!has_families(choice.drill)) return;
    Flow flow(area, 32, 6);
    if (chip(canvas, "drill.family.all", flow, MSG("All"), chosen_if(!choice.family))) out.push(Browse{});
    for (const Family family : info(choice.drill).families)
        if (chip(canvas, "drill.family." + std::string(family_names[family]), flow, family_name(canvas.words, family),
                 chosen_if(family == choice.family)))
            out.push(Browse{family});
    area.cut_top(flow.height(), 10);
}

void draw_case_grid(AppCanvas& canvas, Rect area, const CaseBrowser& browser, DrillCommands& out) {
    const std::vector<DrillCase>& cases = browser.page()->cases;
    for (int place = 0; place < std::ssize(cases); ++place) {
        const Rect box = area.row(place / cases_in_a_row, cases_on_a_page / cases_in_a_row, 10)
                             .column(place % cases_in_a_row, cases_in_a_row, 10);
        if (card_button(canvas, "drill.case." + std::to_string(place), box)) out.push(SelectCase{place});
        if (&cases[place] == browser.selected()) canvas.outline(box.inset(1), canvas.colours.accent, card_radius);
        Rect inside = box.inset(10, 8);
        canvas.caption(inside.cut_bottom(20, 2), canvas.words(MSG("Par {0}"), cases[place].par()), Align::Centre);
        case_picture(canvas, inside, cases[place]);
    }
}

void draw_page_turner(AppCanvas& canvas, Rect row, const CaseBrowser::Page& page, DrillCommands& out) {
    const Words& words = canvas.words;
    const int last = page.last_number();
    const auto turn = [&](std::string_view id, Rect area, Label label, int to, Key key) {
        if (button(canvas, id, area, label, to >= 0 && to <= last ? ButtonStyle::Plain : ButtonStyle::Dimmed, key) &&
            to >= 0 && to <= last)
            out.push(TurnToPage{to});
    };
    turn("drill.page.back", row.cut_left(48, 6), "↑", page.number - 1, Key::Up);
    turn("drill.page.forward", row.cut_left(48, 16), "↓", page.number + 1, Key::Down);
    const int first = page.number * cases_on_a_page;
    canvas.caption(row.cut_right(200, 12),
                   words(MSG("{0}–{1} of {2}"), words.count(first + 1), words.count(first + std::ssize(page.cases)),
                         words.count(page.count())),
                   Align::Right);
    if (last == 0) return;
    if (const auto to = slider(canvas, "drill.page", row, page.number, last)) out.push(TurnToPage{*to});
}

void draw_selected_case(AppCanvas& canvas, Rect area, const CaseBrowser& browser, DrillCommands& out) {
    const Words& words = canvas.words;
    const DrillCase& drill_case = *browser.selected();
    const coach::Plan& plan = drill_case.solution.plan;
    const LinePlace place = place_in(drill_case.solution, drill_case.task.start, browser.playback().position());
    Rect inside = card(canvas, area, 20, 16);

    const Rect buttons = inside.cut_bottom(button_height, 8);
    if (const auto command = transport_bar(canvas, "drill.lines", inside.cut_bottom(button_height, 10),
                                           browser.playback(), TransportLabels::Arrows))
        out.push(*command);
    if (button(canvas, "drill.play", buttons, MSG("Try this case (Enter)"), ButtonStyle::Primary))
        out.push(PlaySelected{});

    line_board(canvas, "drill.solution", inside.cut_top(std::min(inside.w, inside.h * 0.46F), 10), drill_case, place);
    const std::string text = place.phrase < std::ssize(plan)
                                 ? phrase_text(words, plan[place.phrase])
                                 : words(MSG("Done in {0} {0:move|moves}."), drill_case.solution.length());
    canvas.paragraph(
        inside.cut_top(
            std::max(3 * canvas.line_height(Font::Body), canvas.paragraph_height(inside.w, text, Font::Body)), 4),
        text, Font::Body);
    plan_list(canvas, inside, plan, place.phrase);
}

}  // namespace

void draw_browser_page(AppCanvas& canvas, Rect page, const CaseBrowser& browser, DrillCommands& out) {
    if (browser.failed() || browser.selected() == nullptr) {
        canvas.text(page, browser.failed() ? not_worked_out : MSG("Thinking…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
        return;
    }
    const DrillChoice& choice = browser.choice();
    const Rect side = page.cut_right(std::max(400.0F, page.w * 0.36F), card_gap);
    draw_family_chips(canvas, page, choice, out);

    const Label drill_these = MSG("Drill these");
    const float text_width = page.w - button_width(canvas, drill_these) - 16;
    const std::string about = canvas.words(MSG("The cases come in order of par. Pick one to see its plan."));
    const std::string text = choice.family ? family_text(canvas.words, *choice.family) : about;
    Rect top = page.cut_top(
        std::max(2 * canvas.line_height(Font::Body), canvas.paragraph_height(text_width, text, Font::Body)), 10);
    canvas.middle_paragraph(top.cut_left(text_width, 16), text, Font::Body, canvas.colours.muted);
    if (button(canvas, "drill.these", top.centred(top.w, button_height), drill_these)) out.push(StartDrill{choice});

    const Rect turner = page.cut_bottom(button_height, 12);
    draw_case_grid(canvas, page, browser, out);
    draw_page_turner(canvas, turner, *browser.page(), out);
    draw_selected_case(canvas, side, browser, out);
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) out.push(PlaySelected{});
}

}  // namespace fifteen::drills
