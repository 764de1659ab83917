#include "features/learn/view/lesson_board.hpp"

#include <algorithm>
#include <cmath>

#include "common/view/board_widget.hpp"
#include "common/view/plan_view.hpp"
#include "engine/task/magic.hpp"
#include "features/learn/instruments.hpp"
#include "features/learn/step_session.hpp"
#include "features/learn/view/reading_strip.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

constexpr std::size_t readings_a_row = 5;

struct InstrumentReading {
    std::string caption;
    std::string value;
};

/// The board in sight and the moves that led to it.
const TaskAttempt& attempt_in_sight(const StepSession& step) {
    return step.coach()->preview() != nullptr ? *step.coach()->preview() : step.run()->attempt();
}

/// A tile has room for one badge, so a second joins the first.
void add_lesson_badge(BoardMarks& marks, BoardMarks::Badge badge) {
    const auto known = std::ranges::find(marks.badges, badge.tile, &BoardMarks::Badge::tile);
    if (known == marks.badges.end()) return marks.badges.push_back(std::move(badge));
    known->text += " · " + badge.text;
}

/// Ghosts have done their work once the board has shown them all, even if the tiles then move on.
void mark_script_ghosts(BoardMarks& marks, const StepRun& run) {
    const Pattern& ghosts = run.step().ghosts;
    if (run.attempt().done() || run.has_shown(ghosts)) return;
    for (int i = 0; i < ghosts.size().cells(); ++i)
        if (const auto tile = ghosts.at(to_cell(i));
            tile && (!run.attempt().task().is_locked(*tile) || run.board().at(to_cell(i)) != *tile))
            marks.ghosts.push_back({to_cell(i), *tile});
}

void mark_phrase(BoardMarks& marks, const StepSession& step, const coach::Phrase& phrase) {
    const StepCoach& coach = *step.coach();
    if (const method::Stage* stage = coach.stage(); stage != nullptr && coach.preview() == nullptr) {
        for (const Tile tile : step.script().lit) marks.set(tile, TileLook::Plain);
        marks.set(stage->finished(), TileLook::Finished);
        marks.set(stage->tiles(), TileLook::Wanted);
    }
    marks.set(phrase.subjects, TileLook::Wanted);
    add_phrase_ghosts(marks, phrase);
}

void mark_moves(BoardMarks& marks, const StepSession& step, const Board& board) {
    const Path route = step.coach()->route();
    if (route.size() == 1)
        marks.point_at_move(board, route.front());
    else if (!route.empty())
        marks.show_route(board, route);
}

BoardMarks step_marks(const Palette& colours, const StepSession& step) {
    const Step& script = step.script();
    const StepRun& run = *step.run();
    const Board& board = attempt_in_sight(step).board();
    const Board goal = whole_board_of(script.goal).value_or(Board(board.size()));
    // Green for home would mislead beside sums, and muddy a chessboard.
    const bool plain = std::holds_alternative<Predicate>(script.goal) || script.has(Instrument::Colours);
    // Where the whole board is in play at once, there are no stages for a tile to be home ahead of.
    const bool unstaged = !run.attempt().task().method && whole_board_of(script.goal) && script.board.only_board();
    BoardMarks marks = plain ? BoardMarks{} : unstaged ? in_place_marks(board, goal) : home_marks(board, goal);
    marks.set(script.grey, TileLook::Grey);
    const bool arrived = (script.goal_given || script.kind == StepKind::Task) && meets(board, script.goal);
    // One of a pair that is home alone is not finished.
    const auto at_home = [&](Tile tile) { return goal.cell_of(tile) == board.cell_of(tile); };
    marks.set(script.lit, arrived && std::ranges::all_of(script.lit, at_home) ? TileLook::Home : TileLook::Wanted);
    for (const Tile tile : script.locked) {
        if (board.is_home(tile))
            marks.set(tile, TileLook::Finished);
        else
            marks.rings.push_back({board.cell_of(tile), colours.muted});
    }
    const bool own_board = step.coach()->preview() == nullptr;
    if (const coach::Phrase* phrase = step.coach()->told())
        mark_phrase(marks, step, *phrase);
    else if (own_board)
        mark_script_ghosts(marks, run);
    mark_moves(marks, step, board);
    if (!own_board) return marks;

    if (run.refused()) marks.rings.push_back({board.cell_of(*run.refused()), colours.slip});
    if (script.kind == StepKind::Tile) {
        for (const auto wrong : run.wrong_answers())
            marks.badges.push_back({to_tile(static_cast<int>(wrong)), "✗", colours.slip});
        if (run.done())
            for (const auto right : run.made()->right)
                marks.badges.push_back({to_tile(static_cast<int>(right)), "✓", colours.best});
    }
    return marks;
}

/// The instruments of one board: what they add to it, what they draw over it, and what they read.
class InstrumentView {
public:
    InstrumentView(AppCanvas& canvas, const Step& script, const TaskAttempt& attempt)
        : canvas_(canvas), script_(script), attempt_(attempt), board_(attempt.board()) {}

    void read(BoardMarks& marks, std::vector<InstrumentReading>& readings) const {
        for (const Instrument instrument : script_.instruments) {
            switch (instrument) {
                case Instrument::Inversions: read_inversions(marks, readings); break;
                case Instrument::Colours: read_colours(readings); break;
                case Instrument::Laps: read_laps(readings); break;
                case Instrument::Distance: read_distance(marks, readings); break;
                case Instrument::Sums: read_sums(readings); break;
                case Instrument::ReadingOrder: read_order(marks, readings); break;
            }
        }
    }

    void draw_over(const BoardLayout& layout, const BoardMarks& marks) const {
        if (script_.has(Instrument::Colours)) draw_colours(layout);
        if (script_.has(Instrument::Laps)) draw_laps(layout, marks);
        if (script_.has(Instrument::Sums)) draw_sums(layout);
    }

private:
    [[nodiscard]] std::string with_parity(int count) const {
        return canvas_.words(count % 2 == 0 ? MSG("{0}, even") : MSG("{0}, odd"), count);
    }
    [[nodiscard]] int magic_sum() const { return (board_.size().cells() - 1) * board_.size().width / 2; }

    InversionReading badge_inversions(BoardMarks& marks) const {
        InversionReading reading = learn::read_inversions(board_);
        for (const auto& [tile, count] : reading.tiles)
            if (count > 0)
                add_lesson_badge(marks, {tile, "+" + canvas_.words.count(count), canvas_.colours.accent_text});
        return reading;
    }

    void read_order(BoardMarks& marks, std::vector<InstrumentReading>& readings) const {
        if (script_.has(Instrument::Inversions)) return;
        const Words& words = canvas_.words;
        const int count = badge_inversions(marks).inversions;
        readings.push_back({words(MSG("Inversions")), words.count(count)});
        if (is_question(script_.kind)) return;
        const int change = attempt_.path().empty() ? 0 : count - inversions(board_.after(attempt_.path().back()));
        readings.push_back({words(MSG("Change by the last move")), (change > 0   ? "+"
                                                                    : change < 0 ? "−"
                                                                                 : "") +
                                                                       words.count(std::abs(change))});
    }

    void read_inversions(BoardMarks& marks, std::vector<InstrumentReading>& readings) const {
        const Words& words = canvas_.words;
        const InversionReading reading = badge_inversions(marks);
        if (!reading.blank_row) return readings.push_back({words(MSG("Inversions")), with_parity(reading.inversions)});
        readings.push_back({words(MSG("Inversions")), words.count(reading.inversions)});
        readings.push_back({words(MSG("Blank’s row")), words.count(*reading.blank_row)});
        readings.push_back({words(MSG("Inversions + row")), with_parity(reading.invariant())});
    }

    void read_colours(std::vector<InstrumentReading>& readings) const {
        const bool light = shade_of(board_.size(), board_.blank()) == Shade::Light;
        // On a still board the count would be 0, and would hint at the answer to a question about it.
        if (!is_question(script_.kind))
            readings.push_back({canvas_.words(MSG("Swaps")), with_parity(attempt_.moves())});
        readings.push_back({canvas_.words(MSG("The blank’s cell")), canvas_.words(light ? MSG("light") : MSG("dark"))});
    }

    void read_laps(std::vector<InstrumentReading>& readings) const {
        constexpr std::array quarters{"", "¼", "½", "¾"};
        const LapReading lap = learn::read_laps(attempt_.task().start, attempt_.path());
        const std::string whole = lap.laps() > 0 || lap.moves == 0 ? std::to_string(lap.laps()) : "";
        readings.push_back({canvas_.words(MSG("Laps in a row")), whole + quarters[lap.moves % 4]});
        readings.push_back({canvas_.words(MSG("The blank goes")),
                            lap.square ? canvas_.words(lap.clockwise ? MSG("clockwise") : MSG("anticlockwise")) : "—"});
    }

    void read_distance(BoardMarks& marks, std::vector<InstrumentReading>& readings) const {
        const Board goal = whole_board_of(script_.goal).value_or(Board(board_.size()));
        for (const Tile tile : board_.tiles())
            if (const int steps = board_.size().distance(board_.cell_of(tile), goal.cell_of(tile));
                steps > 0 && tile != Tile::Blank)
                add_lesson_badge(marks, {tile, canvas_.words.count(steps), canvas_.colours.accent_text});
        readings.push_back({canvas_.words(MSG("Tile distance")), canvas_.words.count(tile_distance(board_, goal))});
    }

    void read_sums(std::vector<InstrumentReading>& readings) const {
        const std::vector<int> sums = line_sums(board_);
        readings.push_back({canvas_.words(MSG("Lines that make {0}"), magic_sum()),
                            canvas_.words(MSG("{0} of {1}"), std::ranges::count(sums, magic_sum()), sums.size())});
    }

    void draw_colours(const BoardLayout& layout) const {
        for (int i = 0; i < layout.size.cells(); ++i) {
            const bool light = shade_of(layout.size, to_cell(i)) == Shade::Light;
            const bool blank = to_cell(i) == board_.blank();
            const Rect face = layout.tile(to_cell(i));
            if (!light) canvas_.fill(face, Colour{0, 0.42F}, layout.radius());
            if (!blank) continue;
            // A frame, so that the blank's cell is not taken for a tile.
            const Colour shade = light ? canvas_.colours.tile : canvas_.colours.tile.mixed(Colour{0}, 0.55F);
            canvas_.outline(face.inset(layout.pitch * 0.05F), shade, layout.radius() * 0.7F, layout.pitch * 0.1F);
            if (layout.pitch > 110)
                canvas_.text(face, light ? MSG("light") : MSG("dark"), Font::Strong, canvas_.colours.tile,
                             Align::Centre);
        }
    }

    void draw_laps(const BoardLayout& layout, const BoardMarks& marks) const {
        const LapReading lap = learn::read_laps(attempt_.task().start, attempt_.path());
        if (!lap.square) return;
        const Rect first = layout.tile(*lap.square);
        const Rect square{first.x, first.y, first.w + layout.pitch, first.h + layout.pitch};
        // In grey, since blue is for advice.
        canvas_.outline(square.inset(-layout.pitch * 0.035F), canvas_.colours.muted, layout.radius() * 1.3F, 4);
        // A route takes the same place, and says more.
        if (!marks.route.empty() || !marks.arrows.empty()) return;
        // The trail is drawn small, round the square's middle, where it hides no number.
        const auto near_middle = [&](Cell cell) {
            return square.centre() + (layout.tile(cell).centre() - square.centre()) * 0.36F;
        };
        canvas_.disc(square.centre(), layout.pitch * 0.33F, canvas_.colours.window.faded(0.92F));
        for (std::size_t i = 1; i < lap.trail.size(); ++i)
            canvas_.arrow(near_middle(lap.trail[i - 1]), near_middle(lap.trail[i]),
                          canvas_.colours.muted.faded(i + 1 == lap.trail.size() ? 1 : 0.55F), layout.pitch * 0.03F);
    }

    void draw_sums(const BoardLayout& layout) const {
        const std::vector<int> sums = line_sums(board_);
        const Size size = layout.size;
        const float right = layout.frame.right() + 22;
        const float below = layout.frame.bottom() + 18;
        std::vector<Point> places;
        places.reserve(sums.size() + 2);
        for (int row = 0; row < size.height; ++row)
            places.push_back({right, layout.tile(size.cell(row, 0)).centre().y});
        for (int column = 0; column < size.width; ++column)
            places.push_back({layout.tile(size.cell(0, column)).centre().x, below});
        places.push_back({right, below});
        places.push_back({layout.frame.x - 22, below});
        for (std::size_t i = 0; i < sums.size(); ++i) {
            const Rect box{places[i].x - 19, places[i].y - 13, 38, 26};
            const bool right_sum = sums[i] == magic_sum();
            if (right_sum) canvas_.fill(box, canvas_.colours.best, 13);
            canvas_.text(box, canvas_.words.count(sums[i]), Font::Strong,
                         right_sum ? canvas_.colours.on_verdict : canvas_.colours.muted, Align::Centre);
        }
    }

    AppCanvas& canvas_;
    const Step& script_;
    const TaskAttempt& attempt_;
    const Board& board_;
};

std::vector<InstrumentReading> move_readings(const Words& words, const StepSession& step) {
    const Step& script = step.script();
    const auto& made = step.run()->made();
    const int moves = attempt_in_sight(step).moves();
    if (script.kind == StepKind::Demo)
        return {{words(MSG("Moves")), made ? words(MSG("{0} of {1}"), moves, made->path.size()) : "…"}};
    if (const auto left = step.coach()->stage_left(); left && step.coach()->preview() == nullptr)
        return {{words(MSG("Moves")), words.count(moves)},
                {words(MSG("Left in this part, at most")), words.count(*left)}};
    if (script.kind == StepKind::Task && !step.coach()->stage_left())
        return {{words(MSG("Moves")), words.count(moves)},
                {words(MSG("Par")), made ? words.count(*step.run()->attempt().task().par) : "…"}};
    if (is_played(script.kind) && !script.has(Instrument::Colours)) return {{words(MSG("Moves")), words.count(moves)}};
    return {};
}

void draw_readings(AppCanvas& canvas, Rect area, std::span<const InstrumentReading> readings) {
    Rect inside = card(canvas, area, 24, 12);
    std::vector<float> widths;
    float total = 0;
    for (const InstrumentReading& reading : readings) {
        // Widths go by the caption and a step of the value, so that counting up does not shift the row.
        const float value = std::ceil(canvas.width(reading.value, Font::Subtitle) / 90) * 90 - 20;
        total += widths.emplace_back(std::max(canvas.width(reading.caption, Font::Small), value) + 24);
    }
    const float stretch = std::min(inside.w / total, 1.4F);
    for (std::size_t i = 0; i < readings.size(); ++i) {
        Rect cell = inside.cut_left(widths[i] * stretch);
        canvas.caption(cell.cut_top(20), readings[i].caption);
        canvas.text(cell, readings[i].value, Font::Subtitle);
    }
}

/// With no card, since on a phone the step's words need the room.
void draw_readings_in_line(AppCanvas& canvas, Rect area, std::span<const InstrumentReading> readings) {
    Flow flow(area.inset(4, 0), 20, 2);
    for (const InstrumentReading& reading : readings) {
        const float value = canvas.width(reading.value, Font::Strong);
        Rect cell = flow.place(canvas.width(reading.caption, Font::Small) + value + 20);
        cell.cut_left(canvas.caption({cell.x, cell.y, cell.w - value - 6, cell.h}, reading.caption), 6);
        canvas.text(cell, reading.value, Font::Strong);
    }
    canvas.needs(area, readings.empty() ? 0 : flow.height());
}

}  // namespace

void thumbnail(AppCanvas& canvas, Rect area, const Pattern& pattern, std::span<const Tile> lit) {
    const Board board = pattern.filled();
    std::vector<Tile> wanted = pattern.tiles();
    std::erase_if(wanted, [&](Tile tile) { return board.is_home(tile); });
    if (pattern.only_board() && wanted.size() > 5 && lit.empty())
        return board_picture(canvas, area, board, home_marks(board, Board(board.size())));
    wanted.insert(wanted.end(), lit.begin(), lit.end());
    pattern_picture(canvas, area, pattern, wanted);
}

Rect draw_step_board(AppCanvas& canvas, Rect area, const StepSession& step, Commands<LessonCommand>& out) {
    const Step& script = step.script();
    const auto side = [&](float below) { return std::min(area.w, area.h - (canvas.compact() ? 0 : below)); };
    if (step.run() == nullptr) {
        thumbnail(canvas, area.cut_top(side(readings_height + card_gap)), Pattern(script.board.size()));
        return area;
    }
    const TaskAttempt& attempt = attempt_in_sight(step);
    BoardMarks marks = step_marks(canvas.colours, step);
    std::vector<InstrumentReading> readings = move_readings(canvas.words, step);
    const InstrumentView instruments(canvas, script, attempt);
    instruments.read(marks, readings);

    const auto rows =
        static_cast<float>(std::max<std::size_t>(1, (readings.size() + readings_a_row - 1) / readings_a_row));
    const bool ordered = script.has(Instrument::ReadingOrder);
    const float below = rows * (readings_height + card_gap) + (ordered ? reading_strip_height + card_gap : 0);
    Rect place = area.cut_top(side(below), card_gap);
    if (script.has(Instrument::Sums)) place = place.inset(44, 20).moved({0, -20});
    const bool picking = script.kind == StepKind::Tile && !step.done();
    const BoardControl control = picking                  ? BoardControl::Pick
                                 : is_played(script.kind) ? BoardControl::Slide
                                                          : BoardControl::None;
    if (const auto cell = board_widget(canvas, "lesson.board", place, attempt.board(), marks, control)) {
        if (!picking)
            out.push(SlideTo{*cell});
        else if (*cell != attempt.board().blank())
            out.push(Answer{number(attempt.board().at(*cell))});
    }
    const BoardLayout layout(place, attempt.board().size());
    instruments.draw_over(layout, marks);
    return area;
}

void draw_step_readings(AppCanvas& canvas, Rect area, const StepSession& step) {
    if (step.run() == nullptr) return canvas.needs(area);
    const TaskAttempt& attempt = attempt_in_sight(step);
    std::vector<InstrumentReading> readings = move_readings(canvas.words, step);
    BoardMarks unshown;
    InstrumentView(canvas, step.script(), attempt).read(unshown, readings);
    if (step.script().has(Instrument::ReadingOrder)) {
        const Path& moves = attempt.path();
        draw_reading_strip(canvas, area.cut_top(reading_strip_height, canvas.compact() ? stack_gap : card_gap),
                           attempt.board(), moves.empty() ? std::nullopt : read_jump(attempt.board(), moves.back()));
    }
    if (canvas.compact()) return draw_readings_in_line(canvas, area, readings);
    for (std::span left(readings); !left.empty(); left = left.subspan(std::min(readings_a_row, left.size())))
        draw_readings(canvas, area.cut_top(readings_height, card_gap),
                      left.first(std::min(readings_a_row, left.size())));
}

}  // namespace fifteen::learn
