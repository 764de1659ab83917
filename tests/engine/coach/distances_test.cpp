#include <map>
#include <thread>

#include "coaching.hpp"

namespace fifteen::coach {
namespace {

std::map<Board, int> breadth_first(const Board& goal) {
    std::map<Board, int> depths{{goal, 0}};
    std::vector<Board> queue{goal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Board board = queue[next];
        for (const Tile tile : board.movable())
            if (depths.emplace(board.after(tile), depths[board] + 1).second) queue.push_back(board.after(tile));
    }
    return depths;
}

TEST_CASE("a path once found answers for every board along it, and a neighbour takes at most one pass") {
    Distances memo(test::coach_solver(), Board());
    CHECK(memo.find(test::sample_deal()).exact() == 22);
    Board board = test::sample_deal();
    int left = 22;
    const Path path = *memo.path(board);
    for (const Tile tile : path) {
        board.slide(tile);
        CHECK(memo.known(board).exact() == --left);
    }
    for (const Tile tile : test::sample_deal().movable()) CHECK(memo.find(test::sample_deal().after(tile)).exact());
    CHECK(memo.stats().solves == 1);
    CHECK(memo.stats().passes <= 2);
}

TEST_CASE("a stopped search leaves true bounds") {
    Distances memo(test::coach_solver(), Board());
    std::stop_source stop;
    stop.request_stop();
    const Distance bounds = memo.find(test::sample_deal(), stop.get_token());
    CHECK(bounds.lower <= 22);
    CHECK_FALSE(bounds.exact());
    memo.offer(test::sample_deal(), test::tiles({10, 13}));
    CHECK_FALSE(memo.known(test::sample_deal()).upper);
    memo.offer(test::sample_deal(), test::sample_solution());
    CHECK(memo.known(test::sample_deal()).upper == 22);
}

TEST_CASE("threads sharing a small memo get breadth-first distances, and it stays within its capacity") {
    const Board goal = test::board("0 1 2 3/4 5 6 7");
    const std::map<Board, int> depths = breadth_first(goal);
    Distances memo(test::coach_solver(), goal, 200);
    std::array<int, 3> wrong{};
    {
        std::vector<std::jthread> threads;
        threads.reserve(wrong.size());
        for (std::size_t t = 0; t < wrong.size(); ++t)
            threads.emplace_back([&, t] {
                Random random(Seed{t});
                Board board = goal;
                for (const Tile tile : random_walk(goal, 600, random)) {
                    board.slide(tile);
                    wrong[t] += memo.find(board).exact() == depths.at(board) ? 0 : 1;
                    if (const auto path = memo.path(board)) wrong[t] += board.after(*path) == goal ? 0 : 1;
                }
            });
    }
    CHECK(wrong == std::array{0, 0, 0});
    CHECK(memo.boards_held() <= 200);
}

}  // namespace
}  // namespace fifteen::coach
