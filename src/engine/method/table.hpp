#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/result.hpp"
#include "puzzle/board.hpp"

namespace fifteen::method {

/// A table has a byte for each way to lay its tiles and the blank on the cells that are not locked.
inline constexpr std::int64_t max_table_entries = 4'000'000;
/// No table within that limit follows more tiles than this.
inline constexpr int max_tracked = 9;

struct TooLarge {
    /// What the table would need; it may well be beyond any integer type.
    double entries = 0;
    std::int64_t limit = max_table_entries;
};

/// Where a table's tiles, in its order, and the blank are. Boards that agree on this are the same to the table.
struct Case {
    std::array<Cell, max_tracked> cells{};
    Cell blank{};

    auto operator<=>(const Case&) const = default;
};

/// What a table follows: these tiles (never the blank itself), on a board whose locked cells the blank may not enter.
struct Scope {
    Size size;
    std::vector<Tile> tiles;
    std::vector<Cell> locked;

    [[nodiscard]] double entries() const;
    [[nodiscard]] Case case_of(const Board& board) const;
};

struct Placement {
    Tile tile{};
    Cell cell{};

    auto operator<=>(const Placement&) const = default;
};

/// "These tiles to these cells, without moving what lies on the locked cells." The blank may be one of the tiles.
/// Tiles and cells must be on the board, and none may be placed twice. A placement on a locked cell is taken as met.
struct Target {
    Size size;
    std::vector<Placement> placements;
    std::vector<Cell> locked;

    auto operator<=>(const Target&) const = default;
};

/// Numbers the cases of a scope from 0, leaving no gaps.
class CaseIndex {
public:
    explicit CaseIndex(const Scope& scope);

    [[nodiscard]] int count() const { return count_; }
    /// Whether the case keeps off the locked cells; only then has it a number.
    [[nodiscard]] bool covers(const Case& position) const;
    [[nodiscard]] int number_of(const Case& position) const;
    [[nodiscard]] Case at(int case_number) const;

    /// The open cells beside an open cell, in the order of `directions` of the tile that would come from them.
    [[nodiscard]] std::span<const Cell> beside(Cell cell) const {
        return std::span(beside_[index(cell)]).first(beside_count_[index(cell)]);
    }
    /// The case once the blank has gone to a cell beside it.
    [[nodiscard]] Case after(Case position, Cell to) const {
        for (int i = 0; i < tracked_; ++i)
            if (position.cells[i] == to) position.cells[i] = position.blank;
        position.blank = to;
        return position;
    }

private:
    int tracked_;
    int count_;
    std::vector<Cell> open_;
    /// For each cell, its place among the open ones; negative if it is locked.
    std::array<std::int8_t, max_cells> place_{};
    std::array<std::array<Cell, 4>, max_cells> beside_{};
    std::array<std::uint8_t, max_cells> beside_count_{};
};

/// The exact number of moves from every case to a goal, by breadth-first search. Immutable, so any thread may read it.
class DistanceTable {
public:
    /// Built on first use and then kept for the whole process.
    [[nodiscard]] static Result<const DistanceTable*, TooLarge> of(const Target& target);
    /// For a goal that is no single pattern. The scope must be within `max_table_entries`.
    DistanceTable(Scope scope, const std::function<bool(const Case&)>& is_goal);

    [[nodiscard]] const Scope& scope() const { return scope_; }
    [[nodiscard]] const CaseIndex& cases() const { return cases_; }

    /// Nothing where the goal cannot be reached, or a followed tile or the blank is on a locked cell.
    [[nodiscard]] std::optional<int> distance(const Case& position) const;
    [[nodiscard]] std::optional<int> distance(const Board& board) const { return distance(scope_.case_of(board)); }
    /// Every move that starts a shortest path, in the order of `directions`.
    [[nodiscard]] std::vector<Tile> best_moves(const Board& board) const;
    /// The shortest path that always takes the first of the best moves.
    [[nodiscard]] std::optional<Path> path(const Board& board) const;

private:
    Scope scope_;
    CaseIndex cases_;
    std::vector<std::uint8_t> distances_;
};

}  // namespace fifteen::method
