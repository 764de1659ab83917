#pragma once

#include "engine/optimal/beam.hpp"
#include "engine/optimal/five_tables.hpp"
#include "puzzle/random.hpp"

namespace fifteen::optimal {

/// Leads a beam to the goal of 5×5, or of a board that fits in its bottom right corner. The score is the tables' sum
/// over the board and its mirror, and a term that brings far tiles in first: they cost more than the tables know.
class FiveGuide {
public:
    static constexpr int cells = five_size.cells();
    static constexpr int views = 2;

    struct Node {
        std::uint64_t key;
        /// Each pattern's cells, above its distance; those of the mirror come second.
        std::array<std::uint32_t, std::size_t{views} * FiveTables::patterns> sets;
        std::array<std::uint16_t, std::size_t{views} * FiveTables::patterns> orders;
        std::array<std::uint8_t, cells> homes;
        std::uint8_t blank;
        std::uint8_t ways;
        /// The sum of all the distances.
        std::int16_t distance;
        std::int16_t score;
    };
    /// Of its two views, the first is the one in which the tile slides sideways, and so keeps its order.
    struct Step {
        /// Until it is rated, the entries of the tables; then the new distances.
        std::array<std::uint32_t, views> values;
        std::uint16_t order;
        std::array<std::uint8_t, views> patterns;
        std::uint8_t from;
        std::uint8_t home;
        std::int16_t gain;
    };

    /// Searches with other seeds break near ties in other ways.
    FiveGuide(const FiveTables& tables, Size size, Seed seed);

    [[nodiscard]] Node start(const Problem& problem) const;
    /// On the whole 5×5.
    [[nodiscard]] static Problem problem(const Node& node);
    [[nodiscard]] static int score(const Node& node) { return node.score; }
    [[nodiscard]] static bool done(const Node& node) { return node.distance == 0; }
    [[nodiscard]] static unsigned ways(const Node& node) { return node.ways; }
    static void deepen(int /*moves*/, std::size_t /*width*/) {}

    [[nodiscard]] Step begin(const Node& node, unsigned way) const {
        const Slide& slide = slides_[node.blank][way];
        const std::uint8_t home = node.homes[slide.cell];
        const std::uint8_t level = patterns_[slide.sideways_view][home];
        const std::uint8_t upright = patterns_[1 - slide.sideways_view][home];
        const PatternState along{(node.sets[level] >> distance_bits) ^ slide.changes[0], node.orders[level]};
        const PatternState across = table(upright).moved({node.sets[upright] >> distance_bits, node.orders[upright]},
                                                         slide.from[1], slide.upright_to);
        const std::array entries{table(level).entry(along, slide.from[0]), table(upright).entry(across, slide.from[1])};
        prefetch(table(level).bits() + entries[0] / 8);
        prefetch(table(upright).bits() + entries[1] / 8);
        return {entries, static_cast<std::uint16_t>(across.order), {level, upright}, slide.cell, home, 0};
    }

    [[nodiscard]] Rating rate(const Node& node, Step& step) const {
        int gain = costs_[step.home][step.from] - costs_[step.home][node.blank];
        for (int view = 0; view < views; ++view) {
            const int before = distance_in(node.sets[step.patterns[view]]);
            const int after = FiveTable::next_distance(before, table(step.patterns[view]).bit(step.values[view]));
            step.values[view] = after;
            gain += (before - after) * table_weight;
        }
        step.gain = static_cast<std::int16_t>(gain);
        return {key_after(node, step), node.score - gain};
    }

    void apply(Node& node, unsigned way, const Step& step) const {
        const Slide& slide = slides_[node.blank][way];
        for (int view = 0; view < views; ++view) {
            std::uint32_t& set = node.sets[step.patterns[view]];
            node.distance = static_cast<std::int16_t>(node.distance + step.values[view] - distance_in(set));
            set = ((set >> distance_bits) ^ slide.changes[view]) << distance_bits | step.values[view];
        }
        node.orders[step.patterns[1]] = step.order;
        node.key = key_after(node, step);
        node.score = static_cast<std::int16_t>(node.score - step.gain);
        node.homes[node.blank] = step.home;
        node.homes[step.from] = FiveTables::blank_home;
        node.blank = step.from;
        node.ways = ways_[step.from] & ~(8U >> way);
    }

private:
    static constexpr int distance_bits = 7;
    static constexpr int table_weight = 32;

    /// What a move of the blank is in the two views of a `Step`.
    struct Slide {
        std::array<CellSet, views> changes;
        std::array<std::uint8_t, views> from;
        std::uint8_t upright_to;
        std::uint8_t sideways_view;
        std::uint8_t cell;
    };

    static constexpr int distance_in(std::uint32_t set) { return static_cast<int>(set & cells_before(distance_bits)); }
    [[nodiscard]] const FiveTable& table(int pattern) const {
        return tables_[pattern % unsigned{FiveTables::patterns}];
    }
    [[nodiscard]] std::uint64_t key_after(const Node& node, const Step& step) const {
        return node.key ^ keys_[step.home][step.from] ^ keys_[step.home][node.blank];
    }

    std::span<const FiveTable> tables_;
    std::array<std::array<Slide, 4>, cells> slides_{};
    std::array<std::uint8_t, cells> ways_{};
    /// By view and home: the place in a node's sets.
    std::array<std::array<std::uint8_t, cells>, views> patterns_{};
    /// By home and cell.
    std::array<std::array<std::uint64_t, cells>, cells> keys_{};
    std::array<std::array<std::int16_t, cells>, cells> costs_{};
};

}  // namespace fifteen::optimal
