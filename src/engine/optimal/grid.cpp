#include "engine/optimal/grid.hpp"

#include <algorithm>
#include <vector>

namespace fifteen::optimal {

Grid::Grid(Size size)
    : GridShape(size),
      memory_(2 * sizeof(std::uint32_t) << size.cells()),
      zone_words_(memory_.as<std::uint32_t>(), std::size_t{2} << size.cells()) {
    // A sideways move keeps the number of tiles in each row.
    std::vector<std::vector<CellSet>> by_row_counts;
    for (CellSet occupied = 0; occupied <= all(); ++occupied) {
        std::size_t counts = 0;
        for (int row = 0; row < size.height; ++row)
            counts = counts * (size.width + 1) + count_cells(occupied >> row * size.width & cells_before(size.width));
        if (counts >= by_row_counts.size()) by_row_counts.resize(counts + 1);
        by_row_counts[counts].push_back(occupied);
    }
    for (const auto& sets : by_row_counts)
        for (const CellSet occupied : sets) {
            int& zones = zone_counts_[count_cells(occupied)];
            zones += number_regions(occupied, zones);
        }
}

/// Regions go in the order: first half only, both halves, second half only. So each half's zones are consecutive.
int Grid::number_regions(CellSet occupied, int first_zone) {
    constexpr std::array<CellSet, 2> halves{0x00FF, 0xFF00};
    std::array<CellSet, max_grid_cells / 2> regions{};
    int count = 0;
    for (CellSet left = all() & ~occupied; left != 0; left &= ~regions[count++])
        regions[count] = region(occupied, std::countr_zero(left));
    const auto found = std::span(regions).first(count);
    std::ranges::sort(found, {},
                      [&](CellSet cells) { return ((cells & halves[1]) != 0) - ((cells & halves[0]) != 0); });

    for (int half = 0; half < 2; ++half) {
        std::uint32_t& word = zone_words_[occupied * 2 + half];
        std::uint32_t met = 0;
        for (int i = 0; i < count; ++i) {
            CellSet cells = (found[i] & halves[half]) >> half * 8;
            if (cells == 0) continue;
            if (met == 0) word = static_cast<std::uint32_t>(first_zone + i) << 16U;
            for (; cells != 0; cells &= cells - 1) word |= met << std::countr_zero(cells) * 2;
            ++met;
        }
    }
    return count;
}

}  // namespace fifteen::optimal
