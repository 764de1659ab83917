#include "engine/optimal/five_tables.hpp"

#include <string_view>

namespace fifteen::optimal {
namespace {

/// Korf and Felner's partition: three blocks of 2×3, and what is left round the blank.
constexpr std::string_view five_partition =
    "aaabb"
    "aaabb"
    "ccdbb"
    "ccddd"
    "ccdd.";

constexpr PatternTiles five_pattern(int pattern) {
    PatternTiles tiles{0, FiveTables::blank_home};
    for (int cell = 0; cell < five_size.cells(); ++cell)
        if (five_partition[cell] == 'a' + pattern) tiles.homes |= only(cell);
    return tiles;
}

}  // namespace

FiveTables::FiveTables()
    : table_size_(FiveTable::size_in_bytes(grid_, five_pattern(0))), memory_(patterns * table_size_) {
    for (int pattern = 0; pattern < patterns; ++pattern)
        tables_.emplace_back(grid_, five_pattern(pattern), &memory_.bytes()[pattern * table_size_]);
}

std::size_t FiveTables::memory_for_building() const {
    constexpr std::size_t for_the_edges = std::size_t{100} << 20U;
    return memory_to_build(grid_, five_pattern(0)) + for_the_edges + patterns * table_size_;
}

bool FiveTables::build(const BuildControl& control) {
    for (int pattern = 0; pattern < patterns; ++pattern)
        if (!build_table(grid_, five_pattern(pattern), stored().subspan(pattern * table_size_, table_size_),
                         control.part(static_cast<double>(pattern) / patterns, 1.0 / patterns)))
            return false;
    return true;
}

}  // namespace fifteen::optimal
