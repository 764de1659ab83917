#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "engine/optimal/general_search.hpp"

/// The inner loop of the 4×4 search, in two forms that give the same nodes in the same order.
///
/// A search waits for memory at every node. So a kernel takes many nodes at once, asks for the table entries of all
/// their children, and only then reads them, without a branch that depends on what it finds.
namespace fifteen::optimal {

/// The words of a node. A view is the board or its mirror image; where a word holds both, the mirror's is the high
/// half.
namespace field {
enum Index {
    /// The cells that the top pattern's tiles occupy. The others but the blank hold the bottom pattern's.
    TopCells,
    /// For one view, the top pattern's order, and above it the bottom pattern's.
    PlainOrders,
    MirrorOrders,
    /// A byte for each pattern of each view.
    Distances,
    /// The move filter's state, and in the highest byte the number of moves made.
    Progress,
    /// The first 16 moves and the next 16, two bits each.
    EarlyMoves,
    LaterMoves,
    Count
};
}  // namespace field

using Node = std::array<std::uint32_t, field::Count>;

inline constexpr int depth_shift = 24;
inline constexpr int remembered_moves = 32;

/// Children are made for this many nodes at a time, direction by direction.
inline constexpr int block_nodes = 32;
inline constexpr int max_batch = 2 * block_nodes;

/// Each view's estimate, in its half of the word.
template <class Word>
constexpr void add_patterns(Word& distances) {
    distances = (distances & 0x00FF00FFU) + (distances >> 8U & 0x00FF00FFU);
}

/// Nodes field by field, so that a vector holds one field of many.
struct NodeList {
    static constexpr std::uint32_t capacity = 1U << 17U;
    /// Room for a kernel to write a batch before the size is checked. The odd size also keeps the fields out of each
    /// other's cache sets.
    static constexpr std::uint32_t spare = 4 * max_batch + 48;

    std::array<std::array<std::uint32_t, capacity + spare>, field::Count> fields;
    std::uint32_t size;
};

/// The large tables as a kernel reads them.
struct KernelTables {
    explicit KernelTables(const TableSet& tables);

    const Grid* grid;
    const OrderTransitions* transitions = &OrderTransitions::get();
    MoveFilter filter;
    /// The top table. All entries are counted from here.
    const std::byte* bits;
    /// By pattern: the top one, then the bottom one.
    std::array<std::uint32_t, 2> row_bits;
    /// By view.
    std::array<std::uint32_t, 2> first_bottom_entry;
};

struct Expansion {
    std::uint32_t children = 0;
    /// The first child that is the goal.
    std::optional<Node> goal;
};

/// Replaces the last `count` nodes of `open` by those of their children that may lie on a path within `bound`, and
/// adds the other children to `cut` if there is one.
using Expand = Expansion(const KernelTables& tables, int bound, int count, NodeList& open, NodeList* cut);

Expand expand_portable;
/// Nothing unless this build and this processor have it.
[[nodiscard]] Expand* avx2_kernel();

}  // namespace fifteen::optimal
