#pragma once

#include "records/game.hpp"

namespace fifteen {

/// How well something is remembered, in the terms of FSRS.
struct Memory {
    /// Days until the chance of recall falls to 90%.
    double stability = 0;
    /// From 1 to 10.
    double difficulty = 0;
    Timestamp reviewed{};

    bool operator==(const Memory&) const = default;
};

/// A costly moment of the player's own: finish the method's stage from this board. Board and method identify it.
struct Card {
    Board board;
    MethodChoice method;
    /// Moves that the moment cost in the game.
    int loss = 0;
    Timestamp made{};
    /// Empty until the card is first tried, and till then it is due.
    std::optional<Memory> memory{};

    bool operator==(const Card&) const = default;
};

}  // namespace fifteen
