#include "features/speed/view/speed_screen.hpp"

#include <algorithm>
#include <utility>

#include "common/view/board_widget.hpp"
#include "common/view/method_card.hpp"
#include "common/words/coach_words.hpp"
#include "toolkit/adaptive_layout.hpp"

namespace fifteen::speed {
namespace {

using SpeedCommands = Commands<SpeedCommand>;

constexpr std::string_view no_speed_figure = "–";

std::string solve_time_text(const Words& words, const std::optional<SolveTime>& solve,
                            Fraction shown = Fraction::Hundredths) {
    if (!solve) return std::string(no_speed_figure);
    return solve->time ? words.stopwatch(solve->time->count(), shown) : words(MSG("DNF"));
}

std::string pace_text(const Words& words, int moves, Duration time, int places) {
    const auto pace = tiles_a_second(moves, time);
    return pace ? words.decimal(*pace, places) : std::string(no_speed_figure);
}

/// A long column is named by its ends.
std::string split_name(const Words& words, const Group& group) {
    const std::vector<Tile>& tiles = group.tiles;
    const bool column = group.kind == method::StageKind::Row && number(tiles[1]) != number(tiles[0]) + 1;
    if (!column || tiles.size() <= 3) return stage_name(words, group);
    return std::to_string(number(tiles.front())) + " ↓ " + std::to_string(number(tiles.back()));
}

/// Every digit gets the same width, so that a running clock does not shake.
void draw_stopwatch(AppCanvas& canvas, Rect area, std::string_view time, Colour colour) {
    const float size = canvas.compact() ? 40 : 52;
    for (const char character : time) {
        if (character >= '0' && character <= '9') {
            canvas.numeral(area.cut_left(size * 0.64F).centre(), character - '0', size, colour);
            continue;
        }
        const Point middle = area.cut_left(size * 0.3F).centre();
        canvas.disc(middle + Point{0, size * 0.28F}, size * 0.085F, colour);
        if (character == ',')
            canvas.line(middle + Point{size * 0.04F, size * 0.28F}, middle + Point{-size * 0.04F, size * 0.5F}, colour,
                        size * 0.09F);
        if (character == ':') canvas.disc(middle - Point{0, size * 0.12F}, size * 0.085F, colour);
    }
}

void draw_speed_clock(AppCanvas& canvas, Rect area, const SpeedSession& session) {
    const Words& words = canvas.words;
    const Palette& colours = canvas.colours;
    const bool solved = session.phase() == SpeedPhase::Solved;
    Rect inside = card(canvas, area, 24, 14);
    Message<> caption =
        session.phase() == SpeedPhase::Ready ? MSG("The clock starts with your first move") : MSG("Time");
    if (solved) caption = session.set_record(1) ? MSG("Solved: a new best") : MSG("Solved");
    if (session.game().help == Help::Assisted) caption = MSG("A scramble that you have seen: not counted");
    const bool compact = canvas.compact();
    canvas.text(inside.cut_top(compact ? 30 : 20), caption, Font::Small, solved ? colours.best : colours.muted);
    draw_stopwatch(canvas, inside.cut_top(compact ? 44 : 60, 4),
                   words.stopwatch(session.time().count(), Fraction::Thousandths),
                   solved ? colours.best : colours.text);

    const Game& game = session.game();
    const auto count = [&](Rect place, const Message<>& name, const std::string& value) {
        canvas.caption(place.cut_top(compact ? 30 : 20), name);
        canvas.text(place, value, Font::Subtitle);
    };
    count(inside.cut_left(compact ? 52 : 100, 8), MSG("Moves"), std::to_string(game.length()));
    const Rect multi_tile = inside.cut_left(compact ? inside.w / 2 : 110, 8);
    count(multi_tile, MSG("Multi-tile"), std::to_string(multi_tile_moves(game)));
    if (canvas.points_at(multi_tile)) canvas.tooltip(MSG("Slides in a row in one direction count as one"));
    count(inside, MSG("Tiles a second"), pace_text(words, game.length(), session.time(), 2));
}

void draw_speed_splits(AppCanvas& canvas, Rect area, const SpeedSession& session) {
    const Words& words = canvas.words;
    const auto line = [&](Rect row, const std::array<std::string, 4>& cells, Font font, Colour colour) {
        canvas.text(row.cut_left(row.w * 0.34F), cells[0], font, colour);
        for (int i = 0; i < 3; ++i) canvas.text(row.column(i, 3), cells[i + 1], font, colour, Align::Right);
    };
    Rect inside = card(canvas, area, 24, 12);
    const std::vector<Split> splits = session.splits();
    const Rect header = inside.cut_top(22, 2);
    auto& revealed = canvas.memory<int>("speed.splits.revealed");
    float row_width = header.w;
    canvas.scroll("speed.splits", inside, [&](Rect list) {
        const float height =
            canvas.compact() ? 26 : std::clamp(inside.h / static_cast<float>(splits.size()), 21.0F, 30.0F);
        row_width = list.w;
        for (int i = 0; i < std::ssize(splits); ++i) {
            const Split& split = splits[i];
            const Rect row = list.cut_top(height);
            const bool current = split.state == SplitState::Current;
            if (current && std::exchange(revealed, i) != i && !canvas.compact()) canvas.reveal(row);
            const Duration time = split.time + (current ? session.time() - session.game().time() : Duration{});
            std::array<std::string, 4> cells{split_name(words, split.group)};
            if (split.state == SplitState::Done || (current && session.phase() == SpeedPhase::Running))
                cells = {cells[0], words.stopwatch(time.count()), std::to_string(split.moves),
                         pace_text(words, split.moves, time, 1)};
            const Colour resting = split.state == SplitState::Done ? canvas.colours.text : canvas.colours.muted;
            line(row, cells, Font::SmallBold, current ? canvas.colours.accent_text : resting);
        }
        return height * static_cast<float>(splits.size());
    });
    line({header.x, header.y, row_width, header.h},
         {words(MSG("Stage")), words(MSG("Time")), words(MSG("Moves")), words(MSG("Tiles/s"))}, Font::Small,
         canvas.colours.muted);
}

void draw_speed_averages(AppCanvas& canvas, Rect area, const SpeedSession& session) {
    const Words& words = canvas.words;
    const Palette& colours = canvas.colours;
    const auto averages = session.averages().all();
    const int count = static_cast<int>(averages.size());
    // A phone has a row for each average, where the full layout has a column.
    const bool turned = canvas.compact();
    const auto cell = [&](Rect line, int i) { return turned ? line.column(i, 3) : line.row(i, 3); };
    const Rect names = turned ? area.cut_top(22) : area.cut_left(62);
    canvas.needs(area, 26.0F * static_cast<float>(count));
    canvas.caption(cell(names, 1), MSG("Latest"), turned ? Align::Right : Align::Left);
    canvas.caption(cell(names, 2), MSG_IN("time", "Best"), turned ? Align::Right : Align::Left);
    for (int i = 0; i < count; ++i) {
        const Average& average = averages[i];
        const Rect column = turned ? area.row(i, count) : area.column(i, count);
        const bool single = average.count == 1;
        canvas.caption(cell(column, 0), single ? words(MSG("Single")) : words(MSG("ao{0}"), average.count),
                       turned ? Align::Left : Align::Right);
        canvas.text(cell(column, 1), solve_time_text(words, average.current), Font::Strong, colours.text, Align::Right);
        const bool record = session.set_record(average.count);
        const auto best = average.best && average.best->time ? average.best : std::nullopt;
        canvas.text(cell(column, 2), (record ? "★" : "") + solve_time_text(words, best), Font::Strong,
                    record ? colours.best : colours.text, Align::Right);
        if (!single && canvas.points_at(column))
            canvas.tooltip(words(MSG("The mean of {0} solves in a row, without the best and worst 5%"), average.count));
    }
}

/// The latest first; each opens in Review.
void draw_recent_solves(AppCanvas& canvas, Rect row, const SpeedSession& session, SpeedCommands& out) {
    const int shown = column_count(canvas, row, 5, 70);
    const auto solves = session.averages().solves();
    if (solves.empty())
        canvas.middle_paragraph(row, MSG("Your latest solves will be listed here."), Font::Small, canvas.colours.muted);
    for (int i = 0; i < std::min<std::ptrdiff_t>(shown, std::ssize(solves)); ++i) {
        const std::size_t solve = solves.size() - 1 - i;
        const Rect box = row.column(i, shown, 6);
        if (chip(canvas, "speed.solve." + std::to_string(i), box,
                 solve_time_text(canvas.words, solves[solve], Fraction::Thousandths), Chosen::No))
            out.request(OpenStoredGame{session.solve_ids()[solve]});
        if (canvas.points_at(box)) canvas.tooltip(MSG("Open in Review"));
    }
}

void draw_speed_board(AppCanvas& canvas, Rect area, const SpeedSession& session, SpeedCommands& out) {
    const Settings& settings = canvas.settings;
    const Board& board = session.board();
    BoardMarks marks =
        settings.speed_colouring == Colouring::Home ? in_place_marks(board, session.game().goal) : BoardMarks{};
    marks.colouring = settings.speed_colouring;
    marks.motion = settings.speed_motion;
    BoardControl control =
        settings.speed_pointing == Pointing::Hover ? BoardControl::SlideOnHover : BoardControl::Slide;
    if (session.phase() == SpeedPhase::Solved) control = BoardControl::None;
    if (const auto cell = board_widget(canvas, "speed.board", area, board, marks, control)) out.push(SlideTo{*cell});
}

void draw_speed_results(AppCanvas& canvas, Rect area, const SpeedSession& session, SpeedCommands& out) {
    Rect inside = card(canvas, area, 24, 12);
    draw_recent_solves(canvas, inside.cut_bottom(canvas.compact() ? 48 : 30, 8), session, out);
    draw_speed_averages(canvas, inside, session);
}

void draw_speed_buttons(AppCanvas& canvas, Rect buttons, const SpeedSession& session, SpeedCommands& out) {
    const bool reviewable =
        session.phase() == SpeedPhase::Solved || (session.phase() == SpeedPhase::Ready && !session.solve_ids().empty());
    if (button(canvas, "speed.deal", buttons.cut_left(canvas.compact() ? buttons.w * 0.58F : 250, 10),
               MSG("New deal (Space)"), ButtonStyle::Primary))
        out.push(NewSpeedDeal{});
    if (button(canvas, "speed.review", buttons, MSG("Review (R)"), enabled_if(reviewable), Key::R))
        out.push(ReviewLastSolve{});
}

void draw_speed_switches(AppCanvas& canvas, Rect row, SpeedCommands& out) {
    const Words& words = canvas.words;
    const Settings& settings = canvas.settings;
    const Labels schemes{MSG("Tiles at home"), MSG("By rows"), MSG("By fringe")};
    const bool compact = canvas.compact();
    const Rect colours =
        compact ? row.cut_bottom(button_height, 8) : row.cut_right(segmented_width(canvas, schemes), 10);
    const std::string colours_name = words(MSG("Colour (C)"));
    if (!compact) canvas.text(row.cut_right(canvas.width(colours_name, Font::Body) + 2, 16), colours_name, Font::Body);
    const auto half = [&](int i) { return compact ? row.row(i, 2) : row.column(i, 2, 12); };

    const bool hover = settings.speed_pointing == Pointing::Hover;
    if (toggle(canvas, "speed.hover", half(0), canvas.by_finger() ? MSG("Slide by dragging") : MSG("Hover control (H)"),
               chosen_if(hover), Key::H))
        change_setting(canvas, out, &Settings::speed_pointing, hover ? Pointing::Click : Pointing::Hover);
    const bool animated = settings.speed_motion != Motion::Off;
    if (toggle(canvas, "speed.animation", half(1), MSG("Animation (M)"), chosen_if(animated), Key::M))
        change_setting(canvas, out, &Settings::speed_motion, animated ? Motion::Off : Motion::Fast);
    setting_choice(canvas, out, "speed.colours", colours, &Settings::speed_colouring, schemes);
    if (canvas.pressed(Key::C)) {
        const auto next = (static_cast<std::size_t>(settings.speed_colouring) + 1) % schemes.size();
        change_setting(canvas, out, &Settings::speed_colouring, static_cast<Colouring>(next));
    }
}

void draw_scramble_buttons(AppCanvas& canvas, const Place& place, const SpeedSession& session, SpeedCommands& out) {
    bool& charted = canvas.memory<bool>("speed.chart.open");
    if (button(canvas, "speed.chart", place, MSG("Chart"), enabled_if(session.averages().solves().size() > 1)))
        charted = true;
    if (button(canvas, "speed.paste", place, MSG("Paste"), ButtonStyle::Plain, KeyPress{Key::V, Held::Control}))
        if (const auto text = clipboard_text()) out.push(PasteScramble{*text});
    if (button(canvas, "speed.copy", place, MSG("Copy"), ButtonStyle::Plain, KeyPress{Key::C, Held::Control}))
        out.request(CopyText{to_string(session.game().start)});
    if (button(canvas, "speed.retry", place, MSG("Again (T)"), enabled_if(session.phase() != SpeedPhase::Ready),
               Key::T))
        out.push(RetryScramble{});
    if (charted && draw_times_chart(canvas, session)) charted = false;
}

void draw_speed_panel(AppCanvas& canvas, Rect panel, const SpeedSession& session, SpeedCommands& out) {
    Rect rest = panel;
    const Rect clock = rest.cut_top(164, 12);
    const Rect buttons = rest.cut_bottom(button_height, 12);
    const Rect results = rest.cut_bottom(140, 12);
    stack(canvas, "speed.panel", panel,
          {{clock, [&](Rect area) { draw_speed_clock(canvas, area, session); }, 158},
           {rest, [&](Rect area) { draw_speed_splits(canvas, area, session); }},
           {results, [&](Rect area) { draw_speed_results(canvas, area, session, out); }},
           {{}, [&](Rect area) { draw_speed_switches(canvas, card(canvas, area), out); }, 3 * button_height + 32},
           {buttons, [&](Rect area) {
                canvas.needs(area);
                action_row(canvas, area, [&](Rect row) { draw_speed_buttons(canvas, row, session, out); });
            }}});
}

}  // namespace

void draw_speed(AppCanvas& canvas, Rect page, const SpeedSession& session, SpeedCommands& out) {
    const Words& words = canvas.words;
    const Settings& settings = canvas.settings;
    // Asked first, so that Space deals whichever control has the focus.
    if (canvas.pressed(Key::Space)) out.push(NewSpeedDeal{});

    const auto solves = session.averages().solves().size();
    TitleBar bar(canvas, page);
    if (!canvas.compact()) draw_speed_switches(canvas, card(canvas, page.cut_bottom(56, card_gap), 20, 10), out);
    board_page(canvas, page, {.panel = BoardPage::Panel::Narrow, .shape = BoardPage::Shape::Any},
               [&](const BoardAreas& areas) {
                   draw_speed_board(canvas, areas.board, session, out);
                   draw_speed_panel(canvas, areas.panel, session, out);
               });

    bar.controls([&](const Place& place) {
        if (const auto size = size_picker(canvas, "speed.size", place.take(110), settings.speed_size))
            change_setting(canvas, out, &Settings::speed_size, *size);
        method_card_button(canvas, "speed", place, session.game(), std::nullopt);
        draw_scramble_buttons(canvas, place, session, out);
    });
    bar.title(MSG("Speed"), solves > 0 ? words(MSG("{0} {0:solve|solves} of this size"), solves) : "");
}

}  // namespace fifteen::speed
