#include "engine/coach/reason.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "engine/method/blank_walk.hpp"

namespace fifteen::coach {
namespace {

using method::StageKind;

/// A move off the method that left the finished tiles alone. Each test below fills in the reason if the tables bear
/// it out.
struct OffMethodMove {
    const method::Stage& stage;
    const Board& before;
    Board after;
    Tile move;

    [[nodiscard]] Size size() const { return before.size(); }
    [[nodiscard]] bool wanted(Tile tile) const { return std::ranges::binary_search(stage.tiles(), tile); }
    [[nodiscard]] bool open(Cell cell) const { return !stage.is_finished(before.at(cell)); }
    [[nodiscard]] bool takes_away_from(Cell target) const {
        return size().distance(before.blank(), target) > size().distance(after.blank(), target);
    }
};

/// Whether some flawless way through the stage makes a move of the tile that passes the test of the boards round it.
/// Where there are very many ways, it tries only the first of them.
template <class Test>
bool good_play_does(const OffMethodMove& off, const Test& test) {
    constexpr std::size_t most_boards = 400;
    std::set<Board> seen;
    for (std::vector open{off.before}; !open.empty() && seen.size() < most_boards;) {
        const Board board = open.back();
        open.pop_back();
        for (const Tile tile : off.stage.equal_moves(board)) {
            const Board next = board.after(tile);
            if (tile == off.move && test(board, next)) return true;
            if (seen.insert(next).second) open.push_back(next);
        }
    }
    return false;
}

bool placed_alone(const OffMethodMove& off, Reason& reason) {
    const Tile next_to_last = off.stage.tiles().front();
    if (off.move != next_to_last || !off.after.is_home(next_to_last)) return false;
    const auto alone = [&](const Board&, const Board& next) {
        return next.is_home(next_to_last) && off.stage.moves_left(next) > 1;
    };
    if (good_play_does(off, alone)) return false;
    reason.kind = ReasonKind::PlacedAlone;
    reason.subject = off.stage.tiles().back();
    return true;
}

bool reversed(const OffMethodMove& off, Reason& reason) {
    const method::Pair& pair = *off.stage.pair();
    for (const method::SetUp& set_up : pair.set_ups()) {
        if (!pair.trapped(off.after, set_up.id)) continue;
        reason.kind = ReasonKind::Reversed;
        reason.subject = set_up.partner;
        return true;
    }
    return false;
}

bool pushed_away(const OffMethodMove& off, Reason& reason) {
    if (!off.wanted(off.move) || !off.takes_away_from(off.size().home(off.move))) return false;
    // Going away from home is right for a pair's tile on its way to either set-up.
    if (const method::Pair* pair = off.stage.pair())
        for (const method::SetUp& set_up : pair->set_ups())
            if (!off.takes_away_from(set_up.parked == off.move ? set_up.parked_cell : set_up.partner_cell))
                return false;
    const auto steps = [&](const Board& board) {
        return off.size().distance(board.cell_of(off.move), off.size().home(off.move));
    };
    if (good_play_does(off, [&](const Board& board, const Board& next) { return steps(next) > steps(board); }))
        return false;
    reason.kind = ReasonKind::PushedAway;
    return true;
}

bool missed_set_up(const OffMethodMove& off, Reason& reason) {
    const method::Pair& pair = *off.stage.pair();
    const auto nearer = pair.nearer_set_up(off.before);
    // One move from done, both set-ups are behind the player.
    if (!nearer || off.stage.moves_left(off.before) == 1) return false;
    const auto further = *nearer == method::SetUpId::First ? method::SetUpId::Mirror : method::SetUpId::First;
    const Change distances{pair.distance_to(off.before, *nearer), pair.distance_to(off.before, further)};
    if (pair.distance_to(off.after, further) >= distances.after) return false;
    if (pair.distance_to(off.after, *nearer) <= distances.before) return false;
    reason.kind = ReasonKind::MissedSetUp;
    reason.subject = pair.set_up(*nearer).parked;
    reason.figures = distances;
    return true;
}

/// The blank's shortest walk after the move, round the finished and the wanted tiles.
std::optional<int> walk_length(const OffMethodMove& off, Cell to) {
    std::vector<Cell> closed = off.stage.locked();
    for (const Tile tile : off.stage.tiles()) closed.push_back(off.after.cell_of(tile));
    return method::blank_walk(off.size(), {to}, std::move(closed)).distance(off.after);
}

bool long_way(const OffMethodMove& off, Reason& reason) {
    if (off.wanted(off.move)) return false;
    Board along = off.before;
    int walk = 0;
    for (const Tile tile : off.stage.path(off.before)) {
        if (off.wanted(tile)) {
            const auto now = walk_length(off, along.blank());
            if (!now || *now <= walk) return false;
            reason.kind = ReasonKind::LongWay;
            reason.subject = tile;
            reason.figures = {walk, *now};
            return true;
        }
        along.slide(tile);
        ++walk;
    }
    return false;
}

/// The tiles of the open 2×2 square that a path starts by turning.
std::vector<Tile> square_turned(const OffMethodMove& off, Tile first) {
    const Size size = off.size();
    const Board& board = off.before;
    const Cell from = board.cell_of(first);
    const std::vector<Tile> next = off.stage.advice(board.after(first));
    std::vector<Tile> square;
    for (const Direction side : directions) {
        const auto beside_blank = size.step(board.blank(), side);
        const auto beside_first = size.step(from, side);
        if (!beside_blank || !beside_first || beside_blank == from || beside_first == board.blank()) continue;
        if (!off.open(*beside_blank) || !off.open(*beside_first)) continue;
        if (square.empty() || std::ranges::count(next, board.at(*beside_first)) > 0)
            square = {first, board.at(*beside_blank), board.at(*beside_first)};
    }
    std::ranges::sort(square);
    return square;
}

bool wrong_turn(const OffMethodMove& off, Reason& reason) {
    for (const Tile good : off.stage.advice(off.before)) {
        std::vector<Tile> square = square_turned(off, good);
        const bool same_square = std::ranges::count(square, off.move) > 0;
        if (square.empty() || (!same_square && !reason.square.empty())) continue;
        reason.kind = same_square ? ReasonKind::WrongWay : ReasonKind::WrongSquare;
        reason.square = std::move(square);
        reason.better = good;
        if (same_square) break;
    }
    return !reason.square.empty();
}

bool explain(const OffMethodMove& off, Reason& reason) {
    switch (off.stage.kind()) {
        case StageKind::Pair:
            return placed_alone(off, reason) || reversed(off, reason) || pushed_away(off, reason) ||
                   missed_set_up(off, reason) || long_way(off, reason);
        case StageKind::Box:
        case StageKind::LastFour: return wrong_turn(off, reason);
        default: return pushed_away(off, reason) || long_way(off, reason);
    }
}

}  // namespace

Reason reason_for(const method::Method& method, const Board& board, Tile move, Undoing undoing,
                  std::optional<Tile> last_move) {
    Reason reason;
    const method::Stage* stage = method.stage(board);
    const Board after = board.after(move);
    const bool breaks_finished = !stage || stage->is_finished(move);
    if (stage) reason.group = group_of(*stage);
    if (!breaks_finished)
        reason.stage_left =
            Change{stage->countdown(board, last_move).value_or(0), stage->countdown(after, move).value_or(0)};
    if (method.method_cost(board, move) == 0) return reason;

    if (const std::vector<Tile> advice = method.advice(board); !advice.empty()) reason.better = advice.front();
    if (undoing == Undoing::Yes)
        reason.kind = ReasonKind::TookBack;
    else if (breaks_finished)
        reason.kind = ReasonKind::BrokeFinished;
    else
        explain({*stage, board, after, move}, reason);
    return reason;
}

}  // namespace fifteen::coach
