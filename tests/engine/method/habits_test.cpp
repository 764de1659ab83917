#include "engine/method/habits.hpp"

#include <algorithm>

#include "engine/method/free.hpp"
#include "sample_methods.hpp"

namespace fifteen::method {
namespace {

void score_every_path(const DistanceTable& table, const Board& board, const SteerFor& lists,
                      std::vector<double>& scores) {
    const std::vector<Tile> moves = table.best_moves(board);
    if (moves.empty()) scores.push_back(steer_score(board, lists));
    for (const Tile tile : moves) score_every_path(table, board.after(tile), lists, scores);
}

}  // namespace

TEST_CASE("the nearer line and the nearer end are counted in steps") {
    // 1, 2, 3, 4 are 4, 3, 4, 1 steps from home; 5, 9, 13 are 2, 3, 1.
    const Board board = test::board("12 8 4 0/7 10 11 2/6 5 1 9/14 13 15 3");
    const Remainder all{classic_size};
    CHECK(steps_home(board, all.tiles(Line::Row)) == 4 + 3 + 4 + 1);
    CHECK(steps_home(board, all.tiles(Line::Column)) == 4 + 2 + 3 + 1);
    CHECK(nearer_line(board, all) == Line::Column);
    CHECK(nearer_end(board, all, Line::Column) == LineEnd::Far);
    CHECK_FALSE(nearer_line(Board(), all));
    CHECK_FALSE(nearer_end(Board(), all, Line::Row));
    CHECK_FALSE(nearer_line(board, {classic_size, 2, 0}));
}

TEST_CASE("lines of unequal length are compared by their means") {
    const Board board = test::board("1 2 3 4/5 6 0 10/12 11 15 8/9 14 7 13");
    const Remainder rest = Remainder::of(board);
    REQUIRE(rest == Remainder{classic_size, 1, 0});
    REQUIRE(steps_home(board, rest.tiles(Line::Row)) == 3);
    CHECK(mean_steps_home(board, rest.tiles(Line::Column)) == doctest::Approx(4.0 / 3));
    CHECK(nearer_line(board, rest) == Line::Row);
}

TEST_CASE("steering finds the best and the worst of all shortest paths") {
    Random random(Seed{21});
    for (const Stage* stage : stages_opening({classic_size}, Order::Rows))
        for (int i = 0; i < 25; ++i) {
            const Board board = stage->random_board(random);
            const SteerFor lists = stage->line_part()->steers_for();
            std::vector<double> scores;
            score_every_path(stage->table(), board, lists, scores);
            const Path path = stage->path(board);
            CHECK(std::ssize(path) == stage->moves_left(board));
            CHECK(steer_score(*board.after(path), lists) == std::ranges::min(scores));
            CHECK(steer_score(*board.after(worst_steered_path(stage->table(), board, lists)), lists) ==
                  std::ranges::max(scores));
        }
}

TEST_CASE("free solves boards of many sizes, at no cost by the order that it played") {
    Random random(Seed{22});
    for (const Size size :
         {Size{2, 2}, Size{3, 2}, Size{2, 5}, Size{6, 2}, Size{3, 3}, classic_size, Size{5, 3}, Size{5, 5}, Size{7, 6}})
        for (int i = 0; i < 3; ++i) {
            const Method free = test::method_of(MethodId::Free, size);
            Board board = random_board(size, random);
            CAPTURE(board);
            const Solution solution = free.solve(board);
            CHECK(solution.stage_moves.size() == free.stages().size());
            const Method played = free.along(board, solution.path);
            int cost = 0;
            for (const Tile tile : solution.path) {
                cost += played.method_cost(board, tile);
                board.slide(tile);
            }
            CHECK(cost == 0);
            CHECK(board.solved());
        }
}

TEST_CASE("advice that sees only the board never goes round in circles") {
    Random random(Seed{23});
    const Method free = test::method_of(MethodId::Free);
    for (int i = 0; i < 60; ++i) {
        Board board = *Board().after(random_walk(Board(), 20 + i, random));
        CAPTURE(board);
        for (int moves = 0; moves < 300 && !board.solved(); ++moves) board.slide(free.advice(board).front());
        CHECK(board.solved());
    }
}

}  // namespace fifteen::method
