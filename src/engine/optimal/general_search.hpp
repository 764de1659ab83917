#pragma once

#include <vector>

#include "engine/optimal/five_tables.hpp"
#include "engine/optimal/move_filter.hpp"
#include "engine/optimal/pattern_table.hpp"
#include "engine/optimal/problem.hpp"

namespace fifteen::optimal {

/// Tables that between them hold each tile once, for a board and, if it is square, for its mirror image.
struct TableSet {
    static constexpr int most_patterns = 3;

    std::vector<PatternTable> plain;
    std::vector<PatternTable> mirrored;
    MoveFilter filter;
};

/// Lower bounds that need no table. Linear conflict is tile distance, plus two for each tile that must leave its line
/// to let the others of that line pass.
enum class PlainEstimate { TileDistance, LinearConflict };

[[nodiscard]] int plain_bound(const Problem& problem, PlainEstimate estimate = PlainEstimate::LinearConflict);

/// Depth-first IDA*: on any size by a plain estimate, or by tables on up to 16 cells and on 5×5.
[[nodiscard]] SearchResult search_by_lines(const Problem& problem, PlainEstimate estimate, const SearchLimits& limits);
[[nodiscard]] SearchResult search_by_tables(const Problem& problem, const TableSet& tables, const SearchLimits& limits);
[[nodiscard]] SearchResult search_by_tables(const Problem& problem, const FiveTables& tables,
                                            const SearchLimits& limits);

}  // namespace fifteen::optimal
