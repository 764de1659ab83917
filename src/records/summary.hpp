#pragma once

#include "base/time.hpp"
#include "engine/method/stage.hpp"

namespace fifteen {

/// A stage's tiles, as plain data.
struct Group {
    method::StageKind kind{};
    /// In rising order.
    std::vector<Tile> tiles;
    /// Towards another goal than the standard one, where the numbers do not tell how the tiles lie. Never stored.
    std::optional<method::Line> turned_line{};
    /// In a solve by grids: the tiles are only sorted into their half of the board. Never stored.
    bool sorted_only = false;

    bool operator==(const Group&) const = default;
};

[[nodiscard]] inline bool lies_in_a_row(const Group& group, Size size) {
    if (group.turned_line) return group.turned_line == method::Line::Row;
    return size.row(size.home(group.tiles.front())) == size.row(size.home(group.tiles.back()));
}

[[nodiscard]] inline Group group_of(const method::Stage& stage) { return {stage.kind(), stage.tiles()}; }

/// moves + remaining = shortest + method_price + slip_loss
struct Balance {
    int moves = 0;
    int remaining = 0;
    int shortest = 0;
    int method_price = 0;
    /// Twice the slips, and twice the method moves that the player backed out of, unless the lessons call for them.
    int slip_loss = 0;

    bool operator==(const Balance&) const = default;
};

enum class SplitState { Ahead, Current, Done };
inline constexpr auto split_state_names = named<SplitState>("ahead", "current", "done");

/// A stage's share of a game. A move belongs to the furthest stage reached before it.
struct Split {
    Group group;
    /// Only a stage that is Done can fairly be held against its par.
    SplitState state = SplitState::Ahead;
    int moves = 0;
    /// From the board on which the stage was first reached; 0 if it is still ahead, fell into place, or has none.
    int par = 0;
    /// Where d is unknown, moves off the method are counted in `off_method` alone.
    int slips = 0;
    int off_method = 0;
    Duration time{};

    bool operator==(const Split&) const = default;
};

/// What is worth keeping of a review.
struct Summary {
    Size size;
    /// Nothing where the goal is not the standard one; there are then no splits.
    std::optional<MethodChoice> method;
    int moves = 0;
    /// Of the start, where it is exact.
    std::optional<int> shortest;
    /// Nothing unless every move has a verdict.
    std::optional<Balance> balance;
    int slips = 0;
    std::vector<Split> splits;

    bool operator==(const Summary&) const = default;
};

}  // namespace fifteen
