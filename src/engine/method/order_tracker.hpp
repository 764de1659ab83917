#pragma once

#include "engine/method/method.hpp"

namespace fifteen::method {

/// Works out, move by move, which of the orders that `free` allows a game is following: the one that finds the least
/// fault with its moves and, of those, departs least from the habits. So it keeps to the habits' choice for as long as
/// the moves serve it, and follows the player once they serve another group better. It reads the stages' tables.
class OrderTracker {
public:
    OrderTracker(const Board& start, Order order);

    /// Of a legal move.
    void add(Tile move);
    [[nodiscard]] int moves() const { return moves_; }

    /// The order so far, and then the one that the habits would go on with.
    [[nodiscard]] Method method() const;
    /// The same on every size, however many tables that takes; `method` guesses the later lines of a large board.
    [[nodiscard]] Method played_out() const;

private:
    /// One reading of the game. Its last stage is the open one, unless the board has been solved.
    struct Reading {
        std::vector<const Stage*> stages;
        int cost = 0;
        int departures = 0;
        bool complete = false;
    };
    enum class LaterLines { Played, Guessed };

    void branch(const Reading& reading, std::vector<Reading>& into) const;
    void keep_best(std::vector<Reading> readings);
    [[nodiscard]] Method carried_on(Reading reading, LaterLines later) const;

    Board board_;
    Order order_;
    int moves_ = 0;
    /// The best first.
    std::vector<Reading> readings_;
};

}  // namespace fifteen::method
