#include "features/speed/split_timer.hpp"

#include "support/boards.hpp"

namespace fifteen::speed {
namespace {

/// A move every tenth of a second.
SplitTimer timed_solve(Board board, MethodChoice played, MethodChoice likely) {
    SplitTimer timer(board, likely);
    Duration at{};
    for (const Tile tile : method::Method::of(played, board.size())->solve(board).path) {
        board.slide(tile);
        timer.add(board, at);
        at += Duration{100};
    }
    return timer;
}

}  // namespace

TEST_CASE("splits hold each stage's moves and time") {
    Random random(Seed{1});
    const Board start = random_board(classic_size, random);
    const method::Solution solution = method::Method::of({MethodId::Single})->solve(start);
    const auto splits = timed_solve(start, {MethodId::Single}, {MethodId::Single}).splits();
    REQUIRE(splits.size() == solution.stage_moves.size());
    for (std::size_t i = 0; i < splits.size(); ++i) {
        CHECK(splits[i].state == SplitState::Done);
        CHECK(splits[i].moves == solution.stage_moves[i]);
        CHECK(splits[i].time == Duration{100} * (solution.stage_moves[i] - (i == 0 ? 1 : 0)));
    }
}

TEST_CASE("splits follow the order that was really played") {
    Random random(Seed{2});
    const Board start = random_board({5, 5}, random);
    for (const MethodId id : {MethodId::Single, MethodId::Fringe})
        for (const Order order : order_names.values())
            CHECK(timed_solve(start, {id, order}, {MethodId::Fringe}).method() == MethodChoice{id, order});
}

TEST_CASE("a big board is split line by line") {
    Random random(Seed{3});
    const auto splits = SplitTimer(random_board({5, 5}, random), {MethodId::Single}).splits();
    REQUIRE(splits.size() == 6);
    CHECK(splits[0].group.tiles == test::tiles({1, 2, 3, 4, 5}));
    CHECK(splits[0].state == SplitState::Current);
    CHECK(splits[1].state == SplitState::Ahead);
    CHECK(splits[3].group.tiles == test::tiles({16, 21}));
}

}  // namespace fifteen::speed
