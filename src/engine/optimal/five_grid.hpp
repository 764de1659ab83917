#pragma once

#include <vector>

#include "engine/optimal/grid.hpp"

namespace fifteen::optimal {

/// The zones of 5×5, for patterns of six tiles. It has too many sets of cells for a word each, so they are ranked.
class FiveGrid : public GridShape {
public:
    static constexpr int pattern_tiles = 6;

    FiveGrid();

    [[nodiscard]] int zone_count(int /*tile_count*/) const { return zone_count_; }
    [[nodiscard]] std::uint32_t zone(CellSet occupied, int blank) const {
        const int half = blank >= low_cells ? 1 : 0;
        const std::uint64_t word = words_.as<std::uint64_t>()[rank(occupied) * 2 + half];
        return static_cast<std::uint32_t>((word >> first_zone_shift) + (word >> (blank - half * low_cells) * 3 & 7U));
    }
    [[nodiscard]] static constexpr int count(CellSet cells) { return count_any_cells(cells); }

private:
    static constexpr int low_cells = 13;
    static constexpr int first_zone_shift = 3 * low_cells;

    [[nodiscard]] std::uint32_t rank(CellSet occupied) const {
        return low_ranks_[occupied & cells_before(low_cells)] + high_ranks_[occupied >> low_cells];
    }

    /// A set's place in rising order is a sum over its cells, here taken for each half of the board.
    std::vector<std::uint16_t> low_ranks_;
    std::vector<std::uint32_t> high_ranks_;
    /// For each set and half: the set's first zone, above 3 bits for each cell that tell its region.
    HugeMemory words_;
    int zone_count_ = 0;
};

}  // namespace fifteen::optimal
