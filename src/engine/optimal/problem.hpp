#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "puzzle/board.hpp"

namespace fifteen::optimal {

/// Moves as the ways that the blank goes.
using Route = std::vector<Direction>;

/// A board and its goal in one: each tile, and the blank, is known by the cell where it must end.
struct Problem {
    Size size;
    int blank = 0;
    /// By cell.
    std::array<std::uint8_t, max_cells> homes{};

    [[nodiscard]] int blank_home() const { return homes[blank]; }
    /// Mirrored in the main diagonal.
    [[nodiscard]] Problem transposed() const;
    /// On a board of another size with the same bottom right corner. The tiles that it adds or leaves out are home.
    [[nodiscard]] Problem corner(Size other) const;
    [[nodiscard]] Problem after(std::span<const Direction> route) const;
};

/// Reflects a query so that few tables serve all goals: the board is no wider than tall, and the blank's home lies in
/// the bottom right quarter.
class CanonicalQuery {
public:
    CanonicalQuery(const Board& board, const Board& goal);

    [[nodiscard]] const Problem& problem() const { return problem_; }
    /// The way that the reflected board's blank goes when that tile slides, if it can.
    [[nodiscard]] std::optional<Direction> way_of(Tile tile) const;
    /// A route on the reflected board, as moves of the board that was given.
    [[nodiscard]] Path path(const Route& route) const;

private:
    Board board_;
    Problem problem_;
    std::array<Cell, max_cells> given_cells_{};
};

/// What a search is asked to do: try each bound in turn until one holds a route.
struct SearchLimits {
    /// The first bound to try, which is proved already, and the last.
    int lower = 0;
    int last_bound = 0;
    int threads = 1;
    /// No route within the last bound starts this way.
    std::optional<Direction> not_first;
    /// Asked every few thousand nodes, from any thread, with the nodes since that thread last asked.
    std::function<bool(std::uint64_t)> interrupted;
};

struct SearchResult {
    int lower = 0;
    /// A shortest route, if one was found.
    std::optional<Route> route;
    std::uint64_t nodes = 0;
};

}  // namespace fifteen::optimal
