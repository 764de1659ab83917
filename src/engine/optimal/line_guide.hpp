#pragma once

#include <vector>

#include "engine/optimal/beam.hpp"
#include "puzzle/random.hpp"

namespace fifteen::optimal {

enum class FirstLine { Row, Column };

/// Leads a beam to finish the top row or the left column, on any size, and to bring the other tiles nearer on the way.
/// The blank's home is the last cell.
///
/// The score has two parts, each a sum over tiles and over pairs that belong side by side: the line's, and the rest.
/// The rest counts for less with every move, so that the line is finished in the end.
class LineGuide {
public:
    struct Node {
        /// Of the line's tiles.
        std::uint64_t key;
        int line;
        int rest;
        /// A bit for each tile of the line that is not home.
        std::uint16_t unplaced;
        std::uint8_t blank;
        std::uint8_t ways;
        std::array<std::uint8_t, max_cells> homes;
        /// By home.
        std::array<std::uint8_t, max_cells> spots;
    };
    struct Step {
        int from;
        int line;
        int rest;
    };

    /// Searches with other seeds break near ties in other ways.
    LineGuide(Size size, FirstLine line, Seed seed);

    [[nodiscard]] Node start(const Problem& problem) const;
    [[nodiscard]] Problem problem(const Node& node) const { return {size_, node.blank, node.homes}; }
    [[nodiscard]] int score(const Node& node) const {
        return total(node.line + walk(node, node.unplaced, spots_[node.blank]), node.rest);
    }
    [[nodiscard]] static bool done(const Node& node) { return node.unplaced == 0; }
    [[nodiscard]] static unsigned ways(const Node& node) { return node.ways; }
    void deepen(int moves, std::size_t width);

    [[nodiscard]] Step begin(const Node& node, unsigned way) const { return {node.blank + offsets_[way], 0, 0}; }

    [[nodiscard]] Rating rate(const Node& node, Step& step) const {
        const int home = node.homes[step.from];
        const TileFacts& tile = tiles_[home];
        const Placing& before = placing(home, step.from);
        const Placing& after = placing(home, node.blank);
        step.line = node.line + after.line - before.line;
        step.rest = node.rest + after.rest - before.rest;
        for (const Link& link : tile.links) {
            const auto& costs = pair_costs_[link.kind];
            const int other = node.spots[link.home] + no_gap;
            const int change = costs[other - spots_[node.blank]] - costs[other - spots_[step.from]];
            step.line += change * link.in_line;
            step.rest += change * (1 - link.in_line);
        }
        // A tile of the line that has just moved lies beside the blank.
        const bool at_hand = tile.bit != 0 && home != node.blank;
        const int to_walk = walk(node, at_hand ? 0 : node.unplaced & ~tile.bit, spots_[step.from]);
        const std::uint64_t key = node.key ^ before.key ^ after.key ^ placing(size_.cells() - 1, step.from).key;
        return {key + (step.rest & rest_in_key_) * spread, total(step.line + to_walk, step.rest), step.rest};
    }

    void apply(Node& node, unsigned way, const Step& step) const {
        const int home = node.homes[step.from];
        const unsigned bit = tiles_[home].bit;
        node.key ^= placing(home, step.from).key ^ placing(home, node.blank).key;
        node.line = step.line;
        node.rest = step.rest;
        node.unplaced = (node.unplaced & ~bit) | (home == node.blank ? 0 : bit);
        node.spots[home] = spots_[node.blank];
        std::swap(node.homes[node.blank], node.homes[step.from]);
        node.blank = step.from;
        node.ways = ways_[step.from] & ~(8U >> way);
    }

private:
    /// A spot is a row times this, plus a column, so that the difference of two tells their rows and columns apart.
    static constexpr int spot_row = 2 * max_side;
    static constexpr int no_gap = spot_row * max_side - max_side;
    static constexpr int weight_bits = 10;
    static constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
    /// By the gap between two spots.
    using GapCosts = std::array<std::int16_t, std::size_t{2} * no_gap>;

    /// A tile in a cell.
    struct Placing {
        /// Zero but for the line's tiles and the blank.
        std::uint64_t key = 0;
        int line = 0;
        int rest = 0;
    };
    /// To the tile that belongs beside this one.
    struct Link {
        std::uint8_t home = 0;
        /// Its place in `pair_costs_`, of which the first is all zeros.
        std::uint8_t kind = 0;
        std::uint8_t in_line = 0;
    };
    struct TileFacts {
        std::array<Link, 4> links{};
        /// Its bit in `unplaced`, if it is of the line.
        unsigned bit = 0;
    };

    [[nodiscard]] const Placing& placing(int home, int cell) const { return placings_[home * size_.cells() + cell]; }
    [[nodiscard]] int total(int line, int rest) const { return line + (rest * rest_weight_ >> weight_bits); }
    /// The cost of the blank's way to the nearest of these tiles.
    [[nodiscard]] int walk(const Node& node, unsigned tiles, int blank_spot) const {
        int least = tiles == 0 ? 0 : std::numeric_limits<int>::max();
        for (; tiles != 0; tiles &= tiles - 1)
            least = std::min<int>(
                least, walk_costs_[node.spots[std::countr_zero(tiles) * line_stride_] + no_gap - blank_spot]);
        return least;
    }
    void cost_tiles(FirstLine line, Seed seed);
    void cost_gaps();

    Size size_;
    int line_stride_;
    /// Boards with the line's tiles and the blank in the same cells count as one, which keeps a beam varied, unless
    /// they differ in these bits of `rest`.
    unsigned rest_in_key_ = 0;
    int rest_weight_ = 1 << weight_bits;
    std::array<int, 4> offsets_;
    std::array<std::uint8_t, max_cells> spots_{};
    std::array<std::uint8_t, max_cells> ways_{};
    std::array<TileFacts, max_cells> tiles_{};
    std::vector<Placing> placings_;
    /// None; then for each way to the other tile, off the line; then the same in it.
    std::array<GapCosts, 9> pair_costs_{};
    GapCosts walk_costs_{};
};

}  // namespace fifteen::optimal
