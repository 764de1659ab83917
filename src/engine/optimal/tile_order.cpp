#include "engine/optimal/tile_order.hpp"

#include <algorithm>
#include <numeric>

namespace fifteen::optimal {
namespace {

using FullOrder = std::array<std::uint8_t, max_pattern_tiles>;

FullOrder order_of_rank(int rank) {
    FullOrder tiles{};
    std::iota(tiles.begin(), tiles.end(), 0);
    for (int place = 0; place < max_pattern_tiles; ++place) {
        const int weight = factorial(max_pattern_tiles - 1 - place);
        const auto chosen = std::span(tiles).subspan(place, rank / weight + 1);
        std::ranges::rotate(chosen, chosen.end() - 1);
        rank %= weight;
    }
    return tiles;
}

OrderTransitions make_order_transitions() {
    OrderTransitions transitions;
    // The first pair stays zero, for the jumps that pass no tile.
    std::uint32_t used = 2;
    Jump::for_each_span([&](int first, int passed) {
        if (passed == 0) return;
        const std::uint32_t span = Jump::span_of(first, passed);
        const int period = factorial(max_pattern_tiles - first);
        const int block = factorial(max_pattern_tiles - 1 - first - passed);
        transitions.reciprocal[span] = static_cast<std::uint32_t>((std::uint64_t{1} << 32U) / period + 1);
        transitions.values[span] = period / block;
        transitions.start[span] = used;
        for (int rank = 0; rank < period; rank += block)
            for (const int new_first : {passed, 1}) {
                FullOrder tiles = order_of_rank(rank);
                const auto spanned = std::span(tiles).subspan(first, passed + 1);
                std::ranges::rotate(spanned, spanned.begin() + new_first);
                transitions.changes.at(used++) = static_cast<std::uint16_t>(order_rank(tiles) - rank);
            }
    });
    return transitions;
}

}  // namespace

std::uint32_t order_rank(std::span<const std::uint8_t> tiles) {
    std::uint32_t rank = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        rank *= tiles.size() - i;
        for (const std::uint8_t later : tiles.subspan(i + 1)) rank += later < tiles[i] ? 1 : 0;
    }
    return rank;
}

const OrderTransitions& OrderTransitions::get() {
    static const OrderTransitions transitions = make_order_transitions();
    return transitions;
}

}  // namespace fifteen::optimal
