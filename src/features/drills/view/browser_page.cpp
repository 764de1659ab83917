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
    Flow flow(area, canvas.target(32), 6);
    if (chip(canvas, "drill.family.all", flow, MSG("All"), chosen_if(!choice.family))) out.push(Browse{});
    for (const Family family : info(choice.drill).families)
        if (chip(canvas, "drill.family." + std::string(family_names[family]), flow, family_name(canvas.words, family),
                 chosen_if(family == choice.family)))
            out.push(Browse{family});
    area.cut_top(flow.height(), 10);
}

void draw_case_grid(AppCanvas& canvas, Rect area, const CaseBrowser& browser, DrillCommands& out) {
    const std::vector<DrillCase>& cases = browser.page()->cases;
    const float gap = canvas.compact() ? 4 : 10;
    for (int place = 0; place < std::ssize(cases); ++place) {
        const Rect box = area.row(place / cases_in_a_row, cases_on_a_page / cases_in_a_row, gap)
                             .column(place % cases_in_a_row, cases_in_a_row, gap);
        if (card_button(canvas, "drill.case." + std::to_string(place), box)) out.push(SelectCase{place});
        if (&cases[place] == browser.selected()) canvas.outline(box.inset(1), canvas.colours.accent, card_radius);
        Rect inside = canvas.compact() ? box.inset(3) : box.inset(10, 8);
        canvas.caption(inside.cut_bottom(canvas.compact() ? 30 : 20, 2),
                       canvas.words(MSG("Par {0}"), cases[place].par()), Align::Centre);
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
    const Rect range = canvas.compact() ? row.cut_bottom(20) : row.cut_right(200, 12);
    turn("drill.page.back", row.cut_left(48, 6), "↑", page.number - 1, Key::Up);
    turn("drill.page.forward", row.cut_left(48, 16), "↓", page.number + 1, Key::Down);
    const int first = page.number * cases_on_a_page;
    canvas.caption(range,
                   words(MSG("{0}–{1} of {2}"), words.count(first + 1), words.count(first + std::ssize(page.cases)),
                         words.count(page.count())),
                   Align::Right);
    if (last == 0) return;
    if (const auto to = slider(canvas, "drill.page", row, page.number, last)) out.push(TurnToPage{*to});
}

LinePlace selected_place(const CaseBrowser& browser) {
    return place_in(browser.selected()->solution, browser.selected()->task.start, browser.playback().position());
}

void draw_selected_case(AppCanvas& canvas, Rect area, const CaseBrowser& browser, DrillCommands& out) {
    const Words& words = canvas.words;
    const DrillCase& drill_case = *browser.selected();
    const coach::Plan& plan = drill_case.solution.plan;
    const LinePlace place = selected_place(browser);
    Rect inside = card(canvas, area, 20, 16);

    action_row(canvas, inside, Edge::Foot, 8, [&](Rect row) {
        if (button(canvas, "drill.play", row, MSG("Try this case (Enter)"), ButtonStyle::Primary))
            out.push(PlaySelected{});
    });
    const Rect transport = canvas.compact() ? inside.cut_top(button_height, 10) : inside.cut_bottom(button_height, 10);
    if (const auto command =
            transport_bar(canvas, "drill.lines", transport, browser.playback(), TransportLabels::Arrows))
        out.push(*command);

    if (!canvas.compact())
        line_board(canvas, "drill.solution", inside.cut_top(std::min(inside.w, inside.h * 0.46F), 10), drill_case,
                   place);
    const std::string text = place.phrase < std::ssize(plan)
                                 ? phrase_text(words, plan[place.phrase])
                                 : words(MSG("Done in {0} {0:move|moves}."), drill_case.solution.length());
    canvas.paragraph(
        inside.cut_top(
            std::max(3 * canvas.line_height(Font::Body), canvas.paragraph_height(inside.w, text, Font::Body)), 4),
        text, Font::Body);
    add_plan_list(canvas, inside, plan, place.phrase);
}

/// Cuts the families, and what the chosen one is about, off the top of the page.
void draw_family_choice(AppCanvas& canvas, Rect& page, const DrillChoice& choice, DrillCommands& out) {
    draw_family_chips(canvas, page, choice, out);
    const Label drill_these = MSG("Drill these");
    const float width = button_width(canvas, drill_these);
    const std::string about = canvas.words(MSG("The cases come in order of par. Pick one to see its plan."));
    const std::string text = choice.family ? family_text(canvas.words, *choice.family) : about;
    const float height = canvas.compact() ? canvas.paragraph_height(page.w, text, Font::Body) + 10 + button_height
                                          : std::max(2 * canvas.line_height(Font::Body),
                                                     canvas.paragraph_height(page.w - width - 16, text, Font::Body));
    Rect top = page.cut_top(height, 10);
    if (button(canvas, "drill.these", side_button_place(canvas, top, width), drill_these)) out.push(StartDrill{choice});
    canvas.middle_paragraph(top, text, Font::Body, canvas.colours.muted);
    canvas.needs(page, -10);
}

/// The chosen case's board stays in sight while the others scroll.
void draw_compact_browser(AppCanvas& canvas, const BoardAreas& areas, const CaseBrowser& browser, DrillCommands& out) {
    line_board(canvas, "drill.solution", areas.board, *browser.selected(), selected_place(browser));
    const float grid_height = 3 * (std::min(areas.panel.w / cases_in_a_row, 110.0F) + 32);
    stack(canvas, "drill.cases", areas.panel,
          {{{}, [&](Rect area) { draw_case_grid(canvas, area, browser, out); }, grid_height},
           {{}, [&](Rect area) { draw_page_turner(canvas, area, *browser.page(), out); }, button_height + 20},
           {{}, [&](Rect area) { draw_selected_case(canvas, area, browser, out); }},
           {{}, [&](Rect area) { draw_family_choice(canvas, area, browser.choice(), out); }}});
}

}  // namespace

void draw_browser_page(AppCanvas& canvas, Rect page, const CaseBrowser& browser, DrillCommands& out) {
    if (browser.failed() || browser.selected() == nullptr) {
        canvas.text(page, browser.failed() ? not_worked_out : MSG("Thinking…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
        return;
    }
    if (canvas.compact()) {
        board_page(canvas, page, {},
                   [&](const BoardAreas& areas) { draw_compact_browser(canvas, areas, browser, out); });
    } else {
        const Rect side = page.cut_right(std::max(400.0F, page.w * 0.36F), card_gap);
        draw_family_choice(canvas, page, browser.choice(), out);
        const Rect turner = page.cut_bottom(button_height, 12);
        draw_case_grid(canvas, page, browser, out);
        draw_page_turner(canvas, turner, *browser.page(), out);
        draw_selected_case(canvas, side, browser, out);
    }
    // Asked last, so that Enter on a control in focus is that control's.
    if (canvas.pressed(Key::Enter)) out.push(PlaySelected{});
}

}  // namespace fifteen::drills
