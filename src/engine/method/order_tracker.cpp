#include "engine/method/order_tracker.hpp"

#include <algorithm>

#include "engine/method/free.hpp"

namespace fifteen::method {
namespace {

/// More than 4×4 ever has alive.
constexpr std::size_t most_readings = 48;
/// A reading that finds this many more moves wasted than the best one will not catch up.
constexpr int hopeless_cost = 100;

/// What is left once the stages are done; they must end with a line.
Remainder remainder_after(std::span<const Stage* const> stages, Size size) {
    if (stages.empty()) return {size};
    const Course& course = stages.back()->line_part()->course;
    return course.remainder.without(course.line);
}

/// The next stage by the habits, which keep to a line once they have begun it.
const Stage& habitual_after(std::span<const Stage* const> stages, const Board& board, Order order) {
    if (!stages.empty())
        if (const LinePart& part = *stages.back()->line_part(); !part.ends_line())
            return next_single(part.course, part.built + part.count, order);
    const Remainder remainder = remainder_after(stages, board.size());
    if (remainder.lines().empty()) return box_of(remainder, order);
    return next_single(course_by_habits(board, remainder, order), 0, order);
}

}  // namespace

OrderTracker::OrderTracker(const Board& start, Order order) : board_(start), order_(order) {
    std::vector<Reading> readings;
    branch({}, readings);
    keep_best(std::move(readings));
}

/// Adds every way to go on from a reading whose stages are all done.
void OrderTracker::branch(const Reading& reading, std::vector<Reading>& into) const {
    if (!reading.stages.empty() && !reading.stages.back()->line_part()) {
        into.push_back(reading);
        into.back().complete = true;
        return;
    }
    const auto part = reading.stages.empty() ? std::nullopt : reading.stages.back()->line_part();
    const Stage* habitual = &habitual_after(reading.stages, board_, order_);
    const auto& line = habitual->line_part();
    const bool whole_line = line && line->course.built(board_) == line->course.length();
    for (const Stage* stage : part ? stages_after(part->course, part->built + part->count, order_)
                                   : stages_opening({board_.size()}, order_)) {
        const bool done = stage->done(board_);
        // A whole line is finished work, and two tiles that are both home are read as one and one.
        if (stage != habitual && (whole_line || (done && stage->kind() == StageKind::TwoTiles))) continue;
        Reading longer = reading;
        longer.stages.push_back(stage);
        longer.departures += stage == habitual ? 0 : 1;
        if (done)
            branch(longer, into);
        else
            into.push_back(std::move(longer));
    }
}

void OrderTracker::keep_best(std::vector<Reading> readings) {
    std::ranges::stable_sort(readings, {}, [](const Reading& each) { return std::pair(each.cost, each.departures); });
    const int least = readings.front().cost;
    readings_.clear();
    for (Reading& reading : readings) {
        if (readings_.size() == most_readings || reading.cost > least + hopeless_cost) break;
        const auto same_stage = [&](const Reading& kept) { return kept.stages.back() == reading.stages.back(); };
        if (std::ranges::none_of(readings_, same_stage)) readings_.push_back(std::move(reading));
    }
}

void OrderTracker::add(Tile move) {
    const Board before = board_;
    board_.slide(move);
    ++moves_;
    const auto first_open = [](const Reading& reading, const Board& board) {
        return std::ranges::find_if(reading.stages, [&](const Stage* stage) { return !stage->done(board); });
    };
    std::vector<Reading> readings;
    for (Reading& reading : readings_) {
        const auto open = first_open(reading, before);
        reading.cost += open == reading.stages.end() ? 2 : (*open)->method_cost(before, move);
        if (!reading.complete && first_open(reading, board_) == reading.stages.end())
            branch(reading, readings);
        else
            readings.push_back(std::move(reading));
    }
    keep_best(std::move(readings));
}

Method OrderTracker::carried_on(Reading reading, LaterLines later) const {
    std::vector<const Stage*>& stages = reading.stages;
    const int settled = static_cast<int>(stages.size()) - (reading.complete ? 0 : 1);
    // On the solved board the habits see no difference, and so guess the plain order.
    Board board = later == LaterLines::Played ? board_ : Board(board_.size());
    for (std::size_t i = 0; stages[i]->line_part(); ++i) {
        if (!stages[i]->done(board)) board = *board.after(stages[i]->path(board));
        if (i + 1 == stages.size()) stages.push_back(&habitual_after(stages, board, order_));
    }
    return Method::in_order({MethodId::Free, order_}, stages, settled);
}

Method OrderTracker::played_out() const { return carried_on(readings_.front(), LaterLines::Played); }

Method OrderTracker::method() const {
    auto reading = readings_.begin();
    if (moves_ == 0) {
        // With no moves to go by, the same question may be asked afresh after each one.
        const Stage& safe = stage_without_circling(board_, order_);
        reading = std::ranges::find_if(readings_, [&](const Reading& each) { return each.stages.back() == &safe; });
        if (reading == readings_.end()) reading = readings_.begin();
    }
    return carried_on(*reading,
                      board_.size().cells() <= most_cells_prepared ? LaterLines::Played : LaterLines::Guessed);
}

}  // namespace fifteen::method
