#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "platform/system.hpp"
#include "puzzle/geometry.hpp"

namespace fifteen::optimal {

/// Cells as bits, cell 0 the lowest.
using CellSet = std::uint32_t;

inline constexpr int max_grid_cells = 16;

inline constexpr auto byte_counts = [] {
    std::array<std::uint8_t, 256> counts{};
    for (std::size_t byte = 1; byte < counts.size(); ++byte) counts[byte] = counts[byte / 2] + byte % 2;
    return counts;
}();

/// std::popcount is a library call unless the build may assume the instruction.
constexpr int count_cells(CellSet cells) { return byte_counts[cells & 0xFFU] + byte_counts[cells >> 8U]; }
constexpr int count_any_cells(CellSet cells) { return count_cells(cells & 0xFFFFU) + count_cells(cells >> 16U); }
constexpr CellSet only(int cell) { return CellSet{1} << cell; }
constexpr CellSet cells_before(int cell) { return only(cell) - 1; }

/// A board of up to 32 cells, as the tiles of one pattern see it. Those tiles cut the other cells into regions.
class GridShape {
public:
    explicit GridShape(Size size) : size_(size) {
        for (int row = 0; row < size.height; ++row) first_column_ |= only(row * size.width);
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] CellSet all() const { return cells_before(size_.cells()); }

    /// Calls `visit(occupied)` for each set of that many cells, in rising order, while it returns true.
    template <class Visit>
    void for_each_set(int count, const Visit& visit) const {
        for (CellSet set = cells_before(count); set <= all() && visit(set);) {
            const CellSet carried = set + (set & (0 - set));
            set = carried | (set ^ carried) >> (std::countr_zero(set) + 2);
        }
    }

    [[nodiscard]] CellSet region(CellSet occupied, int blank) const {
        CellSet found = only(blank);
        for (CellSet before = 0; before != found;) {
            before = found;
            for (const Direction direction : directions) found |= shifted(before, direction) & ~occupied;
        }
        return found;
    }

    /// Calls `visit(from, to)` for each slide into the region that takes the blank that way.
    template <class Visit>
    void for_each_slide(CellSet occupied, CellSet blank_region, Direction direction, const Visit& visit) const {
        for (CellSet tiles = shifted(blank_region, direction) & occupied; tiles != 0; tiles &= tiles - 1) {
            const int from = std::countr_zero(tiles);
            visit(from, from - offset(direction));
        }
    }

    [[nodiscard]] int offset(Direction direction) const {
        return std::array{-size_.width, -1, 1, size_.width}[static_cast<int>(direction)];
    }

private:
    [[nodiscard]] CellSet shifted(CellSet cells, Direction direction) const {
        switch (direction) {
            case Direction::Up: return cells >> size_.width;
            case Direction::Left: return (cells & ~first_column_) >> 1U;
            case Direction::Right: return cells << 1U & ~first_column_ & all();
            default: return cells << size_.width & all();
        }
    }

    Size size_;
    CellSet first_column_ = 0;
};

/// A board of up to 16 cells, no wider than tall.
///
/// Inside its region the blank moves for free, so a table needs one entry for each **zone** (the occupied cells and the
/// blank's region) and each order of the tiles.
class Grid : public GridShape {
public:
    explicit Grid(Size size);

    [[nodiscard]] int zone_count(int tile_count) const { return zone_counts_[tile_count]; }

    /// Zones are numbered for each count of tiles, with those that sideways moves connect close together.
    [[nodiscard]] std::uint32_t zone(CellSet occupied, int blank) const {
        const std::uint32_t word = zone_words_[occupied * 2 + (blank >> 3)];
        return (word >> 16U) + (word >> (blank & 7) * 2 & 3U);
    }
    /// Two words for each set of cells, one for each half of the board. A half meets at most four regions, so its
    /// word is the first of their zones in 16 bits, above 2 bits for each cell. That is small enough to stay in cache.
    [[nodiscard]] std::span<const std::uint32_t> zone_words() const { return zone_words_; }

    [[nodiscard]] static constexpr int count(CellSet cells) { return count_cells(cells); }

private:
    int number_regions(CellSet occupied, int first_zone);

    std::array<int, max_grid_cells + 1> zone_counts_{};
    HugeMemory memory_;
    std::span<std::uint32_t> zone_words_;
};

}  // namespace fifteen::optimal
