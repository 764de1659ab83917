#pragma once

#include "engine/method/method.hpp"
#include "records/summary.hpp"

namespace fifteen::coach {

enum class ReasonKind {
    /// No named mistake, only the move counts. Every move on the method has this kind.
    Counts,
    TookBack,
    BrokeFinished,
    /// A line's next-to-last tile went home without its partner.
    PlacedAlone,
    /// The pair is the wrong way round, and needs the escape.
    Reversed,
    PushedAway,
    /// The blank took the long way.
    LongWay,
    MissedSetUp,
    WrongSquare,
    WrongWay
};
inline constexpr auto reason_names =
    named<ReasonKind>("counts", "took-back", "broke-finished", "placed-alone", "reversed", "pushed-away", "long-way",
                      "missed-set-up", "wrong-square", "wrong-way");

/// A count of moves, before and after a move.
struct Change {
    int before = 0;
    int after = 0;

    bool operator==(const Change&) const = default;
};

/// Why a move was graded as it was, from the method's tables alone.
struct Reason {
    ReasonKind kind = ReasonKind::Counts;
    /// The stage in which the move was made; nothing with no method, or on the solved board.
    std::optional<Group> group;
    /// That stage's countdown; nothing when finished work was broken, which its table does not cover.
    std::optional<Change> stage_left;
    /// For a move off the method, one that was on it. With no method, one on a shortest path.
    std::optional<Tile> better;
    /// PlacedAlone: the partner left behind. Reversed: the trapped tile. LongWay: the tile that the blank was going to
    /// move. MissedSetUp: the tile that the nearer set-up parks.
    Tile subject{};
    /// LongWay: the blank's walk. MissedSetUp: the moves to the nearer set-up (`before`) and the one chosen (`after`).
    Change figures;
    /// WrongSquare, WrongWay: the three tiles of the square to turn.
    std::vector<Tile> square;

    bool operator==(const Reason&) const = default;
};

/// Whether a move undoes the last one that still stands: moves cancel like brackets.
enum class Undoing { No, Yes };

/// For a legal move on a solvable board. It reads the method's tables and never searches. `last_move` led to
/// the board.
[[nodiscard]] Reason reason_for(const method::Method& method, const Board& board, Tile move,
                                Undoing undoing = Undoing::No, std::optional<Tile> last_move = {});

}  // namespace fifteen::coach
