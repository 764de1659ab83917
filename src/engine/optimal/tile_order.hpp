#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/optimal/grid.hpp"

namespace fifteen::optimal {

inline constexpr int max_pattern_tiles = 8;

constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

/// The place of distinct numbers among all their orders, sorted as in a dictionary.
[[nodiscard]] std::uint32_t order_rank(std::span<const std::uint8_t> tiles);

/// What a slide does to the order in which a pattern's tiles read, row by row: one tile passes up to four others.
struct Jump {
    /// Which places change: see `span_of`.
    std::uint32_t span = 0;
    /// 1 if the tile goes towards the end.
    std::uint32_t forward = 0;

    static constexpr int spans = max_pattern_tiles * 4 + 2;

    /// A pattern's tiles take the last of 8 places. Four are passed only on 5×5, whose patterns start at place 2.
    [[nodiscard]] static constexpr std::uint32_t span_of(int first, int passed) {
        return static_cast<std::uint32_t>(passed < 4 ? first * 4 + passed : max_pattern_tiles * 4 - 2 + first);
    }
    /// Calls `visit(first, passed)` for each span.
    template <class Visit>
    static constexpr void for_each_span(const Visit& visit) {
        for (int first = 0; first < max_pattern_tiles; ++first)
            for (int passed = 0; passed <= (first < 2 ? 3 : 4) && first + passed < max_pattern_tiles; ++passed)
                visit(first, passed);
    }

    template <class OnGrid = Grid>
    [[nodiscard]] static constexpr Jump of(CellSet occupied, int from, int to) {
        const int low = from < to ? from : to;
        const CellSet onward = (occupied & ~only(from)) >> low;
        const int passed = byte_counts[onward & cells_before(from + to - 2 * low)];
        return {span_of(max_pattern_tiles - 1 - OnGrid::count(onward), passed), from < to};
    }
};

/// Takes an order's rank to its rank after a jump, with tables that fit the first-level cache.
///
/// A rank is a number in factorial base, and a jump changes only the digits of the places that it spans, by an amount
/// that depends on those digits alone. They are `rank % period / block`, found here by two multiplications.
struct OrderTransitions {
    /// For each span: 2³² / period, rounded up; period / block; and where its changes start.
    std::array<std::uint32_t, Jump::spans> reciprocal{};
    std::array<std::uint32_t, Jump::spans> values{};
    std::array<std::uint32_t, Jump::spans> start{};
    /// What to add, modulo 2¹⁶, for each value of the digits: going back, then going forward.
    std::array<std::uint16_t, 9728> changes{};

    [[nodiscard]] static const OrderTransitions& get();

    [[nodiscard]] std::uint32_t after(std::uint32_t rank, Jump jump) const {
        const std::uint32_t digits = ((rank * reciprocal[jump.span] >> 12U) + 1) * values[jump.span] >> 20U;
        return static_cast<std::uint16_t>(rank + changes[start[jump.span] + digits * 2 + jump.forward]);
    }
};

}  // namespace fifteen::optimal
