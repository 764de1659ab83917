#include <algorithm>
#include <utility>

#include "i18n/drill_messages.hpp"
#include "features/drills/drill_words.hpp"
#include "features/drills/view/drill_screen.hpp"

namespace fifteen::ui {
namespace {

/// A drill's thumbnail: tiles below `finished` are done, and those listed are the wanted ones.
struct DrillEmblem {
    training::Drill drill;
    std::array<int, classic_size.cells()> cells;
    int finished;
    std::array<int, 5> wanted;
};

// In the order of the page: a section a row.
constexpr std::array<DrillEmblem, training::drill_names.names.size()> drill_emblems{{
    {training::Drill::Pair34, {1, 2, 0, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}},
    {training::Drill::Pair78, {1, 2, 3, 4, 5, 6, 0, 7, 9, 10, 11, 8, 12, 13, 14, 15}, 6, {7, 8}},
    {training::Drill::Pair913, {1, 2, 3, 4, 5, 6, 7, 8, 13, 9, 10, 11, 0, 12, 14, 15}, 8, {9, 13}},
    {training::Drill::Pair1014, {1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 0, 12, 15}, 9, {10, 14}},
    {training::Drill::OneTile, {2, 3, 4, 5, 6, 0, 7, 8, 9, 10, 1, 11, 12, 13, 14, 15}, 0, {1}},
    {training::Drill::TwoTiles, {3, 0, 4, 5, 6, 1, 2, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2}},
    {training::Drill::WholeRow, {0, 1, 2, 3, 5, 6, 7, 4, 8, 9, 10, 11, 12, 13, 14, 15}, 0, {1, 2, 3, 4}},
    {training::Drill::LastSix, {1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 10, 11, 13, 15, 12, 0}, 9, {10, 11, 12, 14, 15}},
    {training::Drill::NearerSetUp, {1, 2, 4, 0, 5, 6, 3, 7, 8, 9, 10, 11, 12, 13, 14, 15}, 2, {3, 4}},
    {training::Drill::ShortestMove, {1, 2, 3, 4, 5, 0, 7, 8, 9, 6, 10, 12, 13, 14, 11, 15}, 0, {2, 5, 6, 7}},
    {training::Drill::Solvable, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0}, 0, {14, 15}},
    {training::Drill::Finish, {1, 2, 3, 4, 5, 6, 0, 8, 9, 10, 7, 11, 13, 14, 15, 12}, 15, {7, 11, 12}},
}};
constexpr int drills_in_a_row = 4;

void draw_drill_emblem(Canvas& canvas, Rect area, const DrillEmblem& emblem) {
    std::array<Tile, classic_size.cells()> tiles{};
    std::ranges::transform(emblem.cells, tiles.begin(), to_tile);
    const Board board = *Board::from_tiles(classic_size, tiles);
    BoardMarks marks;
    for (const Tile tile : tiles) {
        const bool column_done = emblem.finished == 9 && number(tile) == 13;
        marks.set(tile, number(tile) <= emblem.finished || column_done ? TileLook::Finished : TileLook::Grey);
    }
    for (const int tile : emblem.wanted) marks.set(to_tile(tile), TileLook::Wanted);
    board_picture(canvas, area, board, marks);
}

/// A bar for each family, filled by its standing, so that colour is not the only sign.
void draw_drill_standing(Canvas& canvas, Rect area, training::Drill drill, std::span<const training::Mastery> mastery) {
    const int families = is_pair(drill) ? static_cast<int>(training::family_names.names.size()) : 1;
    const Rect bars = area.cut_bottom(6, 6);
    int shown = 0;
    int recent = 0;
    int at_par = 0;
    for (const training::Mastery& skill : mastery) {
        if (skill.skill.drill != drill) continue;
        recent += skill.recent;
        at_par += skill.recent_at_par;
        progress_bar(canvas, bars.column(shown++, families, 3), static_cast<int>(skill.standing) / 3.0,
                     skill.standing == training::Standing::Mastered ? canvas.colours.best : canvas.colours.accent_text);
    }
    const auto& score = is_question(drill) ? text::drill_msg::recent_right : text::drill_msg::recent_at_par;
    canvas.text(area,
                recent == 0 ? text::standing_name(canvas.words, training::Standing::Untried)
                            : canvas.words(score, at_par, recent),
                Font::Tiny, canvas.colours.muted);
}

void draw_drill_card(Canvas& canvas, Rect area, const DrillEmblem& emblem, const app::DrillSession& session,
                     DrillCommands& out) {
    if (card_button(canvas, "drill." + std::string(training::drill_names[emblem.drill]), area))
        out.push(app::ChooseDrill{{emblem.drill}});
    if (area.contains(canvas.pointer())) canvas.tooltip(text::drill_blurb(canvas.words, emblem.drill));
    Rect inside = area.inset(12);
    draw_drill_emblem(canvas, inside.cut_left(std::min(inside.h, 96.0F), 12), emblem);
    draw_drill_standing(canvas, inside.cut_bottom(28), emblem.drill, session.mastery());
    const std::string name = text::drill_name(canvas.words, emblem.drill);
    Font font = Font::Strong;
    for (const Font smaller : {Font::SmallBold, Font::TinyBold})
        if (canvas.paragraph_height(inside.w, name, font) > inside.h) font = smaller;
    canvas.paragraph(inside, name, font, canvas.colours.text);
}

void draw_train_now(Canvas& canvas, Rect area, const training::TrainingPlan& plan, DrillCommands& out) {
    const text::Words& words = canvas.words;
    Rect inside = card(canvas, area, 24, 18);
    Rect left = inside.cut_left(360, 32);
    canvas.text(left.cut_top(18, 2), words(text::drill_msg::chosen_for_you), Font::TinyBold,
                canvas.colours.accent_text);
    canvas.text(left.cut_top(34, 2), words(text::drill_msg::train_now), Font::Title, canvas.colours.text);
    if (button(canvas, "drill.train", left.cut_bottom(button_height).cut_left(190),
               words(text::drill_msg::start_training), ButtonStyle::Primary, Key::T))
        out.push(app::BeginTraining{});
    const auto minutes = std::max<std::int64_t>(1, std::chrono::round<std::chrono::minutes>(plan.time).count());
    canvas.paragraph(left, words(text::drill_msg::plan_length, plan.cases(), minutes), Font::Body,
                     canvas.colours.muted);
    draw_training_plan(canvas, inside, plan, nullptr);
}

}  // namespace

void draw_training_plan(Canvas& canvas, Rect area, const training::TrainingPlan& plan,
                        const training::Exercise* current) {
    auto& revealed = canvas.memory<const training::Exercise*>("drill.plan.revealed");
    canvas.scroll("drill.plan", area, [&](Rect list) {
        const float top = list.y;
        for (const training::Exercise& exercise : plan.exercises) {
            const std::string why = text::why_chosen_text(canvas.words, exercise);
            const float name_height = canvas.line_height(Font::Strong);
            Rect row = list.cut_top(name_height + canvas.paragraph_height(list.w - 56, why, Font::Small), 6);
            const bool lit = &exercise == current;
            if (lit && std::exchange(revealed, current) != current) canvas.reveal(row);
            const Rect badge = row.cut_left(44, 12).centred(44, 28);
            canvas.fill(badge, lit ? canvas.colours.accent : canvas.colours.raised, control_radius);
            canvas.text(badge, "×" + std::to_string(exercise.cases), Font::SmallBold,
                        lit ? canvas.colours.ink : canvas.colours.text, Align::Centre);
            canvas.text(row.cut_top(name_height), text::choice_name(canvas.words, exercise.choice), Font::Strong,
                        canvas.colours.text);
            canvas.paragraph(row, why, Font::Small, canvas.colours.muted);
        }
        return list.y - top - 6;
    });
}

void draw_drill_picker(Canvas& canvas, Rect page, const app::DrillSession& session, DrillCommands& out) {
    page_title(canvas, page, canvas.words(text::drill_msg::title), canvas.words(text::drill_msg::subtitle));
    draw_train_now(canvas, page.cut_top(204, 10), session.plan(), out);

    const std::array headings{text::drill_msg::last_two_tiles, text::drill_msg::other_stages,
                              text::drill_msg::reading_the_board};
    page.h = std::min(page.h, 520.0F);
    for (int row = 0; row < std::ssize(headings); ++row) {
        Rect section = page.row(row, static_cast<int>(headings.size()), 8);
        canvas.text(section.cut_top(32, 4), canvas.words(headings[row]), Font::Heading, canvas.colours.text);
        for (int column = 0; column < drills_in_a_row; ++column)
            draw_drill_card(canvas, section.column(column, drills_in_a_row, card_gap),
                            drill_emblems[row * drills_in_a_row + column], session, out);
    }
}

}  // namespace fifteen::ui
