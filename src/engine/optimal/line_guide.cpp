// The weights were tuned together, by stochastic approximation, on uniform boards from 6×6 to 8×8.

#include "engine/optimal/line_guide.hpp"

#include <cstdlib>

namespace fifteen::optimal {
namespace {

/// A cell, or the gap between two, measured along the line and away from it.
struct LinePlace {
    int along = 0;
    int away = 0;
};

/// Squares make far tiles come in first. A tile rides along the line almost for free, unless it belongs at an end.
int line_tile_cost(LinePlace gap, bool at_end) {
    return 15 * gap.along * gap.along + 17 * gap.away * gap.away + 7 * gap.along + 48 * gap.away +
           (at_end ? 17 * (gap.along + gap.away) : 0);
}

/// The tiles of the next two lines count for more, and so does any tile that sits in this one.
int other_tile_cost(LinePlace gap, LinePlace home, LinePlace cell) {
    const int weight = 13 + (home.along == 0 ? 11 : 0) + (home.away == 1 ? 7 : 0);
    return weight * (gap.along * gap.along + gap.away * gap.away) + (cell.away == 0 ? 36 : 0);
}

/// `ahead` is 1 and `aside` 0 for a pair that lies as it belongs.
int pair_cost(int ahead, int aside, bool in_line) {
    const bool reversed = ahead < 0;
    const bool head_on = reversed && aside == 0;
    if (!in_line) return (reversed ? 20 : 0) + (head_on ? 8 : 0);
    return (reversed ? 46 : 0) + (head_on ? 80 : 0) + 24 * (std::abs(ahead) + aside - 1);
}

constexpr int walk_step_cost = 45;

}  // namespace

LineGuide::LineGuide(Size size, FirstLine line, Seed seed)
    : size_(size),
      line_stride_(line == FirstLine::Row ? 1 : size.width),
      offsets_{-size.width, -1, 1, size.width},
      placings_(static_cast<std::size_t>(size.cells()) * size.cells()) {
    cost_tiles(line, seed);
    cost_gaps();
    const int blank_home = size.cells() - 1;
    for (int cell = 0; cell < size.cells(); ++cell) {
        spots_[cell] = cell / size.width * spot_row + cell % size.width;
        for (int way = 0; way < 4; ++way) {
            const auto next = size.step(to_cell(cell), directions[way]);
            if (next) ways_[cell] |= 1U << way;
            if (!next || cell == blank_home || index(*next) == blank_home) continue;
            Link& link = tiles_[cell].links[way];
            link.home = index(*next);
            link.in_line = tiles_[cell].bit != 0 && tiles_[link.home].bit != 0 ? 1 : 0;
            link.kind = 1 + way + 4 * link.in_line;
        }
    }
}

void LineGuide::cost_tiles(FirstLine line, Seed seed) {
    const int cells = size_.cells();
    const int length = line == FirstLine::Row ? size_.width : size_.height;
    std::array<LinePlace, max_cells> places{};
    for (int cell = 0; cell < cells; ++cell) {
        places[cell] = {cell % size_.width, cell / size_.width};
        if (line == FirstLine::Column) std::swap(places[cell].along, places[cell].away);
    }
    Random random(seed);
    for (int home = 0; home < cells; ++home) {
        const LinePlace own = places[home];
        if (own.away == 0) tiles_[home].bit = 1U << own.along;
        for (int cell = 0; cell < cells; ++cell) {
            const LinePlace gap{std::abs(places[cell].along - own.along), std::abs(places[cell].away - own.away)};
            const std::uint64_t key = random.next();
            const int noise = static_cast<int>(key % 2);
            Placing& entry = placings_[home * cells + cell];
            if (home == cells - 1)
                entry = {key};
            else if (own.away == 0)
                entry = {key, line_tile_cost(gap, own.along == 0 || own.along == length - 1) + noise};
            else
                entry.rest = other_tile_cost(gap, own, places[cell]) + noise;
        }
    }
}

void LineGuide::cost_gaps() {
    for (int rows = 1 - max_side; rows < max_side; ++rows)
        for (int columns = 1 - max_side; columns < max_side; ++columns) {
            const int gap = no_gap + rows * spot_row + columns;
            const std::array ahead{-rows, -columns, columns, rows};
            const int steps = std::abs(rows) + std::abs(columns);
            walk_costs_[gap] = static_cast<std::int16_t>(walk_step_cost * (steps - 1));
            for (int kind = 0; kind < 8; ++kind)
                pair_costs_[1 + kind][gap] =
                    static_cast<std::int16_t>(pair_cost(ahead[kind % 4], steps - std::abs(ahead[kind % 4]), kind >= 4));
        }
}

LineGuide::Node LineGuide::start(const Problem& problem) const {
    Node node{};
    node.homes = problem.homes;
    node.blank = problem.blank;
    node.ways = ways_[node.blank];
    for (int cell = 0; cell < size_.cells(); ++cell) node.spots[node.homes[cell]] = spots_[cell];
    for (int cell = 0; cell < size_.cells(); ++cell) {
        if (cell == node.blank) continue;
        const int home = node.homes[cell];
        node.key ^= placing(home, cell).key;
        node.line += placing(home, cell).line;
        node.rest += placing(home, cell).rest;
        if (home != cell) node.unplaced |= tiles_[home].bit;
        // Each pair counts once: from the tile that belongs above or to the left.
        for (const Link& link : std::span(tiles_[home].links).last(2))
            (link.in_line != 0 ? node.line : node.rest) +=
                pair_costs_[link.kind][node.spots[link.home] + no_gap - spots_[cell]];
    }
    return node;
}

void LineGuide::deepen(int moves, std::size_t width) {
    const int half_at = 4 * size_.cells();
    // A line that takes this long has stalled, and needs the whole beam to itself.
    const bool stalled = moves > half_at + 20;
    rest_weight_ = stalled ? 0 : (half_at << weight_bits) / (half_at + moves);
    // A wide beam has room for many boards with each placing of the line, and the more so on a small board.
    rest_in_key_ = stalled ? 0 : std::bit_floor(width / half_at + 1) - 1;
}

}  // namespace fifteen::optimal
