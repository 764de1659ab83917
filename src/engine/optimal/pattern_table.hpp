#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>

#include "engine/optimal/five_grid.hpp"
#include "engine/optimal/grid.hpp"
#include "engine/optimal/problem.hpp"
#include "engine/optimal/tile_order.hpp"

namespace fifteen::optimal {

/// The tiles of one pattern table: up to 8, by their homes, and the blank's home.
struct PatternTiles {
    CellSet homes = 0;
    int blank_home = 0;

    [[nodiscard]] constexpr int tile_count() const { return count_any_cells(homes); }
    auto operator<=>(const PatternTiles&) const = default;
};

/// Where a pattern's tiles are, and how many moves of theirs bring them home.
struct PatternState {
    CellSet occupied = 0;
    std::uint32_t order = 0;
    int distance = 0;
};

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// The fewest moves of a pattern's own tiles that bring them home, for every state. Patterns that share no tile add
/// up to a lower bound. It reads bits that someone else owns.
///
/// A slide changes the distance by exactly one, so bit 1 of the new distance tells which way, and one bit an entry is
/// enough. Entries lie as [order][zone]: a sideways slide keeps the order, and so stays near in memory.
template <class OnGrid>
class TableOn {
public:
    struct Lookup {
        const TableOn* table;
        const Problem* problem;
    };

    TableOn(const OnGrid& grid, PatternTiles pattern, const std::byte* bits)
        : grid_(&grid), pattern_(pattern), bits_(bits), row_bits_(row_bits(grid, pattern)) {}

    /// The entries for one order, rounded up to whole cache lines.
    [[nodiscard]] static std::uint32_t row_bits(const OnGrid& grid, PatternTiles pattern) {
        return (grid.zone_count(pattern.tile_count()) + 511) / 512 * 512;
    }
    [[nodiscard]] static std::size_t size_in_bytes(const OnGrid& grid, PatternTiles pattern) {
        return std::size_t{row_bits(grid, pattern)} / 8 * factorial(pattern.tile_count());
    }

    [[nodiscard]] const OnGrid& grid() const { return *grid_; }
    [[nodiscard]] PatternTiles pattern() const { return pattern_; }
    [[nodiscard]] const std::byte* bits() const { return bits_; }
    [[nodiscard]] std::uint32_t row_bits() const { return row_bits_; }

    [[nodiscard]] std::uint32_t entry(const PatternState& state, int blank) const {
        return state.order * row_bits_ + grid_->zone(state.occupied, blank);
    }
    [[nodiscard]] int bit(std::uint32_t at) const { return std::to_integer<int>(bits_[at / 8] >> at % 8) & 1; }

    /// The distance of a neighbour of a state at `distance`, from the neighbour's bit.
    [[nodiscard]] static constexpr int next_distance(int distance, int next_bit) {
        return distance + 1 - (((distance + 1) ^ next_bit * 2) & 2);
    }
    /// With the distance left as it was.
    [[nodiscard]] PatternState moved(const PatternState& state, int from, int to) const {
        return {state.occupied ^ only(from) ^ only(to),
                transitions_->after(state.order, Jump::of<OnGrid>(state.occupied, from, to)), state.distance};
    }
    [[nodiscard]] PatternState slide(const PatternState& state, int from, int to) const {
        PatternState next = moved(state, from, to);
        next.distance = next_distance(state.distance, bit(entry(next, from)));
        return next;
    }

private:
    const OnGrid* grid_;
    const OrderTransitions* transitions_ = &OrderTransitions::get();
    PatternTiles pattern_;
    const std::byte* bits_;
    std::uint32_t row_bits_;
};

using PatternTable = TableOn<Grid>;
using FiveTable = TableOn<FiveGrid>;
using TableLookup = PatternTable::Lookup;

/// A table holds no whole distance, so each is found by walking downhill to the goal. The walks go in step, so that
/// their waits for memory overlap.
[[nodiscard]] std::vector<PatternState> locate(std::span<const TableLookup> lookups);
[[nodiscard]] std::vector<PatternState> locate(std::span<const FiveTable::Lookup> lookups);

struct BuildControl {
    std::stop_token stop;
    int threads = 1;
    /// From 0 to 1, on the thread that called.
    std::function<void(double)> progress;

    /// For one of several builds, which makes up `share` of the progress from `start`.
    [[nodiscard]] BuildControl part(double start, double share) const {
        return {stop, threads, [this, start, share](double done) {
                    if (progress) progress(start + share * done);
                }};
    }
};

/// Fills `bits`, of TableOn::size_in_bytes. False if it was stopped.
template <class OnGrid>
[[nodiscard]] bool build_table(const OnGrid& grid, PatternTiles pattern, std::span<std::byte> bits,
                               const BuildControl& control);
/// The most memory that building takes, with the table itself if that starts as untouched pages.
template <class OnGrid>
[[nodiscard]] std::size_t memory_to_build(const OnGrid& grid, PatternTiles pattern);

}  // namespace fifteen::optimal
