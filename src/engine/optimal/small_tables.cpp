#include "engine/optimal/small_tables.hpp"

namespace fifteen::optimal {
namespace {

/// Tiles whose homes are close get in each other's way most, so each pattern is a compact block.
std::vector<PatternTiles> small_patterns(Size size, int blank_home) {
    const CellSet tiles = cells_before(size.cells()) & ~only(blank_home);
    if (size == classic_size) {
        const CellSet blank_row = CellSet{0xF} << blank_home / 4 * 4;
        return {{0x3333 & ~blank_row, blank_home}, {0xCCCC & ~blank_row, blank_home}, {tiles & blank_row, blank_home}};
    }
    const int most_tiles = size.cells() <= 9 ? max_pattern_tiles : 6;
    std::vector<PatternTiles> patterns;
    for (int cell = 0; cell < size.cells(); ++cell) {
        if (cell == blank_home) continue;
        if (patterns.empty() || patterns.back().tile_count() == most_tiles) patterns.push_back({0, blank_home});
        patterns.back().homes |= only(cell);
    }
    return patterns;
}

}  // namespace

std::optional<TableSet> SmallTables::tables_for(const Problem& problem, const std::stop_token& stop) {
    constexpr int filter_depth = 10;
    const Size size = problem.size;
    const Grid& grid = grids_[size].get([&] { return Grid(size); });
    const auto* filter = filters_[size].get(stop, [&] {
        auto words = MoveFilter::build(size, filter_depth, stop);
        return words.empty() ? std::nullopt : std::optional(std::move(words));
    });
    if (!filter) return std::nullopt;

    TableSet tables{{}, {}, MoveFilter(*filter)};
    if (!collect(grid, problem.blank_home(), stop, tables.plain)) return std::nullopt;
    const bool mirror_helps = size.width == size.height && tables.plain.size() > 1;
    if (mirror_helps && !collect(grid, problem.transposed().blank_home(), stop, tables.mirrored)) return std::nullopt;
    return tables;
}

bool SmallTables::collect(const Grid& grid, int blank_home, const std::stop_token& stop,
                          std::vector<PatternTable>& tables) {
    for (const PatternTiles pattern : small_patterns(grid.size(), blank_home)) {
        const HugeMemory* bits = bits_[{grid.size(), pattern}].get(stop, [&] {
            HugeMemory memory(PatternTable::size_in_bytes(grid, pattern));
            return build_table(grid, pattern, memory.bytes(), {stop}) ? std::optional(std::move(memory)) : std::nullopt;
        });
        if (!bits) return false;
        tables.emplace_back(grid, pattern, bits->bytes().data());
    }
    return true;
}

}  // namespace fifteen::optimal
