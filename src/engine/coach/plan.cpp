#include "engine/coach/plan.hpp"

#include <algorithm>
#include <utility>

namespace fifteen::coach {
namespace {

using method::SetUp;

Turn turn_through(Size size, Cell from, Cell corner, Cell to) {
    const int cross = (size.column(corner) - size.column(from)) * (size.row(to) - size.row(corner)) -
                      (size.row(corner) - size.row(from)) * (size.column(to) - size.column(corner));
    return cross > 0 ? Turn::Clockwise : Turn::Anticlockwise;
}

/// Cuts the moves of one stage into phrases. A place in them is the number of moves made.
class StageCutter {
public:
    StageCutter(const method::Stage& stage, const Board& start, std::span<const Tile> moves, Plan& plan)
        : stage_(stage), moves_(moves), end_(static_cast<int>(moves.size())), plan_(plan), boards_{start} {
        for (const Tile tile : moves) boards_.push_back(boards_.back().after(tile));
    }

    void cut() {
        using Kind = method::StageKind;
        if (!finishes_at(end_)) return cut_unfinished();
        if (std::ranges::any_of(moves_, [&](Tile tile) { return stage_.is_finished(tile); })) return cut_whole();
        switch (stage_.kind()) {
            case Kind::OneTile: return add(end_, {.kind = PhraseKind::Bring, .subjects = stage_.tiles()});
            case Kind::TwoTiles: return cut_two_tiles();
            case Kind::Pair: return cut_pair();
            case Kind::LastFour: return cut_last_four();
            case Kind::Row:
            case Kind::Box: return cut_whole();
        }
    }

private:
    /// What a phrase is for; the boards give the rest.
    struct Purpose {
        PhraseKind kind{};
        std::vector<Tile> subjects{};
        std::optional<SetUp> set_up{};
        std::optional<EscapePart> escape_part{};
        std::optional<Turn> turn{};
    };

    [[nodiscard]] bool finishes_at(int place) const {
        const Board& board = boards_[place];
        return stage_.done(board) && Pattern::home(board.size(), stage_.finished()).matches(board);
    }

    /// The first place, not before the last cut, from which the test holds on every board before `until`.
    template <class Test>
    [[nodiscard]] int holds_from(int until, const Test& test) const {
        while (until > cut_ && test(boards_[until - 1])) --until;
        return until;
    }

    /// The finished tiles and the subjects where the moves leave them. If that was so already, the stage's other tiles
    /// too, and then the blank; nothing if even they are back where they were.
    [[nodiscard]] std::optional<Pattern> aim_at(int until, const Purpose& purpose) const {
        const Board& after = boards_[until];
        Pattern aim = Pattern::home(after.size(), stage_.finished());
        const auto place = [&](std::span<const Tile> tiles) {
            for (const Tile tile : tiles) aim.place(tile, after.cell_of(tile));
        };
        constexpr std::array blank{Tile::Blank};
        place(purpose.subjects);
        if (purpose.set_up && purpose.kind == PhraseKind::Bring) place(stage_.tiles());
        if (purpose.kind == PhraseKind::Walk || purpose.kind == PhraseKind::Escape) place(blank);
        if (aim.matches(boards_[cut_])) place(stage_.tiles());
        if (aim.matches(boards_[cut_])) place(blank);
        return aim.matches(boards_[cut_]) ? std::nullopt : std::optional(aim);
    }

    /// Makes a phrase of the moves from the last cut, if there are any.
    void add(int until, Purpose purpose) {
        if (until <= cut_) return;
        const auto aim = purpose.kind == PhraseKind::Wander ? std::nullopt : aim_at(until, purpose);
        if (!aim) purpose = {PhraseKind::Wander};
        plan_.push_back({.kind = purpose.kind,
                         .before = boards_[cut_],
                         .moves = Path(moves_.begin() + cut_, moves_.begin() + until),
                         .aim = aim,
                         .subjects = std::move(purpose.subjects),
                         .group = group_of(stage_),
                         .finishes = finishes_at(until),
                         .set_up = purpose.set_up,
                         .escape_part = purpose.escape_part,
                         .turn = purpose.turn});
        cut_ = until;
    }

    void cut_whole() { add(end_, {PhraseKind::Stage, stage_.tiles()}); }

    void cut_unfinished() {
        const Board& start = boards_.front();
        const Board& last = boards_.back();
        const auto left = stage_.moves_left(last);
        if (left && (left < stage_.moves_left(start) || stage_.par(last) < stage_.par(start)))
            cut_whole();
        else
            add(end_, {PhraseKind::Wander});
    }

    void cut_two_tiles() {
        const Tile second = moves_.back();
        const Tile first = stage_.tiles()[stage_.tiles().front() == second ? 1 : 0];
        const int first_home = holds_from(end_, [&](const Board& board) { return board.is_home(first); });
        const int hooked = holds_from(end_, [&](const Board& board) {
            const bool blank_between = board.can_slide(first) && board.can_slide(second);
            return blank_between || board.size().distance(board.cell_of(first), board.cell_of(second)) == 1;
        });
        if (hooked < first_home) {
            add(hooked, {PhraseKind::Hook, {first, second}});
            add(end_, {PhraseKind::Train, {first, second}});
        } else {
            add(first_home, {PhraseKind::Bring, {first}});
            add(end_, {PhraseKind::Bring, {second}});
        }
    }

    void cut_last_four() {
        const Size size = stage_.size();
        const Cell corner = size.home(Tile::Blank);
        for (int place = 1; place <= end_; ++place) {
            if (boards_[place].blank() != corner) continue;
            const auto moves = moves_.subspan(cut_, place - cut_);
            const bool one_way = std::ranges::adjacent_find(moves) == moves.end();
            const bool from_above = size.column(boards_[place - 1].blank()) == size.column(corner);
            if (boards_[cut_].blank() == corner || (place == end_ && one_way))
                add(place, {.kind = PhraseKind::Lap,
                            .subjects = stage_.tiles(),
                            .turn = from_above ? Turn::Clockwise : Turn::Anticlockwise});
            else
                add(place, {PhraseKind::Walk});
        }
    }

    /// A pair can only end by a turn-in, so the cuts are found backwards from there.
    void cut_pair() {
        const auto& [first, mirror] = stage_.pair()->set_ups();
        const SetUp& last = moves_.back() == first.partner ? first : mirror;
        const int built =
            holds_from(end_, [&](const Board& board) { return method::is_turning_in(stage_.case_of(board), last); });
        const SetUp s = set_up_aimed_at(built).value_or(last);
        const int parked = holds_from(built, [&](const Board& board) { return board.at(s.parked_cell) == s.parked; });
        for (int place = 0; place <= parked; ++place)
            for (const SetUp& either : stage_.pair()->set_ups()) cut_escape(place, either);
        add_parking(parked, s);
        add(built, {PhraseKind::Bring, {s.partner}, s});
        add(end_, {PhraseKind::TurnIn, {last.parked, last.partner}, last});
    }

    /// The lessons' words park one tile, and may build the other set-up on the way without meaning to.
    [[nodiscard]] std::optional<SetUp> set_up_aimed_at(int built) const {
        if (stage_.play() != StagePlay::Taught) return std::nullopt;
        for (int place = 0; place < built; ++place)
            if (std::ranges::count(stage_.advice(boards_[place]), moves_[place]) == 0) return std::nullopt;
        return stage_.recipe_step(boards_.front())->set_up;
    }

    [[nodiscard]] bool trapped(const Board& board, const SetUp& s) const { return stage_.pair()->trapped(board, s.id); }

    void add_parking(int until, const SetUp& s) {
        const Board& after = boards_[until];
        if (trapped(boards_[cut_], s) && after.at(s.parked_cell) == s.parked && !trapped(after, s))
            add(until, {PhraseKind::Escape, {s.partner, s.parked}, s, EscapePart::Untaught});
        else
            add(until, {PhraseKind::Park, {s.parked}, s});
    }

    /// Cuts out the taught escape if the moves take it up at this place. Its small lap alone is also how a tile is
    /// parked from its home, so that counts as the escape only where the moves start in it.
    void cut_escape(int from, const SetUp& s) {
        const auto progress = [&](int place) {
            return stage_.pair()->escape_progress(stage_.case_of(boards_[place]), s.id);
        };
        const auto made = from >= cut_ ? progress(from) : std::nullopt;
        constexpr int parked_again = method::escape_moves - 1;
        if (!made || *made >= (from == 0 ? parked_again : method::big_lap_moves)) return;
        int reached = *made;
        const auto place_of = [&](int moves_made) { return from + moves_made - *made; };
        while (place_of(reached) < end_ && progress(place_of(reached + 1)) == reached + 1) ++reached;
        if (reached < (*made < method::big_lap_moves ? method::big_lap_moves : parked_again)) return;

        const Turn big = turn_through(stage_.size(), s.door_cell, s.blank_cell, s.parked_cell);
        const Turn small = turn_through(stage_.size(), s.parked_cell, s.blank_cell, s.door_cell);
        const std::vector subjects{s.partner, s.parked};
        add_parking(holds_from(from, [&](const Board& board) { return trapped(board, s); }), s);
        add(from, {PhraseKind::Escape, subjects, s, EscapePart::Approach});
        add(place_of(method::big_lap_moves), {PhraseKind::Escape, subjects, s, EscapePart::BigLap, big});
        if (reached >= parked_again)
            add(place_of(reached), {PhraseKind::Escape, subjects, s, EscapePart::SmallLap, small});
    }

    const method::Stage& stage_;
    std::span<const Tile> moves_;
    int end_;
    Plan& plan_;
    /// The board at each place.
    std::vector<Board> boards_;
    int cut_ = 0;
};

}  // namespace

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
    if (method.leaves_order_open()) return plan_of(method.along(start, path), start, path);
    Plan plan;
    Board board = start;
    for (auto next = path.begin(); next != path.end();) {
        const method::Stage* stage = method.stage(board);
        if (stage == nullptr) {
            plan.push_back({PhraseKind::Wander, board, Path(next, path.end())});
            break;
        }
        const Board before = board;
        const auto first = next;
        do {
            board.slide(*next++);
        } while (next != path.end() && method.stages_done(board) <= stage->position());
        StageCutter(*stage, before, {first, next}, plan).cut();
    }
    return plan;
}

Plan plan_towards(const Board& goal, const Board& start, const Path& path) {
    Plan plan;
    Board board = start;
    auto next = path.begin();
    while (next != path.end() && board != goal) board.slide(*next++);
    if (board == start) next = path.begin();
    if (board != start)
        plan.push_back({.kind = PhraseKind::Stage,
                        .before = start,
                        .moves = Path(path.begin(), next),
                        .aim = Pattern(board),
                        .finishes = board == goal});
    if (next != path.end()) plan.push_back({PhraseKind::Wander, board, Path(next, path.end())});
    return plan;
}

std::optional<Tile> trapped_tile(const Plan& plan) {
    if (plan.empty() || plan.front().kind != PhraseKind::Escape) return std::nullopt;
    const Phrase& escape = plan.front();
    return escape.escape_part == EscapePart::SmallLap ? std::nullopt : std::optional(escape.set_up->partner);
}

}  // namespace fifteen::coach
