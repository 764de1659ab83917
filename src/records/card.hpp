#pragma once

#include "common/skills/fsrs.hpp"

namespace fifteen::coach {
struct Review;
}

namespace fifteen::training {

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

/// The few moments of a game that are worth trying again, dearest first.
[[nodiscard]] std::vector<Card> cards_from(const Game& game, const coach::Review& review, Timestamp now);

}  // namespace fifteen::training
