#include "engine/optimal/large_tables.hpp"

#include <algorithm>
#include <stdexcept>

namespace fifteen::optimal {
namespace {

constexpr int corner_cell = 15;
constexpr std::array blank_homes{corner_cell, 14, 11, 10};
constexpr PatternTiles top_pattern{0x00FF, corner_cell};
constexpr PatternTiles bottom_pattern(int blank_home) { return {0xFF00 & ~only(blank_home), blank_home}; }

/// Deeper saves 2% of the nodes and no longer fits the cache.
constexpr int large_filter_depth = 12;
constexpr std::size_t filter_size = std::size_t{256} << 10U;

}  // namespace

LargeTables::LargeTables()
    : top_size_(PatternTable::size_in_bytes(grid_, top_pattern)),
      bottom_size_(PatternTable::size_in_bytes(grid_, bottom_pattern(corner_cell))),
      memory_(top_size_ + filter_size + blank_homes.size() * bottom_size_) {}

std::span<std::byte> LargeTables::stored() { return memory_.bytes().first(top_size_ + filter_size + bottom_size_); }

std::span<std::byte> LargeTables::top_bits() const { return memory_.bytes().first(top_size_); }

std::span<MoveFilter::State> LargeTables::filter_words() const {
    constexpr std::size_t word_size = sizeof(MoveFilter::State);
    return {memory_.as<MoveFilter::State>() + top_size_ / word_size, filter_size / word_size};
}

std::span<std::byte> LargeTables::bottom_bits(int blank_home) const {
    const std::size_t slot = std::ranges::find(blank_homes, blank_home) - blank_homes.begin();
    return memory_.bytes().subspan(top_size_ + filter_size + slot * bottom_size_, bottom_size_);
}

std::size_t LargeTables::memory_for_building() const { return memory_to_build(grid_, top_pattern) + bottom_size_; }

bool LargeTables::build(const BuildControl& control) {
    constexpr double top_share = 0.9;
    const auto filter = MoveFilter::build(classic_size, large_filter_depth, control.stop);
    if (filter.empty()) return false;
    if (filter.size() > filter_words().size()) throw std::length_error("the move filter outgrew its place");
    std::ranges::copy(filter, filter_words().begin());
    return build_table(grid_, top_pattern, top_bits(), control.part(0, top_share)) &&
           build_table(grid_, bottom_pattern(corner_cell), bottom_bits(corner_cell),
                       control.part(top_share, 1 - top_share));
}

std::optional<PatternTable> LargeTables::bottom_table(int blank_home, const BuildControl& control) {
    const PatternTable table(grid_, bottom_pattern(blank_home), bottom_bits(blank_home).data());
    if (blank_home == corner_cell) return table;
    const PatternTable* built = other_bottoms_[blank_home].get(control.stop, [&] {
        const bool done = build_table(grid_, table.pattern(), bottom_bits(blank_home), control);
        return done ? std::optional(table) : std::nullopt;
    });
    return built ? std::optional(table) : std::nullopt;
}

std::optional<TableSet> LargeTables::tables_for(const Problem& problem, const BuildControl& control) {
    const PatternTable top(grid_, top_pattern, top_bits().data());
    const auto plain = bottom_table(problem.blank_home(), control);
    const auto mirrored = bottom_table(problem.transposed().blank_home(), control);
    if (!plain || !mirrored) return std::nullopt;
    return TableSet{{top, *plain}, {top, *mirrored}, MoveFilter(filter_words())};
}

}  // namespace fifteen::optimal
