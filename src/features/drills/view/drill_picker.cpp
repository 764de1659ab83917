#include <algorithm>
#include <utility>

#include "features/drills/drill_words.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::drills {
namespace {

constexpr int drills_in_a_row = 4;

void draw_drill_emblem(AppCanvas& canvas, Rect area, const DrillInfo::Emblem& emblem) {
    std::array<Tile, classic_size.cells()> tiles{};
    std::ranges::transform(emblem.cells, tiles.begin(), to_tile);
    const Board board = *Board::from_tiles(classic_size, tiles);
    BoardMarks marks;
    constexpr std::array solving_order{1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 10, 14, 11, 12, 15};
    marks.set(tiles, TileLook::Grey);
    for (const int tile : std::span(solving_order).first(emblem.finished)) marks.set(to_tile(tile), TileLook::Finished);
    for (const int tile : emblem.wanted) marks.set(to_tile(tile), TileLook::Wanted);
    board_picture(canvas, area, board, marks);
}

/// A bar for each family, filled by its standing, so that colour is not the only sign.
void draw_drill_standing(AppCanvas& canvas, Rect area, Drill drill, std::span<const Mastery> mastery) {
    const int families = static_cast<int>(info(drill).families.size());
    const Rect bars = area.cut_bottom(6, 6);
    int shown = 0;
    int recent = 0;
    int at_par = 0;
    for (const Mastery& skill : mastery) {
        if (skill.skill.drill != drill) continue;
        recent += skill.recent;
        at_par += skill.recent_at_par;
        progress_bar(canvas, bars.column(shown++, families, 3), static_cast<int>(skill.standing) / 3.0,
                     skill.standing == Standing::Mastered ? canvas.colours.best : canvas.colours.accent_text);
    }
    const auto& score = is_question(drill) ? MSG("{0} of {1} right") : MSG("{0} of {1} at par");
    canvas.text(area,
                recent == 0 ? standing_name(canvas.words, Standing::Untried) : canvas.words(score, at_par, recent),
                Font::Tiny, canvas.colours.muted);
}

void draw_drill_card(AppCanvas& canvas, Rect area, const DrillInfo& row, const DrillSession& session,
                     DrillCommands& out) {
    if (card_button(canvas, "drill." + std::string(drill_names[row.drill]), area)) out.push(StartDrill{{row.drill}});
    if (!canvas.visible(area) && canvas.compact()) return;
    if (canvas.points_at(area)) canvas.tooltip(row.blurb);
    Rect inside = area.inset(12);
    draw_drill_emblem(canvas, inside.cut_left(std::min(inside.h, 96.0F), 12), row.emblem);
    draw_drill_standing(canvas, inside.cut_bottom(28), row.drill, session.record().skills());
    const std::string name = drill_name(canvas.words, row.drill);
    Font font = Font::Strong;
    for (const Font smaller : {Font::SmallBold, Font::TinyBold})
        if (canvas.paragraph_height(inside.w, name, font) > inside.h) font = smaller;
    canvas.paragraph(inside, name, font);
}

/// The exercises, each with the reason for it.
void draw_training_plan(AppCanvas& canvas, Rect area, const TrainingPlan& plan) {
    canvas.scroll_rows("drill.plan", area, 6, [&](Rect& list) {
        for (const Exercise& exercise : plan.exercises) {
            const std::string why = why_chosen_text(canvas.words, exercise);
            const std::string name = choice_name(canvas.words, exercise.choice);
            const float name_height = canvas.compact() ? canvas.paragraph_height(list.w - 56, name, Font::Strong)
                                                       : canvas.line_height(Font::Strong);
            Rect row = list.cut_top(name_height + canvas.paragraph_height(list.w - 56, why, Font::Small), 6);
            const Rect badge = row.cut_left(44, 12).centred(44, 28);
            canvas.fill(badge, canvas.colours.raised, control_radius);
            canvas.text(badge, "×" + std::to_string(exercise.cases), Font::SmallBold, {}, Align::Centre);
            canvas.add_line(row, name_height, 0, name, Font::Strong);
            canvas.paragraph(row, why, Font::Small, canvas.colours.muted);
        }
    });
}

void draw_train_now(AppCanvas& canvas, Rect area, const TrainingPlan& plan, DrillCommands& out) {
    const Words& words = canvas.words;
    Rect inside = card(canvas, area, 24, 18);
    const auto minutes = std::max<std::int64_t>(1, std::chrono::round<std::chrono::minutes>(plan.time).count());
    const std::string about =
        words(MSG("{0} {0:case|cases}, about {1} {1:minute|minutes}: what is due, and what is weakest."), plan.cases(),
              minutes);
    Rect left = canvas.compact() ? inside.cut_top(104 + canvas.paragraph_height(inside.w, about, Font::Body), 12)
                                 : inside.cut_left(360, 32);
    canvas.text(left.cut_top(18, 2), MSG("CHOSEN FOR YOU"), Font::TinyBold, canvas.colours.accent_text);
    canvas.text(left.cut_top(34, 2), MSG_IN("heading", "Train now"), Font::Title);
    if (button(canvas, "drill.train", left.cut_bottom(button_height).cut_left(canvas.compact() ? left.w : 190),
               MSG("Start (T)"), ButtonStyle::Primary, Key::T))
        out.push(TrainNow{});
    canvas.paragraph(left, about, Font::Body, canvas.colours.muted);
    draw_training_plan(canvas, inside, plan);
}

void draw_drill_list(AppCanvas& canvas, Rect area, const DrillSession& session, DrillCommands& out) {
    const std::array<std::pair<DrillSection, Message<>>, 3> sections{
        {{DrillSection::FirstLessons, MSG("From the first lessons")},
         {DrillSection::FewerMoves, MSG("Fewer moves")},
         {DrillSection::ReadingTheBoard, MSG("Reading the board")}}};
    const float gap = canvas.compact() ? stack_gap : card_gap;
    canvas.scroll_rows("drill.list", area, 8, [&](Rect& list) {
        for (const auto& [section, heading] : sections) {
            canvas.text(list.cut_top(32, 4), heading, Font::Heading);
            Flow flow(list, canvas.compact() ? 100 : 112, gap);
            const float width = list.column(0, column_count(canvas, list, drills_in_a_row, 280), gap).w;
            for (const DrillInfo& row : drill_table())
                if (row.section == section) draw_drill_card(canvas, flow.place(width), row, session, out);
            list.cut_top(flow.height(), 8);
        }
    });
}

}  // namespace

void draw_drill_picker(AppCanvas& canvas, Rect page, const DrillSession& session, DrillCommands& out) {
    TitleBar(canvas, page).title(MSG("Drills"), MSG("One skill at a time, in short sets that get harder"));
    Rect rest = page;
    const Rect top = rest.cut_top(204, 10);
    stack(canvas, "drill.picker", page,
          {{top, [&](Rect area) { draw_train_now(canvas, area, session.record().plan(), out); }},
           {rest, [&](Rect area) { draw_drill_list(canvas, area, session, out); }}});
}

}  // namespace fifteen::drills
