#include <deque>
#include <map>
#include <numeric>
#include <utility>

#include "engine/optimal/move_filter.hpp"
#include "engine/optimal/pattern_table.hpp"
#include "engine/optimal/searching.hpp"

namespace fifteen::test {
namespace {

/// A board with the pattern's tiles as their homes, the blank as '_' and any other tile as '.'.
using Picture = std::string;

/// Moves of the other tiles are free.
std::map<Picture, int> pattern_distances(Size size, optimal::PatternTiles pattern) {
    Picture goal(size.cells(), '.');
    for (int cell = 0; cell < size.cells(); ++cell)
        if ((pattern.homes >> cell & 1U) != 0) goal[cell] = static_cast<char>(cell);
    goal[pattern.blank_home] = '_';
    std::map<Picture, int> distances;
    for (std::deque<std::pair<Picture, int>> queue{{goal, 0}}; !queue.empty();) {
        const auto [picture, distance] = queue.front();
        queue.pop_front();
        if (!distances.emplace(picture, distance).second) continue;
        const int blank = static_cast<int>(picture.find('_'));
        for (const Direction direction : directions) {
            const auto from = size.step(to_cell(blank), direction);
            if (!from) continue;
            Picture next = picture;
            std::swap(next[blank], next[index(*from)]);
            if (next[blank] == '.')
                queue.emplace_front(next, distance);
            else
                queue.emplace_back(next, distance + 1);
        }
    }
    return distances;
}

}  // namespace

TEST_CASE("a jump takes every order of eight tiles to the right rank") {
    std::array<std::uint8_t, 8> order{};
    std::iota(order.begin(), order.end(), 0);
    std::uint32_t rank = 0;
    int wrong = 0;
    do {
        optimal::Jump::for_each_span([&](int first, int passed) {
            auto jumped = order;
            std::rotate(jumped.begin() + first, jumped.begin() + first + 1, jumped.begin() + first + passed + 1);
            const std::uint32_t span = optimal::Jump::span_of(first, passed);
            const std::uint32_t there = optimal::OrderTransitions::get().after(rank, {span, 1});
            const std::uint32_t back = optimal::OrderTransitions::get().after(there, {span, 0});
            wrong += there != optimal::order_rank(jumped) || back != rank ? 1 : 0;
        });
        wrong += optimal::order_rank(order) != rank++ ? 1 : 0;
    } while (std::next_permutation(order.begin(), order.end()));
    CHECK(wrong == 0);
}

TEST_CASE("a pattern table holds the distance of every state") {
    for (const auto& [size, pattern] : {std::pair{Size{4, 4}, optimal::PatternTiles{0b1101, 10}},
                                        std::pair{Size{3, 3}, optimal::PatternTiles{0b1011011, 8}},
                                        std::pair{Size{2, 4}, optimal::PatternTiles{0b111111, 7}}}) {
        const optimal::Grid grid(size);
        std::vector<std::byte> bits(optimal::PatternTable::size_in_bytes(grid, pattern));
        REQUIRE(optimal::build_table(grid, pattern, bits, {.threads = 3}));
        const optimal::PatternTable table(grid, pattern, bits.data());
        int wrong = 0;
        for (const auto& [picture, distance] : pattern_distances(size, pattern)) {
            optimal::Problem problem{size, static_cast<int>(picture.find('_'))};
            for (int cell = 0; cell < size.cells(); ++cell)
                problem.homes[cell] = picture[cell] < size.cells() ? picture[cell] : pattern.blank_home;
            wrong +=
                optimal::locate(std::array{optimal::TableLookup{&table, &problem}})[0].distance != distance ? 1 : 0;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("every zone of 5×5 has a number of its own") {
    const optimal::FiveGrid grid;
    std::vector<int> uses(grid.zone_count(optimal::FiveGrid::pattern_tiles));
    int split_regions = 0;
    grid.for_each_set(optimal::FiveGrid::pattern_tiles, [&](optimal::CellSet occupied) {
        for (optimal::CellSet left = grid.all() & ~occupied; left != 0;) {
            optimal::CellSet cells = grid.region(occupied, std::countr_zero(left));
            const std::uint32_t zone = grid.zone(occupied, std::countr_zero(left));
            ++uses.at(zone);
            for (left &= ~cells; cells != 0; cells &= cells - 1)
                split_regions += grid.zone(occupied, std::countr_zero(cells)) != zone ? 1 : 0;
        }
        return true;
    });
    CHECK(split_regions == 0);
    CHECK(std::ranges::count(uses, 1) == std::ssize(uses));
}

TEST_CASE("up to its depth the move filter lets exactly one run reach each board, and beyond it at least one") {
    constexpr int depth = 10;
    const auto words = optimal::MoveFilter::build(classic_size, depth);
    const optimal::MoveFilter filter(words);
    const auto known = boards_around(Board(), depth + 4);
    std::vector<std::pair<Board, optimal::MoveFilter::State>> runs{{Board(), filter.start(15)}};
    for (int length = 1; length <= depth + 4; ++length) {
        std::unordered_map<Board, int, BoardHash> reached;
        for (const auto& [before, state] : std::exchange(runs, {}))
            for (int way = 0; way < 4; ++way)
                if (const auto next = filter.after(state, way); next != 0) {
                    runs.emplace_back(before.after(before.tile_moving(opposite(directions[way])).value()), next);
                    ++reached[runs.back().first];
                }
        CHECK(std::ranges::all_of(
            known, [&](const Known& one) { return one.distance != length || reached.contains(one.board); }));
        if (length <= depth) CHECK(std::ssize(runs) == std::ranges::count(known, length, &Known::distance));
    }
}

}  // namespace fifteen::test
