#include "engine/coach/plan.hpp"

#include <algorithm>
#include <tuple>

#include "engine/coach/line_cuts.hpp"
#include "engine/coach/stage_cuts.hpp"

namespace fifteen::coach {
namespace {

/// A path that beats the method, with more than one move in so many off it, was not made by the method.
constexpr int moves_per_slip = 10;

/// Divides a path into stretches, each a stage of the method or a line of the goal, and has each one cut.
class Planner {
public:
    Planner(const PathTrace& trace, const method::Method* method)
        : trace_(trace), method_(method), writer_(trace), area_(trace.goal()) {
        if (trace.economical() && trace.moves_off_method(0, trace.end()) * moves_per_slip > trace.end())
            method_ = nullptr;
    }

    Plan plan() {
        while (writer_.cut() < trace_.end()) {
            const method::Stage* stage = method_ != nullptr ? method_->stage(trace_.board(writer_.cut())) : nullptr;
            close_finished_lines(stage);
            const auto line = next_finished_line();
            if (stage != nullptr && line && stage->kind() == method::StageKind::Box)
                cut_line(*line, stage);
            else if (stage != nullptr && (!line || works_on(*stage, *line)))
                cut_by(*stage, line);
            else if (line)
                cut_line(*line, nullptr);
            else
                cut_rest();
        }
        return writer_.take();
    }

private:
    void close_finished_lines(const method::Stage* stage) {
        const auto finished = [&](const GoalLine& line) {
            if (line.kind == LineKind::LastSquare) return false;
            if (stage != nullptr &&
                std::ranges::all_of(line.tiles, [&](Tile tile) { return stage->is_finished(tile); }))
                return true;
            const auto place = trace_.home_for_good(line.tiles);
            return place && *place <= writer_.cut();
        };
        while (true) {
            const auto lines = area_.next_lines();
            const auto line = std::ranges::find_if(lines, finished);
            if (line == lines.end()) return;
            finished_.insert(finished_.end(), line->tiles.begin(), line->tiles.end());
            area_.close(*line);
        }
    }

    /// The line that the rest of the path first finishes for good.
    [[nodiscard]] std::optional<GoalLine> next_finished_line() const {
        std::optional<GoalLine> first;
        for (const GoalLine& line : area_.next_lines()) {
            const auto place = trace_.home_for_good(line.tiles);
            if (place > writer_.cut() && (!first || place < trace_.home_for_good(first->tiles))) first = line;
        }
        return first;
    }

    /// Where the stage is first complete, or else the path's end.
    [[nodiscard]] int end_of(const method::Stage& stage) const {
        int place = writer_.cut() + 1;
        while (place < trace_.end() &&
               !(trace_.all_home(stage.tiles(), place) && trace_.all_home(stage.finished(), place)))
            ++place;
        return place;
    }

    /// Whether the stage is the path's next work. It is not if the path leaves the method to place other tiles first.
    [[nodiscard]] bool works_on(const method::Stage& stage, const GoalLine& line) const {
        const int until = end_of(stage);
        if (trace_.moves_off_method(writer_.cut(), until) == 0) return true;
        return std::ranges::none_of(line.tiles, [&](Tile tile) {
            const int place = *trace_.home_for_good(tile);
            return place > writer_.cut() && place < until && !stage.is_finished(tile) &&
                   std::ranges::count(stage.tiles(), tile) == 0;
        });
    }

    /// The line with most of the stage's tiles. A corner's tile goes with the line that the path finishes first or,
    /// failing that, the method does.
    [[nodiscard]] GoalLine line_of(const method::Stage& stage, const std::optional<GoalLine>& next) const {
        return std::ranges::min(area_.next_lines(), {}, [&](const GoalLine& line) {
            int last_stage = 0;
            for (const Tile tile : line.tiles)
                if (const auto* other = method_->stage_with(tile)) last_stage = std::max(last_stage, other->position());
            const auto shared = std::ranges::count_if(stage.tiles(), [&](Tile tile) { return line.holds(tile); });
            return std::tuple(-shared, line != next, last_stage);
        });
    }

    void cut_by(const method::Stage& stage, const std::optional<GoalLine>& next) {
        writer_.begin({end_of(stage), stage.tiles(), stage.finished(), line_of(stage, next), &stage});
        cut_stage(writer_);
    }

    void cut_line(const GoalLine& line, const method::Stage* stage) {
        writer_.begin({*trace_.home_for_good(line.tiles), line.tiles, finished_, line, stage});
        cut_into_trains(writer_);
    }

    /// No further line gets finished, so the moves count towards the one that they leave nearest home.
    void cut_rest() {
        const GoalLine line = std::ranges::min(area_.next_lines(), {}, [&](const GoalLine& each) {
            double steps = 0;
            for (const Tile tile : each.tiles) steps += trace_.steps_from_home(tile, trace_.end());
            return steps / static_cast<double>(each.tiles.size());
        });
        writer_.begin({trace_.end(), line.tiles, finished_, line, nullptr});
        writer_.leave_unfinished(trace_.end());
    }

    const PathTrace& trace_;
    const method::Method* method_;
    PlanWriter writer_;
    OpenArea area_;
    /// The tiles outside the area.
    std::vector<Tile> finished_;
};

/// Each phrase ends as the half holds more of its own tiles than ever before.
void cut_sorting(PlanWriter& writer) {
    constexpr int least_moves = 6;
    const PathTrace& trace = writer.trace();
    const Stretch& stretch = writer.stretch();
    const auto inside_at = [&](int place) {
        std::vector<Tile> inside;
        for (const Tile own : stretch.tiles)
            if (const Tile there = trace.board(place).at(trace.goal().cell_of(own)); stretch.line->holds(there))
                inside.push_back(there);
        return inside;
    };
    const auto crossed_by = [&](int place) {
        const std::vector<Tile> before = inside_at(writer.cut());
        std::vector<Tile> crossed = inside_at(place);
        std::erase_if(crossed, [&](Tile tile) { return std::ranges::count(before, tile) > 0; });
        std::ranges::sort(crossed);
        return crossed;
    };
    std::size_t most = inside_at(writer.cut()).size();
    for (int place = writer.cut() + 1; place <= stretch.until; ++place) {
        const std::size_t inside = inside_at(place).size();
        const bool due = (inside > most && place - writer.cut() >= least_moves) || place == stretch.until;
        most = std::max(most, inside);
        if (!due || crossed_by(place).empty()) continue;
        writer.lead_up_to(place, {PhraseKind::Sort, crossed_by(place)});
        if (auto crossed = crossed_by(place); !crossed.empty())
            writer.add(place, {PhraseKind::Sort, std::move(crossed)});
    }
    writer.leave_unfinished(stretch.until);
}

void cut_part(PlanWriter& writer, const SolvePart& part, int until) {
    if (until <= writer.cut()) return;
    writer.begin({until, part.line.tiles, part.finished, part.line, nullptr});
    if (!part.done) return writer.leave_unfinished(until);
    part.sorts() ? cut_sorting(writer) : cut_into_trains(writer);
}

/// A solve by grids finishes no whole line for most of its moves, so it is cut by its own parts.
std::optional<Plan> plan_by_grids(const PathTrace& trace, const method::Method* method) {
    const auto solve = parts_of(trace);
    if (!solve || solve->style != SolveStyle::Grids || (method != nullptr && !goes_its_own_way(*solve, trace, *method)))
        return std::nullopt;
    PlanWriter writer(trace);
    for (const SolvePart& part : solve->parts) cut_part(writer, part, part.end);
    return writer.take();
}

Plan plan_by(const Board& goal, const method::Method* method, const Board& start, const Path& path) {
    const PathTrace trace(goal, method, start, path);
    auto by_grids = plan_by_grids(trace, method);
    Plan plan = by_grids ? std::move(*by_grids) : Planner(trace, method).plan();
    if (trace.end() < std::ssize(path))
        plan.push_back({PhraseKind::Wander, goal, Path(path.begin() + trace.end(), path.end())});
    return plan;
}

/// `basic` keeps to one set-up, so its plans say where the other one comes into it.
void note_other_set_up(Phrase& phrase, const method::Method& basic) {
    if (!phrase.set_up) return;
    const method::Stage& stage = *basic.stage_with(phrase.set_up->parked);
    const auto& [first, mirror] = stage.pair()->set_ups();
    const method::SetUp& other = phrase.set_up->id == first.id ? mirror : first;
    phrase.partner_is_nearer = phrase.kind == PhraseKind::Park &&
                               steps_to_park(phrase.before, other) < steps_to_park(phrase.before, *phrase.set_up) &&
                               !stage.pair()->trapped(phrase.before, other.id);
    // With neither set-up built, the recipe names the one that it keeps to.
    phrase.other_way_round = phrase.kind == PhraseKind::TurnIn && stage.recipe_step(phrase.after())->set_up == other;
}

}  // namespace

Phrase Phrase::rest(int made) const {
    Phrase left = *this;
    left.before = *before.after(std::span(moves).first(made));
    left.moves.erase(left.moves.begin(), left.moves.begin() + made);
    return left;
}

std::vector<Cell> Phrase::route() const {
    std::vector<Cell> cells;
    cells.reserve(moves.size());
    Board board = before;
    for (const Tile tile : moves) {
        board.slide(tile);
        cells.push_back(board.blank());
    }
    return cells;
}

Plan plan_of(const method::Method& method, const Board& start, const Path& path) {
    const method::Method ordered = method.along(start, path);
    Plan plan = plan_by(Board(method.size()), &ordered, start, path);
    if (method.choice().id == MethodId::Basic)
        for (Phrase& phrase : plan) note_other_set_up(phrase, method);
    return plan;
}

Plan plan_towards(const Board& goal, const Board& start, const Path& path) {
    return plan_by(goal, nullptr, start, path);
}

Plan plan_of_part(const SolvePart& part, const Board& start, const Path& path) {
    const PathTrace trace(Board(start.size()), nullptr, start, path);
    PlanWriter writer(trace);
    cut_part(writer, part, trace.end());
    return writer.take();
}

Plan as_advice(Plan plan) {
    for (Phrase& phrase : plan) {
        if (phrase.kind != PhraseKind::Wander) continue;
        phrase.kind = PhraseKind::Direct;
        phrase.aim = Pattern(phrase.after());
    }
    return plan;
}

Path moves_of(std::span<const Phrase> phrases) {
    Path path;
    for (const Phrase& phrase : phrases) path.insert(path.end(), phrase.moves.begin(), phrase.moves.end());
    return path;
}

PlanPlace place_after(const Plan& plan, int moves) {
    PlanPlace place{.made = moves};
    while (place.phrase < std::ssize(plan) && place.made >= std::ssize(plan[place.phrase].moves))
        place.made -= static_cast<int>(plan[place.phrase++].moves.size());
    return place;
}

std::vector<PlanPart> parts_by_line(const Plan& plan) {
    std::vector<PlanPart> parts;
    int moves = 0;
    for (int i = 0; i < std::ssize(plan) && plan[i].line; ++i) {
        const Phrase& phrase = plan[i];
        if (parts.empty() || parts.back().line != *phrase.line)
            parts.push_back({.line = *phrase.line, .first_phrase = i, .first_move = moves});
        PlanPart& part = parts.back();
        ++part.phrases;
        moves += static_cast<int>(phrase.moves.size());
        part.moves = moves - part.first_move;
        part.finished = part.finished || phrase.finishes_line;
    }
    for (auto part = parts.begin(); part != parts.end();) {
        const auto next = part + 1;
        const bool dropped = !part->finished && part->line.kind != LineKind::Half && next != parts.end() &&
                             std::ranges::count(parts, part->line, &PlanPart::line) == 1;
        if (dropped)
            *next = {next->line,       part->first_phrase,        part->phrases + next->phrases,
                     part->first_move, part->moves + next->moves, next->finished};
        part = dropped ? parts.erase(part) : next;
    }
    return parts;
}

int still_done(std::span<const Phrase> done, const Plan& ahead) {
    const auto comes_again = [&](const Phrase& phrase) {
        return std::ranges::any_of(ahead, [&](const Phrase& again) {
            return again.kind == phrase.kind && again.subjects == phrase.subjects &&
                   again.escape_part == phrase.escape_part;
        });
    };
    return static_cast<int>(std::ranges::find_if(done, comes_again) - done.begin());
}

std::optional<Tile> trapped_tile(const Plan& plan) {
    if (plan.empty() || plan.front().kind != PhraseKind::Escape) return std::nullopt;
    const Phrase& escape = plan.front();
    return escape.escape_part == EscapePart::SmallLap ? std::nullopt : std::optional(escape.set_up->partner);
}

}  // namespace fifteen::coach
