#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "engine/method/sample_methods.hpp"

namespace fifteen::method {
namespace {

/// The lengths of all flawless solves, by plain recursion over every move that costs the method nothing.
void flawless_lengths(const Method& method, const Board& board, int moves, std::set<int>& lengths) {
    if (board.solved()) lengths.insert(moves);
    for (const Tile tile : board.movable())
        if (method.method_cost(board, tile) == 0) flawless_lengths(method, board.after(tile), moves + 1, lengths);
}

bool solves(const Solution& solution, const Board& board) {
    const auto end = board.after(solution.path);
    return end && end->solved() &&
           std::reduce(solution.stage_moves.begin(), solution.stage_moves.end()) == solution.length();
}

double mean_length(MethodId id, int boards) {
    Random random(Seed{4});
    double total = 0;
    for (int i = 0; i < boards; ++i) total += test::method_of(id).solve(random_board(classic_size, random)).length();
    return total / boards;
}

}  // namespace

TEST_CASE("equal stage paths end the sample deal in 48 or 28 by rows, and 22 or 40 sideways") {
    const Method rows = test::method_of(MethodId::Single);
    const Method sideways = test::method_of(MethodId::Single, classic_size, Order::Sideways);
    std::set<int> by_rows;
    std::set<int> by_columns;
    flawless_lengths(rows, test::sample_deal(), 0, by_rows);
    flawless_lengths(sideways, test::sample_deal(), 0, by_columns);
    CHECK(by_rows == std::set{28, 48});
    CHECK(by_columns == std::set{22, 40});
    CHECK(by_rows.contains(rows.solve(test::sample_deal()).length()));
    CHECK(by_columns.contains(sideways.solve(test::sample_deal()).length()));
    CHECK(rows.best_case(test::sample_deal())->solution.length() == 28);
    CHECK(sideways.best_case(test::sample_deal())->solution.length() == 22);
}

TEST_CASE("the sample deal's 48 moves split into 4, 7, 13, 14 and 10") {
    const Method rows = test::method_of(MethodId::Single);
    std::set<Board> boards{test::sample_deal()};
    for (const int par : {4, 7, 13, 14, 10}) {
        std::erase_if(boards, [&](const Board& board) { return rows.par(board) != par; });
        for (int move = 0; move < par; ++move) {
            std::set<Board> next;
            for (const Board& board : boards)
                for (const Tile tile : rows.advice(board)) next.insert(board.after(tile));
            boards = next;
        }
    }
    CHECK(boards == std::set{Board()});
}

TEST_CASE("a board 10 moves from solved can be 80 by the method") {
    const Board board = test::board("5 1 3 4/2 6 7 8/0 9 11 12/13 10 14 15");
    std::set<int> lengths;
    flawless_lengths(test::method_of(MethodId::Single), board, 0, lengths);
    CHECK(lengths.contains(80));
}

TEST_CASE("a random board takes about 96 moves, and about 102 by the recipe") {
    CHECK(std::abs(mean_length(MethodId::Single, 2000) - 95.8) < 1.5);
    CHECK(std::abs(mean_length(MethodId::Beginner, 2000) - 102) < 1.5);
}

TEST_CASE("the best choices among equal paths bring a random board to about 84") {
    Random random(Seed{5});
    constexpr int boards = 300;
    double total = 0;
    for (int i = 0; i < boards; ++i) {
        const Board board = random_board(classic_size, random);
        const BestCase best = *test::method_of(MethodId::Single).best_case(board);
        CHECK(best.exact);
        CHECK(solves(best.solution, board));
        total += best.solution.length();
    }
    CHECK(std::abs(total / boards - 84) < 2);
}

TEST_CASE("the best case is the least of all flawless solves") {
    Random random(Seed{6});
    const Method method = test::method_of(MethodId::Corner, {4, 3});
    for (int i = 0; i < 30; ++i) {
        const Board board = random_board(method.size(), random);
        std::set<int> lengths;
        flawless_lengths(method, board, 0, lengths);
        CHECK(method.best_case(board)->solution.length() == *lengths.begin());
    }
}

TEST_CASE("on a big board the best case is bounded work, and says that it is not exact") {
    Random random(Seed{7});
    const Method method = test::method_of(MethodId::Beginner, {8, 8});
    const Board board = random_board(method.size(), random);
    const BestCase best = *method.best_case(board);
    CHECK_FALSE(best.exact);
    CHECK(solves(best.solution, board));
    CHECK(best.solution.length() < method.solve(board).length());
}

TEST_CASE("a stopped search for the best case gives nothing") {
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(test::method_of(MethodId::Single).best_case(test::sample_deal(), stop.get_token()));
}

TEST_CASE("sideways is the method on the transposed board") {
    Random random(Seed{8});
    for (const MethodId id : method_names.values()) {
        for (int i = 0; i < 20; ++i) {
            const Board board = random_board({4, 3}, random);
            Path mirrored = test::method_of(id, {3, 4}).solve(board.transposed()).path;
            for (Tile& tile : mirrored) tile = transposed(tile, {3, 4});
            CHECK(test::method_of(id, {4, 3}, Order::Sideways).solve(board).path == mirrored);
        }
    }
}

TEST_CASE("an unsolvable board gets no advice in the last stage") {
    const Board board = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    for (const MethodId id : method_names.values()) {
        const Method method = test::method_of(id);
        const Board stuck = *board.after(method.solve(board).path);
        CHECK(method.stage(stuck)->position() == method.stages().back().position());
        CHECK(method.advice(stuck).empty());
        CHECK(method.best_case(board));
    }
}

TEST_CASE("hints solve 100 random boards of each size") {
    Random random(Seed{9});
    for (const Size size : test::every_size()) {
        for (const MethodId id : {MethodId::Beginner, MethodId::Single, MethodId::Fringe}) {
            const Method method = test::method_of(id, size);
            int solved = 0;
            for (int i = 0; i < 100; ++i) {
                Board board = random_board(size, random);
                for (int moves = 0; moves < 10'000 && !board.solved(); ++moves)
                    board.slide(random.pick(method.advice(board)));
                solved += board.solved() ? 1 : 0;
            }
            INFO(method_names[id], " on ", size.width, "x", size.height);
            CHECK(solved == 100);
        }
    }
}

}  // namespace fifteen::method
