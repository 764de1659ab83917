#pragma once

#include "engine/method/stage.hpp"

namespace fifteen::method {

/// Why a method cannot serve a size of board.
struct Misfit {
    enum class Cause {
        /// A table would need `entries`, which may well be beyond any integer type.
        TooLarge,
        /// On some solvable boards the group cannot get home without moving an earlier one.
        Stuck,
        /// The group names a tile that the board lacks.
        NoSuchTile
    };

    Cause cause{};
    double entries = 0;
    /// Of a player's own list: the group at fault.
    std::vector<Tile> group{};
};

/// A stage's tiles, by the standard goal, before it has any tables.
struct StagePlan {
    StageKind kind{};
    std::vector<Tile> tiles;
    /// For a pair: from its line into the open cells.
    Direction inward = Direction::Down;
};

/// In order; under `free`, the plain order.
[[nodiscard]] Result<std::vector<StagePlan>, Misfit> stage_plans(const MethodChoice& choice, Size size);

}  // namespace fifteen::method
