#include "engine/task/magic.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "puzzle/goal.hpp"

namespace fifteen {
namespace {

const Board loyds_board = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");

Task top_row_task(const std::string& start) {
    return {test::pattern(start).filled(), test::pattern("1 2 3 4"), test::tiles({1, 2})};
}

/// Replays the solution too.
int par_of_task(const Task& task) {
    const TaskPath path = test::lesson_figures().tasks().solve(task, task.start);
    REQUIRE(path);
    TaskAttempt attempt(task);
    for (const Tile tile : *path) REQUIRE(attempt.slide(tile) == SlideResult::Moved);
    CHECK(attempt.done());
    return attempt.moves();
}

NoPath why_no_path(const Task& task, const std::stop_token& stop = {}) {
    const TaskPath path = test::lesson_figures().tasks().solve(task, task.start, stop);
    REQUIRE_FALSE(path);
    return path.error();
}

TEST_CASE("a pattern's dots are filled so that the board is solvable") {
    const Pattern trap = test::pattern("1 2 4 3/. . . 0");
    Pattern placed = Pattern::home(classic_size, test::tiles({1, 2}));
    placed.place(Tile{4}, Cell{2});
    placed.place(Tile{3}, Cell{3});
    placed.place(Tile::Blank, Cell{7});
    CHECK(trap == placed);
    CHECK(solvable(trap.filled()));
    Random random(Seed{1});
    for (const Pattern& wanted : {trap, test::pattern("1 2 3 4/5 6 7 8/9 10 11 12/13 15 . .")}) {
        for (int draw = 0; draw < 50; ++draw) CHECK(wanted.matches(wanted.filled(random)));
    }
    for (int draw = 0; draw < 50; ++draw) CHECK(solvable(trap.filled(random)));
}

TEST_CASE("taking the blank home and then making the closing lap keeps to the recipe, but dithering does not") {
    const Task task{.start = test::board("1 2 3 4/5 6 7 8/9 10 15 11/13 14 0 12"),
                    .method = MethodChoice{MethodId::Beginner}};
    CHECK(kept_to_method(task, test::tiles({12, 12, 15, 11, 12})));
    CHECK_FALSE(kept_to_method(task, test::tiles({12, 12, 12, 12, 15, 11, 12})));
}

TEST_CASE("under the basic method only the lessons' own moves count as taught") {
    Task task{.start = test::board("2 3 4 5/6 7 0 8/9 10 1 11/12 13 14 15"), .method = MethodChoice{MethodId::Basic}};
    // The blank passes the nearer cell beside 1, and goes on to the further one.
    const Path past_the_nearer = test::tiles({1, 10, 7, 3});
    CHECK(kept_to_method(task, std::span(past_the_nearer).first(3)));
    CHECK_FALSE(kept_to_method(task, past_the_nearer));
    task.method = MethodChoice{MethodId::Beginner};
    CHECK(kept_to_method(task, past_the_nearer));
}

TEST_CASE("an attempt refuses locked tiles, stops at its goal and forgets moves taken back") {
    TaskAttempt attempt(top_row_task("1 2 0 3/5 6 7 4"));
    attempt.set_par(2);
    CHECK(attempt.slide(to_tile(2)) == SlideResult::Locked);
    CHECK(attempt.slide_to(to_cell(0)) == SlideResult::Locked);
    CHECK(attempt.slide(to_tile(4)) == SlideResult::NotBesideBlank);
    CHECK(attempt.slide(to_tile(7)) == SlideResult::Moved);
    CHECK(attempt.take_back());
    CHECK_FALSE(attempt.take_back());
    CHECK_FALSE(attempt.rank());
    attempt.slide(to_tile(3));
    attempt.slide_to(to_cell(15));
    CHECK(attempt.path() == test::tiles({3, 4}));
    CHECK(attempt.rank() == Rank::Par);
    CHECK(attempt.slide(to_tile(4)) == SlideResult::AlreadyDone);
}

TEST_CASE("ranks go by par, and a hint costs the top one") {
    CHECK(rank_for(10, 10, 0) == Rank::Par);
    CHECK(rank_for(10, 10, 1) == Rank::Good);
    CHECK(rank_for(17, 10, 0) == Rank::Good);
    CHECK(rank_for(18, 10, 0) == Rank::Finished);
}

TEST_CASE("the set-ups have par 2 and the traps 15 and 17") {
    CHECK(par_of_task(top_row_task("1 2 0 3/. . . 4")) == 2);
    CHECK(par_of_task(top_row_task("1 2 4 0/. . 3 .")) == 2);
    CHECK(par_of_task(top_row_task("1 2 3 0/. . 4 .")) == 15);
    CHECK(par_of_task(top_row_task("1 2 4 3/. . . 0")) == 17);
}

TEST_CASE("of several patterns the nearest sets par") {
    Task task = top_row_task("1 2 4 ./. . 3 0");
    task.goal = AnyOf{{test::pattern("1 2 0 3/. . . 4"), test::pattern("1 2 4 0/. . 3 .")}};
    CHECK(par_of_task(task) == 1);
}

TEST_CASE("a method's par is its own play") {
    CHECK(par_of_task({test::sample_deal()}) == 22);
    const int by_method = par_of_task({.start = test::sample_deal(), .method = MethodChoice{}});
    CHECK((by_method == 48 || by_method == 28));
}

TEST_CASE("Loyd's problems take 44, 39 and 36 moves") {
    CHECK(why_no_path({loyds_board}) == NoPath::Unreachable);
    CHECK(par_of_task({loyds_board, test::pattern("blank-first")}) == 44);
    CHECK(par_of_task({loyds_board, test::pattern("4 8 12 0/3 7 11 15/2 6 10 14/1 5 9 13")}) == 39);
    CHECK(par_of_task({loyds_board, Predicate::MagicSquare}) == 36);
}

TEST_CASE("any magic square passes, and hints lead to one from anywhere") {
    CHECK(meets(test::board("5 2 8 15/9 14 4 3/6 1 11 12/10 13 7 0"), Predicate::MagicSquare));
    CHECK_FALSE(meets(test::board("9 14 4 3/5 2 8 15/6 1 11 12/10 13 7 0"), Predicate::MagicSquare));
    CHECK(magic_squares({3, 3}).size() == 8);
    Random random(Seed{7});
    const Task task{loyds_board, Predicate::MagicSquare};
    Board board = loyds_board.after(random_walk(loyds_board, 60, random)).value();
    const TaskSolver& tasks = test::lesson_figures().tasks();
    for (auto left = tasks.solve(task, board)->size(); left > 0; --left) {
        const Path path = *tasks.solve(task, board);
        REQUIRE(path.size() == left);
        board.slide(path.front());
    }
    CHECK(is_magic(board));
}

TEST_CASE("a task that cannot be solved says why") {
    Task walled_in = top_row_task("1 2 3 5/. . 0 4");
    walled_in.locked = test::tiles({1, 2, 3});
    CHECK(why_no_path(walled_in) == NoPath::Unreachable);
    CHECK(why_no_path({test::sample_deal(), test::pattern("1 2 3 4/5 6 7 8")}) == NoPath::TooLarge);
    CHECK(why_no_path({test::sample_deal(), test::pattern("15 . . ."), {}, MethodChoice{}}) == NoPath::OffMethod);
    std::stop_source stop;
    stop.request_stop();
    CHECK(why_no_path({Board(), Predicate::MagicSquare}, stop.get_token()) == NoPath::Cancelled);
}

}  // namespace
}  // namespace fifteen
