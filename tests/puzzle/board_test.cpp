#include <algorithm>
#include <set>

#include "puzzle/goal.hpp"
#include "records/game.hpp"
#include "support/boards.hpp"

namespace fifteen::test {

TEST_CASE("the sample solution solves the sample deal") {
    CHECK(sample_deal().after(sample_solution()) == Board());
    CHECK(to_string(sample_deal()) == "1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7");
}

TEST_CASE("only a tile beside the blank slides") {
    Board small = board("1 2 3/0 4 5");
    for (const int tile : {0, 2, 3, 5, 6, 255}) CHECK_FALSE(small.slide(to_tile(tile)));
    CHECK(small.direction_of(Tile{4}) == Direction::Left);
    CHECK(small.direction_of(Tile{1}) == Direction::Down);
    CHECK(small.run_to(Cell{5}) == tiles({4, 5}));
    CHECK(small.run_to(Cell{2}).empty());
    CHECK(small.run_to(small.blank()).empty());
}

TEST_CASE("a board holds each tile once") {
    CHECK_FALSE(Board::from_tiles({2, 2}, tiles({1, 1, 2, 0})));
    CHECK_FALSE(Board::from_tiles({2, 2}, tiles({1, 4, 2, 0})));
    CHECK_FALSE(Board::from_tiles({4, 1}, tiles({1, 3, 2, 0})));
}

TEST_CASE("parity tells exactly the boards that slides reach") {
    for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 3}, Size{4, 2}}) {
        std::set<Board> reached{Board(size)};
        for (std::vector<Board> open{Board(size)}; !open.empty();) {
            const Board from = open.back();
            open.pop_back();
            for (const Tile tile : from.movable())
                if (reached.insert(from.after(tile)).second) open.push_back(from.after(tile));
        }
        const Board first = goal_board(NamedGoal::BlankFirst, size);
        Path filling(first.tiles().begin(), first.tiles().end());
        do {
            const Board any = *Board::from_tiles(size, filling);
            REQUIRE(solvable(any) == reached.contains(any));
        } while (std::ranges::next_permutation(filling).found);
    }
}

TEST_CASE("the 14-15 board reaches the blank-first goal, and one swap mends it") {
    const Board loyd = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    CHECK_FALSE(solvable(loyd));
    CHECK(other_goals(loyd, Board()).front() == NamedGoal::BlankFirst);
    CHECK(mending_swap(loyd, Board()).first == Tile{14});
    CHECK(mending_swap(loyd, Board()).second == Tile{15});
    CHECK(inversions(board("1 2 3 4/5 6 7 9/8 10 14 12/13 11 15 0")) == 6);
}

TEST_CASE("the spiral goal winds clockwise") {
    CHECK(goal_board(NamedGoal::Spiral, {3, 3}) == board("1 2 3/8 0 4/7 6 5"));
    CHECK(goal_board(NamedGoal::Spiral, {4, 4}) == board("1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"));
    CHECK(goal_board(NamedGoal::Spiral, {2, 3}) == board("1 2/0 3/5 4"));
}

TEST_CASE("transposing keeps moves and the goal, on every size") {
    Random random(Seed{1});
    for (int width = min_side; width <= max_side; ++width)
        for (int height = min_side; height <= max_side; ++height) {
            const Size size{width, height};
            const Board any = random_board(size, random);
            const Tile tile = random.pick(any.movable());
            CHECK(solvable(any));
            CHECK(Board(size).transposed().solved());
            CHECK(any.after(tile).transposed() == any.transposed().after(transposed(tile, size)));
        }
}

TEST_CASE("the generator gives SplitMix64's published sequence") {
    Random random(Seed{1234567});
    CHECK(random.next() == 6457827717110365317U);
    CHECK(random.next() == 3203168211198807973U);
}

TEST_CASE("a run of slides is one move in the multi-tile count") {
    CHECK(multi_tile_moves(game_of(Board(), tiles({15, 14, 13, 9, 5, 6}))) == 3);
}

}  // namespace fifteen::test
