#pragma once

#include "engine/method/stage.hpp"

namespace fifteen::drills {

/// Where a stage can be played in several ways, whether par allows for any of them, or only for the best.
enum class Ties { Any, Best };

/// One way to go about a case: these stages, one after another. Boards must have the first one's finished tiles at
/// home. It reads the stages' tables.
struct Approach {
    std::vector<const method::Stage*> stages;

    /// The first that is not done; null once all are.
    [[nodiscard]] const method::Stage* stage(const Board& board) const;
    /// Of all the stages, in the order in which they go home.
    [[nodiscard]] std::vector<Tile> tiles() const;
    /// The most moves that the stages can take over the choices that they leave open, or the fewest. See
    /// `Stage::countdown` for the last move.
    [[nodiscard]] int moves(const Board& board, Ties ties, std::optional<Tile> last_move = {}) const;
    /// Each stage's own play; among equally short ways, one that leaves the later stages shortest.
    [[nodiscard]] Path path(const Board& board) const;
};

/// The moves among which a stage lets the player choose. Any run of them ends the stage.
[[nodiscard]] std::vector<Tile> open_moves(const method::Stage& stage, const Board& board);

}  // namespace fifteen::drills
