#include "engine/optimal/five_guide.hpp"

#include <cstdlib>

namespace fifteen::optimal {
namespace {

constexpr std::uint8_t five_mirror(int cell) {
    return cell % five_size.width * five_size.width + cell / five_size.width;
}

/// Tuned on uniform boards, beside 64 for a move that both views of the tables count.
int five_tile_cost(int home, int cell) {
    const int rows = std::abs(home / five_size.width - cell / five_size.width);
    const int columns = std::abs(home % five_size.width - cell % five_size.width);
    if (home == cell || home == FiveTables::blank_home) return 0;
    return 15 * (rows * rows + columns * columns) - 3 * rows * columns - 20 * (rows + columns) - 6;
}

}  // namespace

FiveGuide::FiveGuide(const FiveTables& tables, Size size, Seed seed) : tables_(tables.tables()) {
    Random random(seed);
    for (int home = 0; home < cells; ++home) {
        for (int pattern = 0; pattern < FiveTables::patterns; ++pattern) {
            if ((table(pattern).pattern().homes & only(home)) == 0) continue;
            patterns_[0][home] = pattern;
            patterns_[1][five_mirror(home)] = FiveTables::patterns + pattern;
        }
        for (int cell = 0; cell < cells && home != FiveTables::blank_home; ++cell) {
            keys_[home][cell] = random.next();
            costs_[home][cell] = static_cast<std::int16_t>(five_tile_cost(home, cell) + random.below(4));
        }
    }
    for (int blank = 0; blank < cells; ++blank)
        for (int way = 0; way < 4; ++way) {
            const auto next = five_size.step(to_cell(blank), directions[way]);
            if (!next || five_size.row(*next) < five_size.height - size.height ||
                five_size.column(*next) < five_size.width - size.width)
                continue;
            ways_[blank] |= 1U << way;
            const bool upright = five_size.row(*next) != five_size.row(to_cell(blank));
            const auto in_view = [&](int view, int cell) -> std::uint8_t {
                return (view == 0) == upright ? five_mirror(cell) : cell;
            };
            Slide& slide = slides_[blank][way];
            for (int view = 0; view < views; ++view) {
                slide.from[view] = in_view(view, index(*next));
                slide.changes[view] = only(slide.from[view]) | only(in_view(view, blank));
            }
            slide.upright_to = in_view(1, blank);
            slide.sideways_view = upright ? 1 : 0;
            slide.cell = index(*next);
        }
}

FiveGuide::Node FiveGuide::start(const Problem& problem) const {
    const std::array both{problem.corner(five_size), problem.corner(five_size).transposed()};
    std::array<FiveTable::Lookup, std::size_t{views} * FiveTables::patterns> lookups{};
    for (int i = 0; i < std::ssize(lookups); ++i) lookups[i] = {&table(i), &both[i / FiveTables::patterns]};
    const std::vector<PatternState> states = locate(lookups);

    Node node{};
    int distance = 0;
    int cost = 0;
    for (std::size_t i = 0; i < states.size(); ++i) {
        node.sets[i] = states[i].occupied << distance_bits | states[i].distance;
        node.orders[i] = states[i].order;
        distance += states[i].distance;
    }
    for (int cell = 0; cell < cells; ++cell) {
        node.homes[cell] = both[0].homes[cell];
        node.key ^= keys_[node.homes[cell]][cell];
        cost += costs_[node.homes[cell]][cell];
    }
    node.distance = static_cast<std::int16_t>(distance);
    node.score = static_cast<std::int16_t>(distance * table_weight + cost);
    node.blank = both[0].blank;
    node.ways = ways_[node.blank];
    return node;
}

Problem FiveGuide::problem(const Node& node) {
    Problem whole{five_size, node.blank};
    std::ranges::copy(node.homes, whole.homes.begin());
    return whole;
}

}  // namespace fifteen::optimal
