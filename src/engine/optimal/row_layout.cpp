#include "engine/optimal/row_layout.hpp"

#include <algorithm>
#include <numeric>

#include "engine/optimal/pattern_table.hpp"

namespace fifteen::optimal {

RowLayout::RowLayout(int tile_count)
    : words_(words_for(tile_count)),
      bits_(factorial(tile_count) / words_),
      block_words_(factorial(tile_count - word_tiles)),
      orders_(factorial(tile_count)) {
    const int first_of_last = std::max(0, tile_count - word_tiles);
    std::vector<std::uint8_t> tiles(tile_count);
    std::iota(tiles.begin(), tiles.end(), 0);
    std::map<std::uint32_t, int> blocks;
    do {
        std::array<std::uint8_t, max_pattern_tiles> by_kind{};
        std::array<int, 2> next{0, first_of_last};
        std::uint32_t kinds = 0;
        for (const std::uint8_t tile : tiles) {
            const int kind = tile < first_of_last ? 0 : 1;
            kinds = kinds * 2 + kind;
            by_kind[next[kind]++] = tile;
        }
        const auto sorted = std::span(by_kind).first(tile_count);
        const int block = blocks.try_emplace(kinds, blocks.size()).first->second;
        const int word = block * block_words_ + order_rank(sorted.first(first_of_last));
        const int place = word * bits_ + order_rank(sorted.subspan(first_of_last));
        orders_[place] = places_.size();
        places_.push_back(place);
    } while (std::next_permutation(tiles.begin(), tiles.end()));

    Jump::for_each_span([&](int first, int passed) {
        if (first < max_pattern_tiles - tile_count) return;
        const std::uint32_t span = Jump::span_of(first, passed);
        for (const std::uint32_t forward : {0, 1}) plans_[span][forward] = plan({span, forward});
    });
}

RowLayout::Plan RowLayout::plan(Jump jump) {
    const auto source = [&](int word, int bit) {
        return places_[OrderTransitions::get().after(order(word, bit), jump)];
    };
    Plan links;
    for (int own = 0; own < words_; own += block_words_) {
        Link link{own, source(own, 0) / bits_ / block_words_ * block_words_, {}, nullptr};
        Sources bit_sources{};
        for (int word = 0; word < block_words_; ++word) link.words[word] = source(own + word, 0) / bits_ - link.other;
        for (int bit = 0; bit < bits_; ++bit) bit_sources[bit] = source(own, bit) % bits_;
        if (!std::ranges::is_sorted(std::span(bit_sources).first(bits_))) link.bits = shuffle_for(bit_sources);
        const bool same_words = std::ranges::is_sorted(std::span(link.words).first(block_words_));
        (link.bits != nullptr ? links.by_bit : same_words ? links.plain : links.by_word).push_back(link);
    }
    return links;
}

const RowLayout::Shuffle* RowLayout::shuffle_for(const Sources& sources) {
    const auto [known, added] = shuffles_.try_emplace(sources);
    for (int bit = 0; added && bit < bits_; ++bit)
        for (OrderWord byte = 0; byte < 256; ++byte)
            known->second[sources[bit] / 8][byte] |= (byte >> sources[bit] % 8 & 1U) << bit;
    return &known->second;
}

template <int BlockWords>
void RowLayout::follow(const Plan& plan, OrderWord* __restrict row, const OrderWord* __restrict neighbour,
                       const OrderWord* upcoming) {
    const auto merge_block = [&](const Link& link, const auto& source) {
        OrderWord* const own = row + link.own;
        const OrderWord* const other = neighbour + link.other;
        for (int word = 0; word < BlockWords; word += 12) prefetch(upcoming + link.own + word);
        std::array<OrderWord, BlockWords> block;
#pragma GCC unroll 24
        for (int word = 0; word < BlockWords; ++word) block[word] = source(other, word);
        for (int word = 0; word < BlockWords; ++word) own[word] |= block[word];
    };
    for (const Link& link : plan.plain) merge_block(link, [](const OrderWord* other, int word) { return other[word]; });
    for (const Link& link : plan.by_word)
        merge_block(link, [&](const OrderWord* other, int word) { return other[link.words[word]]; });
    for (const Link& link : plan.by_bit)
        merge_block(link, [&shuffle = *link.bits](const OrderWord* other, int word) {
            return shuffle[0][other[word] & 0xFFU] | shuffle[1][other[word] >> 8U & 0xFFU] |
                   shuffle[2][other[word] >> 16U];
        });
}

void RowLayout::merge(OrderWord* row, const OrderWord* neighbour, Jump jump, const OrderWord* upcoming) const {
    const Plan& links = plans_[jump.span][jump.forward];
    switch (block_words_) {
        case 1: return follow<1>(links, row, neighbour, upcoming);
        case 2: return follow<2>(links, row, neighbour, upcoming);
        case 6: return follow<6>(links, row, neighbour, upcoming);
        default: return follow<word_orders>(links, row, neighbour, upcoming);
    }
}

}  // namespace fifteen::optimal
