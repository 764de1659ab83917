// Breadth-first search from the goal, over all orders of a zone at once.
//
// Each zone has a row of bits, one for each order, that says which have been reached. A pass ORs into each row the
// rows of its neighbours. Every slide flips the colour of one occupied cell, so zones are reached at even depths or at
// odd ones: a pass writes one kind and reads the other, and needs no frontier, no second copy and no locks.

#include <algorithm>
#include <atomic>

#include "base/executor.hpp"
#include "engine/optimal/pattern_table.hpp"
#include "engine/optimal/row_layout.hpp"
#include "platform/system.hpp"

namespace fifteen::optimal {
namespace {

/// Transposes two 32×32 squares of bits that lie side by side.
void transpose_squares(std::array<std::uint64_t, 32>& rows) {
    std::uint64_t mask = 0x0000FFFF0000FFFF;
    for (int step = 16; step != 0; step /= 2, mask ^= mask << step)
        for (int block = 0; block < 32; block += 2 * step)
            for (int row = block; row < block + step; ++row) {
                const std::uint64_t swapped = (rows[row] >> step ^ rows[row + step]) & mask;
                rows[row] ^= swapped << step;
                rows[row + step] ^= swapped;
            }
}

class TableBuilder {
public:
    template <class OnGrid>
    TableBuilder(const OnGrid& grid, PatternTiles pattern, const BuildControl& control)
        : control_(control),
          layout_(pattern.tile_count()),
          zones_(grid.zone_count(pattern.tile_count())),
          row_bits_(TableOn<OnGrid>::row_bits(grid, pattern)),
          reached_(sizeof(OrderWord) * layout_.words() * row_bits_),
          result_(reached_.bytes().size()) {
        grid.for_each_set(pattern.tile_count(), [&](CellSet occupied) {
            for (CellSet left = grid.all() & ~occupied; left != 0;) {
                const int blank = std::countr_zero(left);
                const CellSet region = grid.region(occupied, blank);
                left &= ~region;
                Zone& zone = zones_[grid.zone(occupied, blank)];
                by_cells_.push_back(grid.zone(occupied, blank));
                zone.first_edge = edges_.size();
                for (const Direction direction : directions)
                    grid.for_each_slide(occupied, region, direction, [&](int from, int to) {
                        edges_.push_back(
                            {grid.zone(occupied ^ only(from) ^ only(to), from), Jump::of<OnGrid>(occupied, from, to)});
                    });
                zone.edge_count = edges_.size() - zone.first_edge;
            }
            return !control.stop.stop_requested();
        });
        const std::uint32_t goal = grid.zone(pattern.homes, pattern.blank_home);
        row(reached_, goal)[0] = 1;
        zones_[goal].grew_at = 0;
    }

    void search() {
        std::vector<std::uint32_t> due;
        double work = 0;
        for (int depth = 1; !control_.stop.stop_requested(); ++depth) {
            due.clear();
            for (const std::uint32_t zone : by_cells_)
                if (!zones_[zone].full &&
                    std::ranges::any_of(edges(zone), [&](const Edge& edge) { return grew(edge, depth - 1); }))
                    due.push_back(zone);
            if (due.empty()) break;
            share_out(due.size(), [&](std::size_t i) { extend(due[i], depth); });
            // A zone takes about this many passes to fill up, and each costs the same.
            constexpr double usual_passes = 12;
            work += static_cast<double>(due.size()) / static_cast<double>(zones_.size()) / usual_passes;
            if (control_.progress) control_.progress(0.95 * std::min(work, 1.0));
        }
        reached_ = {};
    }

    /// From [zone][order] to [order][zone], a cache line of zones at a time.
    void write(std::span<std::byte> bits) {
        constexpr std::uint32_t line_zones = 512;
        share_out(row_bits_ / line_zones, [&](std::size_t line) {
            for (int word = 0; word < layout_.words() && !control_.stop.stop_requested(); ++word)
                for (std::uint32_t zone = line * line_zones; zone < (line + 1) * line_zones; zone += 64) {
                    std::array<std::uint64_t, 32> squares{};
                    for (std::uint32_t i = 0; i < 32; ++i)
                        squares[i] = row(result_, zone + i)[word] | std::uint64_t{row(result_, zone + i + 32)[word]}
                                                                        << 32U;
                    transpose_squares(squares);
                    for (int bit = 0; bit < layout_.bits(); ++bit) {
                        std::byte* const out = &bits[(std::size_t{layout_.order(word, bit)} * row_bits_ + zone) / 8];
                        for (int byte = 0; byte < 8; ++byte)
                            out[byte] = static_cast<std::byte>(squares[bit] >> byte * 8);
                    }
                }
        });
    }

private:
    struct Edge {
        std::uint32_t zone;
        Jump jump;
    };
    struct Zone {
        std::uint32_t first_edge = 0;
        std::uint32_t edge_count = 0;
        int grew_at = -1;
        bool full = false;
    };

    [[nodiscard]] OrderWord* row(const HugeMemory& rows, std::uint32_t zone) const {
        return rows.as<OrderWord>() + std::size_t{zone} * layout_.words();
    }
    [[nodiscard]] std::span<const Edge> edges(std::uint32_t zone) const {
        return std::span(edges_).subspan(zones_[zone].first_edge, zones_[zone].edge_count);
    }
    [[nodiscard]] bool grew(const Edge& edge, int depth) const { return zones_[edge.zone].grew_at == depth; }

    template <class Work>
    void share_out(std::size_t count, const Work& work) const {
        const std::size_t share = count / 64 + 1;
        std::atomic<std::size_t> next = 0;
        run_together(control_.threads, [&] {
            for (std::size_t first = 0; (first = next.fetch_add(share)) < count;)
                for (std::size_t i = first; i < std::min(count, first + share) && !control_.stop.stop_requested(); ++i)
                    work(i);
        });
    }

    void extend(std::uint32_t zone, int depth) {
        const int words = layout_.words();
        std::array<OrderWord, RowLayout::words_for(max_pattern_tiles)> near;
        std::fill_n(near.begin(), words, 0);
        OrderWord* const reached = row(reached_, zone);
        const auto is_due = [&](const Edge& edge) { return grew(edge, depth - 1); };
        const auto around = edges(zone);
        for (auto edge = std::ranges::find_if(around, is_due); edge != around.end();) {
            const auto next = std::find_if(edge + 1, around.end(), is_due);
            layout_.merge(near.data(), row(reached_, edge->zone), edge->jump,
                          next == around.end() ? reached : row(reached_, next->zone));
            edge = next;
        }

        OrderWord any_new = 0;
        OrderWord all_reached = ~OrderWord{0};
        for (int word = 0; word < words; ++word) {
            near[word] &= ~reached[word];
            reached[word] |= near[word];
            any_new |= near[word];
            all_reached &= reached[word];
        }
        if (any_new == 0) return;
        zones_[zone].grew_at = depth;
        zones_[zone].full = std::countr_one(all_reached) == layout_.bits();
        if ((depth & 2) == 0) return;
        OrderWord* const result = row(result_, zone);
        for (int word = 0; word < words; ++word) result[word] |= near[word];
    }

    const BuildControl& control_;
    RowLayout layout_;
    std::vector<Zone> zones_;
    /// In this order most of a zone's neighbours were read a moment ago, and are still in cache.
    std::vector<std::uint32_t> by_cells_;
    std::vector<Edge> edges_;
    std::uint32_t row_bits_;
    HugeMemory reached_;
    HugeMemory result_;
};

}  // namespace

template <class OnGrid>
bool build_table(const OnGrid& grid, PatternTiles pattern, std::span<std::byte> bits, const BuildControl& control) {
    if (control.stop.stop_requested()) return false;
    TableBuilder builder(grid, pattern, control);
    builder.search();
    if (control.stop.stop_requested()) return false;
    builder.write(bits);
    return !control.stop.stop_requested();
}

template <class OnGrid>
std::size_t memory_to_build(const OnGrid& grid, PatternTiles pattern) {
    return 2 * sizeof(OrderWord) * RowLayout::words_for(pattern.tile_count()) *
           TableOn<OnGrid>::row_bits(grid, pattern);
}

template bool build_table(const Grid&, PatternTiles, std::span<std::byte>, const BuildControl&);
template bool build_table(const FiveGrid&, PatternTiles, std::span<std::byte>, const BuildControl&);
template std::size_t memory_to_build(const Grid&, PatternTiles);
template std::size_t memory_to_build(const FiveGrid&, PatternTiles);

}  // namespace fifteen::optimal
