#include "engine/coach/deal.hpp"

#include <set>

#include "engine/method/table.hpp"
#include "puzzle/goal.hpp"
#include "support/boards.hpp"

namespace fifteen::coach {

// The boards come from a separate program. If one changes, so do the deals that players have shared by seed.
TEST_CASE("a seed gives the same deal in every release") {
    CHECK(deal(Level::Easy, Seed{1}) == test::board("6 2 10 4/1 5 3 7/9 14 11 8/13 0 15 12"));
    CHECK(deal(Level::Expert, Seed{UINT64_MAX}) == test::board("7 2 13 8/5 6 11 3/1 14 4 12/10 0 15 9"));
    CHECK(deal(Level::Master, Seed{1}) == test::board("3 12 11 7/8 14 15 2/13 6 0 10/4 9 5 1"));
    CHECK(deal(Level::Easy, Seed{7}, {3, 3}) == test::board("0 1 2/8 7 3/4 6 5"));
    CHECK(nth_seed(Seed{1}, 0) == Seed{1});
    CHECK(nth_seed(Seed{1}, 5) == Seed{4'190'081'094'612'046});
}

TEST_CASE("the daily deal follows from the date alone") {
    const Date day = std::chrono::year{2025} / 1 / 31;
    CHECK(daily_seed(day) == Seed{20'250'131});
    CHECK(deal(daily_level, daily_seed(day)) == test::board("1 15 2 4/3 6 10 12/5 9 7 8/13 14 11 0"));
}

TEST_CASE("the series of neighbouring seeds share no deal") {
    std::set<Board> boards;
    for (const Seed series : {Seed{1}, Seed{2}, Seed{3}})
        for (int n = 0; n < 300; ++n) boards.insert(deal(Level::Master, nth_seed(series, n)));
    CHECK(boards.size() == 900);
}

TEST_CASE("the limit is the shortest length times the level's factor, rounded up") {
    CHECK(move_limit(Level::Easy, 22) == 44);
    CHECK(move_limit(Level::Hard, 36) == 54);
    CHECK(move_limit(Level::Hard, 35) == 53);
    CHECK(move_limit(Level::Expert, 50) == 63);
    CHECK(move_limit(Level::Master, 52) == 65);
    CHECK(move_limit(Level::Master, 53) == 67);
}

TEST_CASE("a deal under 8 moves from solved is dealt again, and 2×2 keeps to its farthest boards") {
    for (const auto& [size, least] : {std::pair(Size{3, 2}, 8), {Size{3, 3}, 8}, {Size{2, 2}, 4}}) {
        method::Target solved{size, {}, {}};
        for (int n = 1; n < size.cells(); ++n) solved.placements.push_back({to_tile(n), to_cell(n - 1)});
        const auto table = *method::DistanceTable::of(solved);
        int nearest = 100;
        for (const Level level : level_names.values())
            for (int n = 0; n < 500; ++n)
                nearest = std::min(nearest, table->distance(deal(level, nth_seed(Seed{1}, n), size)).value_or(-1));
        CHECK(nearest == least);
    }
}

TEST_CASE("every level deals varied solvable boards on every size") {
    for (int width = min_side; width <= max_side; ++width) {
        for (int height = min_side; height <= max_side; ++height) {
            for (const Level level : level_names.values()) {
                std::set<Board> boards;
                for (int n = 0; n < 10; ++n) boards.insert(deal(level, nth_seed(Seed{1}, n), {width, height}));
                CHECK(boards.size() > 1);
                for (const Board& board : boards) CHECK((solvable(board) && !board.solved()));
            }
        }
    }
}

}  // namespace fifteen::coach
