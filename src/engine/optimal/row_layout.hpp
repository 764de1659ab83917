#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/optimal/tile_order.hpp"

namespace fifteen::optimal {

using OrderWord = std::uint32_t;

/// Where the table builder keeps a bit for each order of a pattern's tiles, so that a jump moves many bits at once.
///
/// The tiles are of two kinds: the last four, and the others. The places that each kind takes choose a block; the
/// order among the others, a word in it; the order among the last four, a bit in that. A jump takes whole blocks to
/// whole blocks. If the tile passes one of its own kind it also rearranges the words, or else the bits, but never both.
class RowLayout {
public:
    static constexpr int word_tiles = 4;
    static constexpr int word_orders = factorial(word_tiles);

    explicit RowLayout(int tile_count);

    [[nodiscard]] static constexpr int words_for(int tile_count) {
        return tile_count < word_tiles ? 1 : factorial(tile_count) / word_orders;
    }
    [[nodiscard]] int words() const { return words_; }
    /// Those used in each word.
    [[nodiscard]] int bits() const { return bits_; }
    [[nodiscard]] std::uint32_t order(int word, int bit) const { return orders_[word * bits_ + bit]; }

    /// Sets in `row` each order that the jump takes to one set in `neighbour`. Meanwhile fetches `upcoming`, the
    /// row that the caller will read next.
    void merge(OrderWord* row, const OrderWord* neighbour, Jump jump, const OrderWord* upcoming) const;

private:
    /// For each word of a block, or bit of a word, the neighbour's that it takes.
    using Sources = std::array<std::uint8_t, word_orders>;
    /// The same for bits, a byte at a time.
    using Shuffle = std::array<std::array<OrderWord, 256>, 3>;

    /// Blocks, by their first words.
    struct Link {
        int own;
        int other;
        Sources words;
        const Shuffle* bits;
    };
    struct Plan {
        std::vector<Link> plain;
        std::vector<Link> by_word;
        std::vector<Link> by_bit;
    };

    [[nodiscard]] Plan plan(Jump jump);
    [[nodiscard]] const Shuffle* shuffle_for(const Sources& sources);
    template <int BlockWords>
    static void follow(const Plan& plan, OrderWord* __restrict row, const OrderWord* __restrict neighbour,
                       const OrderWord* upcoming);

    int words_;
    int bits_;
    int block_words_;
    /// By word × bits + bit, and the other way round.
    std::vector<std::uint32_t> orders_;
    std::vector<int> places_;
    std::map<Sources, Shuffle> shuffles_;
    std::array<std::array<Plan, 2>, Jump::spans> plans_;
};

}  // namespace fifteen::optimal
