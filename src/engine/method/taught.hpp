#pragma once

#include <atomic>
#include <cstdint>

#include "base/once_cache.hpp"
#include "engine/method/pair.hpp"

namespace fifteen::method {

/// The first lessons' rules for a stage of one tile or a pair, with every choice that they leave open.
///
/// A tile: the blank walks by a shortest route to the nearest cell beside the tile that is nearer its target, and the
/// tile slides there. A pair: park one tile in that way, bring the partner, go round and turn in; on any board of the
/// escape, go on with it. Boards must have the earlier stages' tiles at home. Safe on any thread.
class TaughtPlay {
public:
    /// For one tile.
    explicit TaughtPlay(const Scope& scope);
    /// For a pair, which must outlive this. `first` is the set-up that the lessons teach first.
    TaughtPlay(const Scope& scope, const Pair& pair, SetUpId first);

    /// The most moves that the rules can take.
    [[nodiscard]] int most_moves(const Board& board) const { return most_moves(scope_.case_of(board)); }
    /// The rules' moves in the order of `directions`, except that the other set-up is turned in once it is built.
    [[nodiscard]] std::vector<Tile> advice(const Board& board) const;
    /// The fewest moves that the advice can take, with so much added for the trap that any way round it is less.
    [[nodiscard]] int least_effort(const Board& board) const { return least_effort(scope_.case_of(board)); }
    /// The rules' moves for one who keeps to that set-up.
    [[nodiscard]] std::vector<Tile> moves(const Board& board, SetUpId id) const;
    /// What that advice is doing; nothing for one tile.
    [[nodiscard]] std::optional<RecipeStep> step(const Board& board) const;
    /// Whether the move that led to this board brought the blank round to turn the other set-up in.
    [[nodiscard]] bool went_round_other(const Board& board, Tile last_move) const;
    /// Whether the rules call for the move, with either set-up, and whether or not the player sees a trap coming.
    [[nodiscard]] bool calls_for(const Board& board, Tile move) const;

private:
    /// Cells that the blank may go to next.
    using Ways = std::vector<Cell>;
    /// For each case, 0 until it has been worked out. Threads that race store the same figure.
    using Counts = Once<std::unique_ptr<std::atomic<std::uint16_t>[]>>;

    [[nodiscard]] std::atomic<std::uint16_t>& entry_in(Counts& counts, const Case& position) const;
    [[nodiscard]] int most_moves(const Case& position) const;
    [[nodiscard]] int least_effort(const Case& position) const;
    [[nodiscard]] SetUpId hinted_id(const Case& position) const;
    [[nodiscard]] bool escaping(const Case& position, const SetUp& set_up) const;
    [[nodiscard]] bool done(const Case& position) const;
    [[nodiscard]] const SetUp& hinted_set_up(const Case& position) const;
    [[nodiscard]] Ways ways(const Case& position, SetUpId id) const;
    [[nodiscard]] Ways set_up_ways(const Case& position, const SetUp& set_up) const;
    [[nodiscard]] Ways tile_ways(Cell blank, Cell tile, Cell target, std::optional<Cell> parked = {}) const;
    [[nodiscard]] Ways walk_ways(Cell blank, const std::vector<Cell>& goals, std::vector<Cell> closed) const;

    Scope scope_;
    CaseIndex cases_;
    const Pair* pair_ = nullptr;
    SetUpId first_ = SetUpId::First;
    mutable Counts most_;
    mutable Counts least_;
};

}  // namespace fifteen::method
