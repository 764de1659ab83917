#pragma once

#include "engine/method/method.hpp"

namespace fifteen::coach {

/// Every board along a path, up to its first arrival at the goal. A place is the number of moves made.
class PathTrace {
public:
    /// The method may be null; then every move is off it.
    PathTrace(const Board& goal, const method::Method* method, const Board& start, std::span<const Tile> path);

    [[nodiscard]] const Board& goal() const { return goal_; }
    [[nodiscard]] int end() const { return static_cast<int>(moves_.size()); }
    [[nodiscard]] const Board& board(int place) const { return boards_[place]; }
    [[nodiscard]] std::span<const Tile> moves(int from, int until) const { return moves_.subspan(from, until - from); }
    /// The tile whose move led to the place.
    [[nodiscard]] Tile moved_last(int place) const { return moves_[place - 1]; }

    [[nodiscard]] bool is_home(Tile tile, int place) const { return board(place).at(home(tile)) == tile; }
    [[nodiscard]] bool all_home(std::span<const Tile> tiles, int place) const;
    [[nodiscard]] int steps_from_home(Tile tile, int place) const;
    [[nodiscard]] int steps_apart(Tile a, Tile b, int place) const;
    /// The sum of all the tiles' steps from home.
    [[nodiscard]] int scatter(int place) const { return scatter_[place]; }
    /// Whether the two have their homes side by side.
    [[nodiscard]] bool neighbours(Tile a, Tile b) const { return goal_.size().distance(home(a), home(b)) == 1; }
    /// Side by side, or with only the blank between.
    [[nodiscard]] bool together(Tile a, Tile b, int place) const;
    /// The place from which the tiles stay home; nothing unless they end there.
    [[nodiscard]] std::optional<int> home_for_good(std::span<const Tile> tiles) const;
    [[nodiscard]] std::optional<int> home_for_good(Tile tile) const { return home_for_good({&tile, 1}); }

    [[nodiscard]] int moves_off_method(int from, int until) const { return off_method_[until] - off_method_[from]; }
    /// Whether the path solves the board with no sign of waste: it takes back no move, and the method is no quicker.
    /// Every shortest path is.
    [[nodiscard]] bool economical() const { return economical_; }

    /// The first place, not before `from`, from which the test of a place holds on every one before `until`.
    template <class Test>
    [[nodiscard]] static int holds_from(int from, int until, const Test& test) {
        while (until > from && test(until - 1)) --until;
        return until;
    }

private:
    [[nodiscard]] Cell home(Tile tile) const { return homes_[number(tile)]; }

    Board goal_;
    std::span<const Tile> moves_;
    std::vector<Board> boards_;
    std::vector<int> scatter_;
    /// How many of the moves up to each place are off the method.
    std::vector<int> off_method_{0};
    /// These two by tile.
    std::array<Cell, max_cells> homes_{};
    std::array<int, max_cells> still_from_{};
    bool economical_ = false;
};

}  // namespace fifteen::coach
