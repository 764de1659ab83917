#include "engine/optimal/five_grid.hpp"

#include <algorithm>

namespace fifteen::optimal {

namespace {

/// 25 choose 6.
constexpr std::size_t five_sets = 177'100;

}  // namespace

FiveGrid::FiveGrid()
    : GridShape(five_size),
      low_ranks_(only(low_cells)),
      high_ranks_((all() >> low_cells) + 1),
      words_(five_sets * 2 * sizeof(std::uint64_t)) {
    std::array<std::uint16_t, pattern_tiles + 1> seen{};
    for (CellSet low = 0; low < low_ranks_.size(); ++low)
        if (count_cells(low) <= pattern_tiles) low_ranks_[low] = seen[count_cells(low)]++;

    std::size_t sets = 0;
    for_each_set(pattern_tiles, [&](CellSet occupied) {
        if (low_ranks_[occupied & cells_before(low_cells)] == 0) high_ranks_[occupied >> low_cells] = sets;
        const std::uint64_t first = static_cast<std::uint64_t>(zone_count_) << first_zone_shift;
        std::array halves{first, first};
        std::uint64_t number = 0;
        for (CellSet left = all() & ~occupied; left != 0; ++number, ++zone_count_) {
            CellSet cells = region(occupied, std::countr_zero(left));
            for (left &= ~cells; cells != 0 && number != 0; cells &= cells - 1) {
                const int cell = std::countr_zero(cells);
                halves[cell / low_cells] |= number << cell % low_cells * 3;
            }
        }
        std::ranges::copy(halves, words_.as<std::uint64_t>() + 2 * sets++);
        return true;
    });
}

}  // namespace fifteen::optimal
