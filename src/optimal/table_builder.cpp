// Breadth-first search from the goal, over all orders of a zone at once.
//
// Each zone has a row of bits, one for each order, that says which have been reached. A pass ORs into each row the
// rows of its neighbours. Every slide flips the colour of one occupied cell, so zones are reached at even depths or at
// odd ones: a pass writes one kind and reads the other, and needs no frontier, no second copy and no locks.

#include <algorithm>
#include <atomic>
#include <cstring>
#include <map>
#include <numeric>
#include <unordered_map>

#include "optimal/pattern_table.hpp"
#include "optimal/threads.hpp"
#include "platform/system.hpp"

namespace fifteen::optimal {
namespace {

/// The orders that differ only in how the last four tiles are arranged share a word. A jump then takes whole words to
/// whole words, and rearranges a word's bits only when one of those four passes another.
using OrderWord = std::uint32_t;
constexpr int word_tiles = 4;
constexpr int word_orders = factorial(word_tiles);

int words_in_row(Pattern pattern) { return std::max(1, factorial(pattern.tile_count()) / word_orders); }

class RowLayout {
public:
    explicit RowLayout(Pattern pattern)
        : words_(words_in_row(pattern)), bits_(factorial(pattern.tile_count()) / words_), orders_(words_ * bits_) {
        const int tile_count = pattern.tile_count();
        std::vector<int> tiles(tile_count);
        std::iota(tiles.begin(), tiles.end(), 0);
        std::unordered_map<std::uint32_t, Place> next_places;
        do {
            std::uint32_t outline = 0;
            for (const int tile : tiles) outline = outline * 8 + std::min(tile, std::max(0, tile_count - word_tiles));
            Place& place = next_places.try_emplace(outline, Place{static_cast<int>(next_places.size())}).first->second;
            orders_[place.word * bits_ + place.bit] = places_.size();
            places_.push_back(place);
            ++place.bit;
        } while (std::next_permutation(tiles.begin(), tiles.end()));

        for (std::uint32_t first = max_pattern_tiles - tile_count; first < max_pattern_tiles; ++first)
            for (std::uint32_t passed = 1; passed <= 3 && first + passed < max_pattern_tiles; ++passed)
                for (const std::uint32_t forward : {0, 1}) plan({first * 4 + passed, forward});
    }

    [[nodiscard]] int words() const { return words_; }
    [[nodiscard]] int bits() const { return bits_; }
    [[nodiscard]] std::uint32_t order(int word, int bit) const { return orders_[word * bits_ + bit]; }

    /// Sets in `row` each order that the jump takes to one set in `neighbour`.
    void merge(OrderWord* __restrict row, const OrderWord* __restrict neighbour, Jump jump) const {
        if (jump.keeps_order()) {
            for (int word = 0; word < words_; ++word) row[word] |= neighbour[word];
            return;
        }
        for (const auto& [shuffle, links] : plans_[jump.span][jump.forward]) {
            if (shuffle == nullptr) {
                for (const Link link : links) row[link.own] |= neighbour[link.other];
                continue;
            }
            const auto& [low, middle, high] = *shuffle;
            for (const Link link : links) {
                const OrderWord word = neighbour[link.other];
                row[link.own] |= low[word & 0xFFU] | middle[word >> 8U & 0xFFU] | high[word >> 16U];
            }
        }
    }

private:
    struct Place {
        int word = 0;
        int bit = 0;
    };
    struct Link {
        std::uint16_t own;
        std::uint16_t other;
    };
    /// For each bit of a word, the bit of the neighbour's word that it takes.
    using Sources = std::array<std::uint8_t, word_orders>;
    /// The same, a byte at a time.
    using Shuffle = std::array<std::array<OrderWord, 256>, 3>;

    void plan(Jump jump) {
        const OrderSteps& steps = OrderSteps::get();
        std::map<const Shuffle*, std::vector<Link>> links;
        for (int word = 0; word < words_; ++word) {
            Sources sources{};
            Place source;
            for (int bit = 0; bit < bits_; ++bit) {
                source = places_[steps.after(order(word, bit), jump)];
                sources[bit] = source.bit;
            }
            links[shuffle_for(sources)].push_back(
                {static_cast<std::uint16_t>(word), static_cast<std::uint16_t>(source.word)});
        }
        plans_[jump.span][jump.forward].assign(links.begin(), links.end());
    }

    const Shuffle* shuffle_for(const Sources& sources) {
        if (std::ranges::is_sorted(std::span(sources).first(bits_))) return nullptr;
        const auto [known, added] = shuffles_.try_emplace(sources);
        for (int bit = 0; added && bit < bits_; ++bit)
            for (OrderWord byte = 0; byte < 256; ++byte)
                known->second[sources[bit] / 8][byte] |= (byte >> sources[bit] % 8 & 1U) << bit;
        return &known->second;
    }

    int words_;
    int bits_;
    std::vector<std::uint32_t> orders_;
    std::vector<Place> places_;
    std::map<Sources, Shuffle> shuffles_;
    std::array<std::array<std::vector<std::pair<const Shuffle*, std::vector<Link>>>, 2>, Jump::spans> plans_;
};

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
    TableBuilder(const Grid& grid, Pattern pattern, const BuildControl& control)
        : control_(control),
          layout_(pattern),
          zones_(grid.zone_count(pattern.tile_count())),
          row_bits_(PatternTable::row_bits(grid, pattern)),
          reached_(sizeof(OrderWord) * layout_.words() * row_bits_),
          result_(reached_.bytes().size()) {
        for (CellSet occupied = 0; occupied <= grid.all(); ++occupied) {
            if (count_cells(occupied) != pattern.tile_count()) continue;
            for (CellSet left = grid.all() & ~occupied; left != 0;) {
                const int blank = std::countr_zero(left);
                const CellSet region = grid.region(occupied, blank);
                left &= ~region;
                Zone& zone = zones_[grid.zone(occupied, blank)];
                zone.first_edge = edges_.size();
                for (const Direction direction : directions)
                    grid.for_each_slide(occupied, region, direction, [&](int from, int to) {
                        edges_.push_back(
                            {grid.zone(occupied ^ only(from) ^ only(to), from), Jump::of(occupied, from, to)});
                    });
                zone.edge_count = edges_.size() - zone.first_edge;
            }
        }
        const std::uint32_t goal = grid.zone(pattern.homes, pattern.blank_home);
        row(reached_, goal)[0] = 1;
        zones_[goal].grew_at = 0;
    }

    void search() {
        std::vector<std::uint32_t> due;
        double work = 0;
        for (int depth = 1; !control_.stop.stop_requested(); ++depth) {
            due.clear();
            for (std::uint32_t zone = 0; zone < zones_.size(); ++zone)
                if (!zones_[zone].full &&
                    std::ranges::any_of(edges(zone), [&](const Edge& edge) { return grew(edge, depth - 1); }))
                    due.push_back(zone);
            if (due.empty()) break;
            share_out(due.size(), [&](std::size_t i) { extend(due[i], depth); });
            // Zones fill up late, so the passes made over them are the better guide until then.
            constexpr double usual_passes = 16;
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
        const std::size_t share = count / 256 + 1;
        std::atomic<std::size_t> next = 0;
        run_together(control_.threads, [&] {
            for (std::size_t first = 0; (first = next.fetch_add(share)) < count;)
                for (std::size_t i = first; i < std::min(count, first + share) && !control_.stop.stop_requested(); ++i)
                    work(i);
        });
    }

    void extend(std::uint32_t zone, int depth) {
        const int words = layout_.words();
        std::array<OrderWord, factorial(max_pattern_tiles) / word_orders> near;
        std::fill_n(near.begin(), words, 0);
        for (const Edge& edge : edges(zone))
            if (grew(edge, depth - 1)) layout_.merge(near.data(), row(reached_, edge.zone), edge.jump);

        OrderWord* const reached = row(reached_, zone);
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
    std::vector<Edge> edges_;
    std::uint32_t row_bits_;
    HugeMemory reached_;
    HugeMemory result_;
};

}  // namespace

bool build_table(const Grid& grid, Pattern pattern, std::span<std::byte> bits, const BuildControl& control) {
    TableBuilder builder(grid, pattern, control);
    builder.search();
    builder.write(bits);
    return !control.stop.stop_requested();
}

std::size_t memory_to_build(const Grid& grid, Pattern pattern) {
    return 2 * sizeof(OrderWord) * words_in_row(pattern) * PatternTable::row_bits(grid, pattern);
}

}  // namespace fifteen::optimal
