#include <thread>

#include "engine/method/sample_methods.hpp"

namespace fifteen::method {
namespace {

Target whole_board(Size size) {
    Target target{size, {}, {}};
    for (int n = 1; n < size.cells(); ++n) target.placements.push_back({to_tile(n), to_cell(n - 1)});
    return target;
}

}  // namespace

TEST_CASE("a table of all tiles finds the known farthest boards") {
    for (const auto& [size, states, farthest] :
         {std::tuple(Size{2, 2}, 12, 6), {Size{3, 2}, 360, 21}, {Size{4, 2}, 20'160, 36}, {Size{3, 3}, 181'440, 31}}) {
        const auto table = *DistanceTable::of(whole_board(size));
        int reached = 0;
        int worst = 0;
        for (int n = 0; n < table->cases().count(); ++n) {
            const auto distance = table->distance(table->cases().at(n));
            reached += distance ? 1 : 0;
            worst = std::max(worst, distance.value_or(0));
        }
        CHECK(reached == states);
        CHECK(worst == farthest);
    }
}

TEST_CASE("the blank walks round a locked tile") {
    const Board board = test::board("1 2 3/4 5 6/7 0 8");
    const auto table = *DistanceTable::of({board.size(), {{Tile::Blank, Cell{1}}}, {Cell{4}}});
    CHECK(table->distance(board) == 4);
    CHECK(table->best_moves(board) == test::tiles({8, 7}));
    CHECK(table->path(board) == test::tiles({8, 6, 3, 2}));
}

TEST_CASE("a goal that locked cells cut off has no distance and no path") {
    const Board board = test::board("1 2 3/4 5 6/7 8 0");
    const auto table = *DistanceTable::of({board.size(), {{Tile::Blank, Cell{0}}}, {Cell{1}, Cell{3}}});
    CHECK_FALSE(table->distance(board));
    CHECK_FALSE(table->path(board));
    CHECK(table->best_moves(board).empty());
}

TEST_CASE("a placement on a locked cell is taken as met") {
    const Board board = test::board("1 0 2/4 5 3/7 8 6");
    const auto table = *DistanceTable::of({board.size(), {{Tile{1}, Cell{0}}, {Tile{2}, Cell{1}}}, {Cell{0}}});
    CHECK(table->path(board) == test::tiles({2}));
}

TEST_CASE("a target of too many tiles is refused") {
    const auto table = DistanceTable::of(whole_board(classic_size));
    REQUIRE_FALSE(table);
    CHECK(table.error().entries == 20'922'789'888'000.0);
}

TEST_CASE("threads that ask for one table at once all get the same one") {
    const Target target{{6, 5}, {{Tile{7}, Cell{3}}, {Tile{2}, Cell{9}}}, {Cell{0}}};
    std::array<const DistanceTable*, 4> tables{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(tables.size());
        for (auto& table : tables) threads.emplace_back([&target, &table] { table = *DistanceTable::of(target); });
    }
    REQUIRE(tables[0] != nullptr);
    for (const auto& table : tables) CHECK(table == tables[0]);
}

}  // namespace fifteen::method
