#pragma once

#include "engine/method/stage.hpp"

namespace fifteen::coach {

/// Which of the three habits speak for a stage of `free` on one board. A habit is left out where the board does not
/// bear it out, as when the player has chosen otherwise.
struct HabitAdvice {
    /// The mean steps home of the line's tiles, and of the other line's; never the greater first.
    struct LineChoice {
        double steps = 0;
        double other_steps = 0;
        std::vector<Tile> tiles{};
    };
    /// The tile to start from and the one at the other end, with their steps home; never the greater first.
    struct EndChoice {
        Tile tile{};
        int steps = 0;
        Tile other{};
        int other_steps = 0;
    };
    /// Beside the worst equally short path: the tiles that the advised one leaves nearer home, and its gain in steps
    /// over all the tiles that steering looks after.
    struct Steering {
        std::vector<Tile> tiles;
        int steps = 0;
    };

    method::Course course;
    std::optional<LineChoice> line{};
    std::optional<EndChoice> end{};
    std::optional<Steering> steering{};
};

/// For a path that finishes the stage. Nothing unless the stage is part of a line under `free`.
[[nodiscard]] std::optional<HabitAdvice> habit_advice(const method::Stage& stage, const Board& board, const Path& path);

}  // namespace fifteen::coach
