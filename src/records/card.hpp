#pragma once

#include "puzzle/pattern.hpp"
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

/// A finding's better line: legal moves from a card's board, after which the aim holds.
struct CardLine {
    Pattern aim;
    Path moves;

    bool operator==(const CardLine&) const = default;
};

/// Something from the player's own game to try again. Board and method identify it.
struct Card {
    Board board;
    MethodChoice method;
    /// Moves that it cost in the game.
    int loss = 0;
    Timestamp made{};
    /// Empty until the card is first tried, and till then it is due.
    std::optional<Memory> memory{};
    /// Without one, as in the first release, the task is to finish the method's stage.
    std::optional<CardLine> line{};

    bool operator==(const Card&) const = default;
};

}  // namespace fifteen
