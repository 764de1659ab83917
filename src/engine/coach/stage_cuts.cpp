#include "engine/coach/stage_cuts.hpp"

#include <algorithm>

#include "engine/coach/line_cuts.hpp"

namespace fifteen::coach {
namespace {

using method::SetUp;

Turn turn_through(Size size, Cell from, Cell corner, Cell to) {
    const int cross = (size.column(corner) - size.column(from)) * (size.row(to) - size.row(corner)) -
                      (size.row(corner) - size.row(from)) * (size.column(to) - size.column(corner));
    return cross > 0 ? Turn::Clockwise : Turn::Anticlockwise;
}

/// Cuts moves that finish a stage and leave the finished tiles alone.
class StageCutter {
public:
    explicit StageCutter(PlanWriter& writer)
        : writer_(writer),
          trace_(writer.trace()),
          stage_(*writer.stretch().stage),
          begin_(writer.cut()),
          end_(writer.stretch().until) {}

    void cut() {
        switch (stage_.kind()) {
            case method::StageKind::OneTile: return writer_.add(end_, {PhraseKind::Bring, stage_.tiles()});
            case method::StageKind::TwoTiles: return cut_two_tiles();
            case method::StageKind::Pair: return cut_pair();
            case method::StageKind::LastFour: return cut_last_four();
            default: return cut_into_trains(writer_);
        }
    }

private:
    [[nodiscard]] const Board& board(int place) const { return trace_.board(place); }

    /// The first place, not before the last cut, from which the test holds on every board before `until`.
    template <class Test>
    [[nodiscard]] int holds_from(int until, const Test& test) const {
        return PathTrace::holds_from(writer_.cut(), until, [&](int place) { return test(board(place)); });
    }

    void cut_two_tiles() {
        const Tile second = trace_.moved_last(end_);
        const Tile first = stage_.tiles()[stage_.tiles().front() == second ? 1 : 0];
        const int first_home = holds_from(end_, [&](const Board& now) { return now.is_home(first); });
        const int hooked =
            PathTrace::holds_from(begin_, end_, [&](int place) { return trace_.together(first, second, place); });
        if (hooked < first_home) {
            writer_.add(hooked, {PhraseKind::Hook, {first, second}});
            writer_.add(end_, {PhraseKind::Train, {first, second}});
        } else {
            writer_.add(first_home, {PhraseKind::Bring, {first}});
            writer_.add(end_, {PhraseKind::Bring, {second}});
        }
    }

    void cut_last_four() {
        const Size size = stage_.size();
        const Cell corner = size.home(Tile::Blank);
        for (int place = begin_ + 1; place <= end_; ++place) {
            if (board(place).blank() != corner) continue;
            const auto moves = trace_.moves(writer_.cut(), place);
            const bool one_way = std::ranges::adjacent_find(moves) == moves.end();
            const bool from_above = size.column(board(place - 1).blank()) == size.column(corner);
            std::vector<Tile> turned = stage_.tiles();
            std::erase_if(turned, [&](Tile tile) { return std::ranges::count(moves, tile) == 0; });
            if (board(writer_.cut()).blank() == corner || (place == end_ && one_way))
                writer_.add(place, {.kind = PhraseKind::Lap,
                                    .subjects = std::move(turned),
                                    .turn = from_above ? Turn::Clockwise : Turn::Anticlockwise});
            else
                writer_.add(place, {PhraseKind::Walk});
        }
    }

    /// A pair can only end by a turn-in, so the cuts are found backwards from there.
    void cut_pair() {
        const auto& [first, mirror] = stage_.pair()->set_ups();
        const SetUp& last = trace_.moved_last(end_) == first.partner ? first : mirror;
        const int built =
            holds_from(end_, [&](const Board& now) { return method::is_turning_in(stage_.case_of(now), last); });
        const std::optional<SetUp> aimed_at = set_up_aimed_at(built);
        const SetUp s = aimed_at.value_or(last);
        const int parked = holds_from(built, [&](const Board& now) { return now.at(s.parked_cell) == s.parked; });
        for (int place = begin_; place <= parked; ++place)
            for (const SetUp& either : stage_.pair()->set_ups())
                if (either == s || !aimed_at) cut_escape(place, either, place == begin_ && either == s);
        add_parking(parked, s);
        writer_.add(built, {PhraseKind::Bring, {s.partner}, s});
        writer_.add(end_, {PhraseKind::TurnIn, {last.parked, last.partner}, last});
    }

    /// The lessons' words park one tile, and may build the other set-up on the way without meaning to.
    [[nodiscard]] std::optional<SetUp> set_up_aimed_at(int built) const {
        if (stage_.play() != StagePlay::Taught) return std::nullopt;
        for (int place = begin_; place < built; ++place)
            if (std::ranges::count(stage_.advice(board(place)), trace_.moved_last(place + 1)) == 0) return std::nullopt;
        return stage_.recipe_step(board(begin_))->set_up;
    }

    [[nodiscard]] bool trapped(const Board& now, const SetUp& s) const { return stage_.pair()->trapped(now, s.id); }

    void add_parking(int until, const SetUp& s) {
        writer_.lead_up_to(until, {PhraseKind::Park, {s.parked}, s});
        const Board& after = board(until);
        if (trapped(board(writer_.cut()), s) && after.at(s.parked_cell) == s.parked && !trapped(after, s))
            writer_.add(until, {PhraseKind::Escape, {s.partner, s.parked}, s, EscapePart::Untaught});
        else
            writer_.add(until, {PhraseKind::Park, {s.parked}, s});
    }

    /// Cuts out the taught escape if the moves take it up at this place. Its small lap alone is also how a tile is
    /// parked from its home, so that counts as the escape only where the moves start with all of it and keep to its
    /// set-up.
    void cut_escape(int from, const SetUp& s, bool small_lap_counts) {
        const auto progress = [&](int place) {
            return stage_.pair()->escape_progress(stage_.case_of(board(place)), s.id);
        };
        const auto made = from >= writer_.cut() ? progress(from) : std::nullopt;
        constexpr int parked_again = method::escape_moves - 1;
        if (!made || *made >= method::big_lap_moves + (small_lap_counts ? 1 : 0)) return;
        int reached = *made;
        const auto place_of = [&](int moves_made) { return from + moves_made - *made; };
        while (place_of(reached) < end_ && progress(place_of(reached + 1)) == reached + 1) ++reached;
        if (reached < (*made < method::big_lap_moves ? method::big_lap_moves : parked_again)) return;

        const Turn big = turn_through(stage_.size(), s.door_cell, s.blank_cell, s.parked_cell);
        const Turn small = turn_through(stage_.size(), s.parked_cell, s.blank_cell, s.door_cell);
        const std::vector subjects{s.partner, s.parked};
        add_parking(holds_from(from, [&](const Board& now) { return trapped(now, s); }), s);
        writer_.add(from, {PhraseKind::Escape, subjects, s, EscapePart::Approach});
        writer_.add(place_of(method::big_lap_moves), {PhraseKind::Escape, subjects, s, EscapePart::BigLap, big});
        if (reached >= parked_again)
            writer_.add(place_of(reached), {PhraseKind::Escape, subjects, s, EscapePart::SmallLap, small});
    }

    PlanWriter& writer_;
    const PathTrace& trace_;
    const method::Stage& stage_;
    int begin_;
    int end_;
};

}  // namespace

void cut_stage(PlanWriter& writer) {
    const PathTrace& trace = writer.trace();
    const Stretch& stretch = writer.stretch();
    const auto finished_stand = [&](int place) { return trace.all_home(stretch.stage->finished(), place); };
    if (!trace.all_home(stretch.tiles, stretch.until) || !finished_stand(stretch.until))
        return writer.leave_unfinished(stretch.until);
    int mended = PathTrace::holds_from(writer.cut(), stretch.until, finished_stand);
    // Finished tiles that come back with the stage's own, nose to tail, were moved on purpose.
    if (mended > writer.cut() && stretch.until - mended <= std::ssize(stretch.tiles)) return cut_into_trains(writer);
    // A player who backs out of a slip goes on backing out for a while.
    const auto seen_before = [&](int place) {
        for (int earlier = mended - 1; earlier >= writer.cut(); --earlier)
            if (trace.board(earlier) == trace.board(place)) return true;
        return false;
    };
    while (seen_before(mended + 1)) ++mended;
    writer.leave_unfinished(mended);
    StageCutter(writer).cut();
}

}  // namespace fifteen::coach
