#include <map>
#include <thread>

#include "coaching.hpp"
#include "engine/coach/outlook.hpp"
#include "puzzle/goal.hpp"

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

TEST_CASE("an offered path loses its loops, and joins any shorter way that is known from a board along it") {
    const Board goal({6, 6});
    Random random(Seed{1});
    const Board start = random_board(goal.size(), random);
    const Path by_method = method::Method::of({}, goal.size())->solve(start).path;
    const Path first(by_method.begin(), by_method.begin() + 40);
    const Board middle = *start.after(first);
    Path dithering = first;
    dithering.insert(dithering.end(), 6, middle.movable().front());
    const Path slow = method::Method::of({MethodId::Basic}, goal.size())->solve(middle).path;
    REQUIRE(slow.size() + 40 > by_method.size());
    dithering.insert(dithering.end(), slow.begin(), slow.end());

    Distances memo(test::coach_solver(), goal);
    memo.offer(start, dithering);
    CHECK(memo.known(start).upper <= 40 + std::ssize(slow));
    memo.offer(middle, Path(by_method.begin() + 40, by_method.end()));
    memo.offer(start, dithering);
    CHECK(memo.known(start).upper <= std::ssize(by_method));
    CHECK(start.after(*memo.path(start)) == goal);
}

TEST_CASE("with no time to search, the best path known still loses to no method, towards any goal") {
    Random random(Seed{2});
    for (const Size size : {Size{5, 5}, Size{6, 3}})
        for (const NamedGoal name : {NamedGoal::Standard, NamedGoal::BlankFirst})
            for (int deal = 0; deal < 5; ++deal) {
                const Board goal = goal_board(name, size);
                const Board start = *goal.after(random_walk(goal, 400, random));
                const Coach coach(test::coach_solver(), goal);
                const Distance found = coach.improve(start, {.start = start, .goal = goal}, {});
                CHECK(start.after(*coach.distances().path(start)) == goal);
                for (const MethodChoice& choice : methods_for(size))
                    CHECK(found.upper <= std::ssize(coach.with(choice).method_path(start)));
            }
}

TEST_CASE("the best path from each board of a game is no longer than the rest of the game, or the way back") {
    const Board goal({7, 7});
    Random random(Seed{3});
    const Path walk = random_walk(goal, 120, random);
    const Game game = game_of(*goal.after(walk), Path(walk.rbegin(), walk.rend()));
    const Coach coach(test::coach_solver(), goal);
    coach.learn_from(game);
    for (int moves = 0; moves <= game.length(); ++moves)
        CHECK(coach.distances().known(game.board_after(moves)).upper <= game.length() - moves);

    const Game astray = game_of(game.start, random_walk(game.start, 30, random));
    coach.learn_from(astray);
    CHECK(coach.distances().known(astray.board()).upper <= game.length() + 30);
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
