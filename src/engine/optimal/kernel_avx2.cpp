// kernel_portable.cpp, eight children at a time. Only these functions are compiled for AVX2.
//
// It uses no gather, pext or pdep, since each is very slow on some processors that have AVX2. One loop works out where
// to look and a later one looks, so that each loop is short enough for many reads to overlap.

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/optimal/kernel.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>

#define FIFTEEN_AVX2 gnu::target("avx2,popcnt")

namespace fifteen::optimal {
namespace {
namespace avx2 {

/// Operators work lane by lane.
using Lanes [[gnu::vector_size(32)]] = std::uint32_t;
using SignedLanes [[gnu::vector_size(32)]] = std::int32_t;
/// The same bits as two numbers a lane, one for each view.
using Views [[gnu::vector_size(32)]] = std::uint16_t;
constexpr int lane_count = 8;

[[FIFTEEN_AVX2]] inline __m256i raw(Lanes value) { return reinterpret_cast<__m256i>(value); }
template <class Vector>
[[FIFTEEN_AVX2]] inline Lanes lanes(Vector value) {
    return reinterpret_cast<Lanes>(value);
}
[[FIFTEEN_AVX2]] inline Views views(Lanes value) { return reinterpret_cast<Views>(value); }
[[FIFTEEN_AVX2]] inline SignedLanes as_signed(Lanes value) { return reinterpret_cast<SignedLanes>(value); }
[[FIFTEEN_AVX2]] inline Lanes each(std::uint32_t value) { return Lanes{} + value; }
[[FIFTEEN_AVX2]] inline Lanes load(const std::uint32_t* from) {
    return lanes(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
}
[[FIFTEEN_AVX2]] inline void store(std::uint32_t* to, Lanes value) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), raw(value));
}
/// Each lane's highest bit.
[[FIFTEEN_AVX2]] inline unsigned signs(Lanes value) { return _mm256_movemask_ps(_mm256_castsi256_ps(raw(value))); }
[[FIFTEEN_AVX2]] inline Lanes by_sign(Lanes sign, Lanes if_set, Lanes if_clear) {
    return as_signed(sign) < 0 ? if_set : if_clear;
}
[[FIFTEEN_AVX2]] inline Lanes select(Lanes mask, Lanes if_set, Lanes if_clear) {
    return if_clear ^ ((if_set ^ if_clear) & mask);
}
template <int FromSecond>
[[FIFTEEN_AVX2]] inline Lanes blend(Lanes first, Lanes second) {
    return lanes(_mm256_blend_epi32(raw(first), raw(second), FromSecond));
}
/// The low halves of one and the high halves of the other.
[[FIFTEEN_AVX2]] inline Lanes halves(Lanes low, Lanes high) {
    return lanes(_mm256_blend_epi16(raw(low), raw(high), 0xAA));
}
/// Zero where the count is 32 or more.
[[FIFTEEN_AVX2]] inline Lanes shifted_up(Lanes value, Lanes count) {
    return lanes(_mm256_sllv_epi32(raw(value), raw(count)));
}
/// By the low 3 bits of `at`.
[[FIFTEEN_AVX2]] inline Lanes pick(Lanes table, Lanes at) {
    return lanes(_mm256_permutevar8x32_epi32(raw(table), raw(at)));
}
/// Each byte, which is below 16, from a table of 16 bytes.
[[FIFTEEN_AVX2]] inline Lanes pick_bytes(std::int64_t low, std::int64_t high, Lanes at) {
    return lanes(_mm256_shuffle_epi8(_mm256_set_epi64x(high, low, high, low), raw(at)));
}
/// The set bits in the low 4 bits of each byte.
[[FIFTEEN_AVX2]] inline Lanes nibble_counts(Lanes value) {
    return pick_bytes(0x0302020102010100, 0x0403030203020201, value & 0x0F0F0F0FU);
}
[[FIFTEEN_AVX2]] inline Lanes mirrored(Lanes cells) {
    return pick_bytes(0x0D0905010C080400, 0x0F0B07030E0A0602, cells);
}

/// The 32 bits at each of eight places, counted in units of `Scale` bytes.
template <int Scale>
[[FIFTEEN_AVX2]] inline Lanes look_up(const void* table, const std::uint32_t* places) {
    std::array<Lanes, lane_count> found;
    for (int lane = 0; lane < lane_count; ++lane) {
        std::int32_t word = 0;
        std::memcpy(&word, static_cast<const char*>(table) + std::size_t{places[lane]} * Scale, sizeof word);
        found[lane] = lanes(_mm256_set1_epi32(word));
    }
    return blend<0xF0>(blend<0xCC>(blend<0xAA>(found[0], found[1]), blend<0xAA>(found[2], found[3])),
                       blend<0xCC>(blend<0xAA>(found[4], found[5]), blend<0xAA>(found[6], found[7])));
}

/// For each set of lanes, their numbers in order, 4 bits each.
constexpr auto lane_lists = [] {
    std::array<std::uint32_t, 1U << lane_count> lists{};
    for (std::size_t set = 0; set < lists.size(); ++set)
        for (int lane = lane_count - 1; lane >= 0; --lane)
            if ((set >> lane & 1U) != 0) lists[set] = lists[set] << 4U | lane;
    return lists;
}();
/// What to `pick` so that the chosen lanes come side by side, with rubbish after them.
[[FIFTEEN_AVX2]] inline Lanes packing(unsigned chosen) {
    return each(lane_lists[chosen]) >> Lanes{0, 4, 8, 12, 16, 20, 24, 28};
}
constexpr unsigned first_lanes(int count) { return (1U << std::min(count, lane_count)) - 1; }

/// OrderTransitions, with its small tables in vectors.
class Jumps {
public:
    [[FIFTEEN_AVX2]] explicit Jumps(const OrderTransitions& transitions) {
        // The period depends only on the first place. A jump that passes no tile has no values, so any period will do.
        for (int first = 0; first < max_pattern_tiles; ++first)
            reciprocals_[first] = transitions.reciprocal[first * 4 + 1];
        for (int span = 0; span < Jump::spans; span += lane_count)
            spans_[span / lane_count] = load(&transitions.values[span]) | load(&transitions.start[span]) << 16U;
    }

    /// Jump::of and OrderTransitions::after for a slide up or down, as far as the place in `changes`. `onward` is the
    /// pattern's other tiles, counted from the slide's earlier cell.
    [[nodiscard, FIFTEEN_AVX2]] Lanes change_place(Lanes order, Lanes onward, Lanes forward) const {
        // Only the lowest bytes of these four mean anything.
        const Lanes passed = nibble_counts(onward);
        const Lanes counts = passed + nibble_counts(onward >> 4U);
        const Lanes first = max_pattern_tiles - 1 - counts - (counts >> 8U);
        const Lanes span = first * 4 + passed;
        const Lanes found = by_sign(span << 27U, by_sign(span << 28U, pick(spans_[3], span), pick(spans_[2], span)),
                                    by_sign(span << 28U, pick(spans_[1], span), pick(spans_[0], span)));
        const Lanes digits = ((order * pick(reciprocals_, first) >> 12U) + 1) * (found & 0xFFFFU) >> 20U;
        return (found >> 16U) + digits * 2 + forward;
    }

private:
    Lanes reciprocals_{};
    /// Each span's values, and above them its start.
    std::array<Lanes, Jump::spans / lane_count> spans_;
};

/// A slide is sideways in one of the views, and keeps the order there. This shift brings down the other view's half.
[[FIFTEEN_AVX2]] inline Lanes upright_shift(Lanes way) { return pick(Lanes{0, 16, 16, 0}, way); }

class ChildBatch {
public:
    /// Copies of the nodes from `first` on, one for each move that the filter allows.
    [[FIFTEEN_AVX2]] ChildBatch(const KernelTables& tables, const NodeList& open, std::uint32_t first)
        : tables_(tables) {
        const std::uint32_t end = open.size;
        int count = 0;
        for (std::uint32_t block = first; block < end; block += block_nodes)
            for (std::uint32_t way = 0; way < 4; ++way)
                for (std::uint32_t at = block; at < std::min(block + block_nodes, end); at += lane_count) {
                    const Lanes allowed = load(&open.fields[field::Progress][at])
                                          << (31 - MoveFilter::moves_shift - way);
                    const unsigned chosen = signs(allowed) & first_lanes(end - at);
                    const Lanes order = packing(chosen);
                    for (int i = 0; i < field::Count; ++i)
                        store(&nodes_[i][count], pick(load(&open.fields[i][at]), order));
                    store(&ways_[count], each(way));
                    count += std::popcount(chosen);
                }
        count_ = count;
        if (count == 0) return;
        // Unused lanes repeat a real move, so that all they read is in bounds.
        for (PerChild& words : nodes_) store(&words[count], each(words[0]));
        store(&ways_[count], each(ways_[0]));
    }

    /// Moves the tiles, and asks for their zones.
    [[FIFTEEN_AVX2]] void slide() {
        const Jumps jumps(*tables_.transitions);
        const std::uint32_t* const zone_words = tables_.grid->zone_words().data();
        for (int at = 0; at < count_; at += lane_count) {
            const Lanes way = load(&ways_[at]);
            const Lanes progress = load(&nodes_[field::Progress][at]);
            store(&filter_places_[at], (progress & MoveFilter::number_mask) * 4 + way);

            const Lanes to = progress >> MoveFilter::blank_shift & 0xFU;
            const Lanes from = to + pick(lanes(SignedLanes{-4, -1, 1, 4}), way);
            const Lanes mirror_to = mirrored(to);
            const Lanes mirror_from = mirrored(from);
            const Lanes to_set = each(1) << to | each(0x10000) << mirror_to;
            const Lanes from_set = each(1) << from | each(0x10000) << mirror_from;
            const Lanes top = load(&nodes_[field::TopCells][at]);
            const Lanes top_moves = lanes(views(top & from_set) == views(from_set));
            const Lanes occupied = select(top_moves, top | to_set, ~top) ^ from_set;
            const Lanes blanks = from | mirror_from << 16U;
            store(&nodes_[field::TopCells][at], top ^ (top_moves & (from_set | to_set)));
            store(&top_moves_[at], top_moves);
            store(&blanks_[at], blanks);
            store(&zone_places_[0][at], (occupied & 0xFFFFU) * 2 + (from >> 3U));
            store(&zone_places_[1][at], (occupied >> 16U) * 2 + (mirror_from >> 3U));

            const Lanes plain = load(&nodes_[field::PlainOrders][at]);
            const Lanes mirror = load(&nodes_[field::MirrorOrders][at]);
            const Lanes orders = select(top_moves, halves(plain, mirror << 16U), halves(plain >> 16U, mirror));
            store(&orders_[at], orders);
            const Lanes upright = upright_shift(way);
            const Lanes forward = 1 - (way >> 1U);
            const Lanes earlier = select(-forward, blanks, to | mirror_to << 16U) >> upright & 0xFU;
            const Lanes onward = ((occupied ^ to_set) >> upright & 0xFFFFU) >> earlier;
            store(&change_places_[at], jumps.change_place(orders >> upright & 0xFFFFU, onward, forward));

            for (const PerChild& places : zone_places_)
                for (int lane = 0; lane < lane_count; ++lane) prefetch(zone_words + places[at + lane]);
        }
    }

    /// Grid::zone and PatternTable::entry. Then asks for the entries.
    [[FIFTEEN_AVX2]] void find_entries() {
        const std::uint16_t* const changes = tables_.transitions->changes.data();
        const std::uint32_t* const zone_words = tables_.grid->zone_words().data();
        for (int at = 0; at < count_; at += lane_count) {
            const Lanes change = (look_up<2>(changes, &change_places_[at]) & 0xFFFFU)
                                 << upright_shift(load(&ways_[at]));
            const Lanes orders = lanes(views(load(&orders_[at])) + views(change));
            for (int view = 0; view < 2; ++view) {
                const Lanes top = lanes(as_signed(load(&top_moves_[at]) << (16 - view * 16)) >> 31);
                const Lanes order = orders >> view * 16 & 0xFFFFU;
                std::uint32_t* const both = &nodes_[field::PlainOrders + view][at];
                store(both, select(top ^ 0xFFFF0000U, order | order << 16U, load(both)));

                const Lanes word = look_up<4>(zone_words, &zone_places_[view][at]);
                const Lanes zone = (word >> 16U) + (word >> (load(&blanks_[at]) >> view * 16 & 7U) * 2 & 3U);
                const Lanes entries = (~top & tables_.first_bottom_entry[view]) +
                                      order * select(top, each(tables_.row_bits[0]), each(tables_.row_bits[1])) + zone;
                store(&entry_words_[view][at], entries / 32);
                store(&entry_bits_[view][at], entries % 32);
            }
        }
        const std::byte* const bits = tables_.bits;
        for (int at = 0; at < count_; at += lane_count)
            for (const PerChild& words : entry_words_)
                for (int lane = 0; lane < lane_count; ++lane) prefetch(bits + std::size_t{words[at + lane]} * 4);
    }

    /// Needs no entry, so it is done while they are on their way.
    [[FIFTEEN_AVX2]] void record_moves() {
        const MoveFilter::State* const states = tables_.filter.words().data();
        for (int at = 0; at < count_; at += lane_count) {
            const Lanes way = load(&ways_[at]);
            std::uint32_t* const progress = &nodes_[field::Progress][at];
            std::uint32_t* const early = &nodes_[field::EarlyMoves][at];
            std::uint32_t* const later = &nodes_[field::LaterMoves][at];
            const Lanes depth = load(progress) >> depth_shift;
            store(progress, look_up<4>(states, &filter_places_[at]) | (depth + 1) << depth_shift);
            store(early, load(early) | shifted_up(way, depth * 2));
            store(later, load(later) | shifted_up(way, depth * 2 - 32));
        }
    }

    [[FIFTEEN_AVX2]] Expansion sort_into(NodeList& open, NodeList* cut, int bound) {
        Expansion expansion{static_cast<std::uint32_t>(count_)};
        for (int at = 0; at < count_; at += lane_count) {
            const unsigned used = first_lanes(count_ - at);
            Lanes estimates = read_distances(at);
            if (const unsigned goals = signs(lanes(estimates == 0)) & used; goals != 0 && !expansion.goal) {
                expansion.goal.emplace();
                for (int i = 0; i < field::Count; ++i) (*expansion.goal)[i] = nodes_[i][at + std::countr_zero(goals)];
            }
            add_patterns(estimates);
            const Lanes plain = estimates & 0xFFFFU;
            const Lanes mirror = estimates >> 16U;
            const Lanes depth = load(&nodes_[field::Progress][at]) >> depth_shift;
            const unsigned beyond = signs(each(bound) - depth - (plain > mirror ? plain : mirror));
            append(open, at, used & ~beyond);
            if (cut != nullptr) append(*cut, at, used & beyond);
        }
        return expansion;
    }

private:
    using PerChild = std::array<std::uint32_t, 4 * max_batch + lane_count>;

    /// PatternTable::next_distance, on the byte of the pattern whose tile moved.
    [[FIFTEEN_AVX2]] Lanes read_distances(int at) {
        const Lanes plain = look_up<4>(tables_.bits, &entry_words_[0][at]) >> load(&entry_bits_[0][at]);
        const Lanes mirror = look_up<4>(tables_.bits, &entry_words_[1][at]) >> load(&entry_bits_[1][at]);
        const Views bits = views(halves(plain, mirror << 16U)) & 1;
        const Views one = views(select(load(&top_moves_[at]), each(0x00010001), each(0x01000100)));
        const Views risen = views(load(&nodes_[field::Distances][at])) + one;
        const Lanes distances = lanes(risen - ((risen ^ -bits) & one * 2));
        store(&nodes_[field::Distances][at], distances);
        return distances;
    }

    [[FIFTEEN_AVX2]] void append(NodeList& list, int at, unsigned chosen) const {
        const Lanes order = packing(chosen);
        const std::uint32_t size = list.size;
        for (int i = 0; i < field::Count; ++i) store(&list.fields[i][size], pick(load(&nodes_[i][at]), order));
        list.size = size + std::popcount(chosen);
    }

    alignas(sizeof(Lanes)) std::array<PerChild, field::Count> nodes_;
    PerChild ways_;
    /// With a half for each view: all ones if the tile is the top pattern's; its pattern's order before the slide; and
    /// the cell that it leaves.
    PerChild top_moves_;
    PerChild orders_;
    PerChild blanks_;
    /// Where to look in each table.
    PerChild filter_places_;
    PerChild change_places_;
    std::array<PerChild, 2> zone_places_;
    std::array<PerChild, 2> entry_words_;
    std::array<PerChild, 2> entry_bits_;
    const KernelTables& tables_;
    int count_ = 0;
};

[[FIFTEEN_AVX2, gnu::flatten]] Expansion expand(const KernelTables& tables, int bound, int count, NodeList& open,
                                                NodeList* cut) {
    ChildBatch children(tables, open, open.size - count);
    open.size -= count;
    children.slide();
    children.find_entries();
    children.record_moves();
    return children.sort_into(open, cut, bound);
}

}  // namespace avx2
}  // namespace

Expand* avx2_kernel() { return __builtin_cpu_supports("avx2") ? avx2::expand : nullptr; }

}  // namespace fifteen::optimal

#else

fifteen::optimal::Expand* fifteen::optimal::avx2_kernel() { return nullptr; }

#endif
