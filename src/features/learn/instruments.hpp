#pragma once

#include "puzzle/board.hpp"

/// What a lesson's live instruments read off a board.
namespace fifteen::learn {

struct InversionReading {
    struct Entry {
        Tile tile{};
        /// Smaller tiles that come after it.
        int inversions = 0;
    };
    /// In reading order, without the blank.
    std::vector<Entry> tiles;
    int inversions = 0;
    /// From the bottom, from 1. Nothing on a board of odd width, where the inversions alone keep their parity.
    std::optional<int> blank_row;

    /// No move changes whether this is odd.
    [[nodiscard]] int invariant() const { return inversions + blank_row.value_or(0); }
};
[[nodiscard]] InversionReading read_inversions(const Board& board);

/// What a move up or down does to the reading order.
struct Jump {
    Tile tile{};
    /// In reading order.
    std::vector<Tile> over;
};
/// Of the move that led to the board; nothing for a sideways one.
[[nodiscard]] std::optional<Jump> read_jump(const Board& board, Tile last_move);

enum class Shade { Light, Dark };
/// The blank's home is light.
[[nodiscard]] Shade shade_of(Size size, Cell cell);

/// The last stretch of moves in which the blank kept going one way round one 2×2 square.
struct LapReading {
    /// The cells that the blank has passed in its present lap, or in the whole of one just ended, oldest first.
    std::vector<Cell> trail;
    int moves = 0;
    /// The square's top left cell, and the blank's way round it; both known from the second move on.
    std::optional<Cell> square;
    bool clockwise = false;

    [[nodiscard]] int laps() const { return moves / 4; }
};
[[nodiscard]] LapReading read_laps(const Board& start, std::span<const Tile> moves);

}  // namespace fifteen::learn
