#pragma once

#include "engine/coach/finding.hpp"

namespace fifteen::review {

/// How the computer plays: by the shortest path, or flawlessly by a method.
struct Rival {
    /// Which of a stage's equally short paths a method takes: the first, or the one that is best in the end.
    enum class Ties { Plain, Best };

    std::optional<MethodChoice> method;
    Ties ties = Ties::Plain;

    bool operator==(const Rival&) const = default;
};

/// The rest of a game beside the computer's way from the same board.
struct Story {
    coach::Line yours;
    coach::Line computers;
    /// False for the best path found where the shortest is not known.
    bool proved = true;
};

/// From the board after so many of the game's moves. Nothing if it is stopped or there is no way to the goal. It
/// searches only on sizes that are always exact; on others it tells of the best path known by now.
[[nodiscard]] std::optional<Story> story_of(const coach::Coach& coach, const Game& game, int from, const Rival& rival,
                                            const std::stop_token& stop);

}  // namespace fifteen::review
