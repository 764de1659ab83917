#include <algorithm>

#include "coaching.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// The moves that following hints takes; nothing if they wander.
std::optional<int> follow_hints(const Coach& coach, Board board, Advice advice, bool searching) {
    for (int moves = 0; moves < 10'000; ++moves) {
        if (searching) coach.ponder(board, {}, {});
        const auto hint = coach.hint(board, advice);
        if (!hint) return board == coach.goal() ? std::optional(moves) : std::nullopt;
        if (!board.slide(hint->tile)) break;
    }
    return std::nullopt;
}

TEST_CASE("hints of every method reach the goal, with or without knowing d") {
    Random random(Seed{11});
    for (const MethodId id : method_names.values())
        for (const Order order : order_names.values()) {
            const Coach coach = test::coach_by(id, classic_size, order);
            CHECK(follow_hints(coach, random_board(classic_size, random), Advice::Method, false));
            CHECK(coach.distances().stats().solves == 0);
            CHECK(follow_hints(coach, *Board().after(random_walk(Board(), 30, random)), Advice::Method, true));
        }
}

TEST_CASE("in every case of every stage, the hinted move leaves one move less, and the hinted path finishes it") {
    Random random(Seed{16});
    for (const MethodId id : {MethodId::Beginner, MethodId::Single, MethodId::Pairs, MethodId::Fringe}) {
        const Coach coach = test::coach_by(id);
        int faults = 0;
        for (const method::Stage& stage : coach.method()->stages())
            for (const method::Case& position : stage.cases()) {
                const Board board = stage.board_of(position, random);
                if (stage.done(board)) continue;
                const Hint hint = *coach.hint(board, Advice::Method);
                const bool nearer = stage.par(board.after(hint.tile)) == *stage.par(board) - 1;
                const bool accepted = coach.grade(board, hint.tile).method_cost == 0;
                faults += nearer && accepted && stage.done(*board.after(hint.path)) && !hint.ghosts.empty() ? 0 : 1;
            }
        CHECK(faults == 0);
    }
}

TEST_CASE("hints solve random boards of every size") {
    Random random(Seed{12});
    for (int width = min_side; width <= max_side; ++width)
        for (int height = min_side; height <= max_side; ++height) {
            const Size size{width, height};
            const MethodId id = random.pick(std::array{MethodId::Beginner, MethodId::Single, MethodId::Fringe});
            const Board start = random_board(size, random);
            CAPTURE(start);
            CHECK(follow_hints(test::coach_by(id, size), start, Advice::Shortest, false));
        }
}

TEST_CASE("the shortest path's hints take the shortest length") {
    CHECK(follow_hints(test::coach_by(MethodId::Single), test::sample_deal(), Advice::Shortest, true) == 22);
}

TEST_CASE("hints reach another goal on a board too large to search") {
    Random random(Seed{13});
    const Board goal = goal_board(NamedGoal::Spiral, {5, 5});
    const Board start = *goal.after(random_walk(goal, 500, random));
    CHECK(follow_hints(Coach(test::coach_solver(), goal), start, Advice::Method, true));
}

TEST_CASE("among the method's equal moves a hint prefers a best one, and its path finishes the stage") {
    Random random(Seed{14});
    const Coach coach = test::coach_by(MethodId::Single);
    int choices = 0;
    for (int i = 0; i < 100; ++i) {
        const Board board = *Board().after(random_walk(Board(), 30, random));
        coach.ponder(board);
        const Hint hint = *coach.hint(board, Advice::Method);
        const Position position = coach.position(board);
        const bool has_best = std::ranges::any_of(
            position.options, [](const Option& option) { return option.grade.verdict() == Verdict::Best; });
        CHECK(coach.grade(board, hint.tile).verdict() == (has_best ? Verdict::Best : Verdict::Method));
        if (has_best) CHECK(coach.grade(board, coach.hint(board, Advice::Shortest)->tile).verdict() == Verdict::Best);
        CHECK(std::ssize(hint.path) == position.stage_left);
        CHECK(coach.method()->stage(board)->done(*board.after(hint.path)));
        choices += hint.tile == coach.method()->advice(board).front() ? 0 : 1;
    }
    CHECK(choices > 0);
}

TEST_CASE("knowing the shortest path never makes a method's hint longer, and leaves basic's route as it was") {
    Random random(Seed{17});
    // Here the shortest path starts as the words allow, but leads basic into the trap.
    std::vector boards{test::board("1 2 3 4/5 6 9 0/15 7 10 8/13 14 11 12")};
    while (boards.size() < 60) boards.push_back(*Board().after(random_walk(Board(), 24, random)));
    for (const MethodId id : method_names.values())
        for (const Board& board : boards) {
            CAPTURE(board);
            const Coach coach = test::coach_by(id);
            const Path at_once = coach.hint(board, Advice::Method).value().path;
            coach.ponder(board);
            const Path later = coach.hint(board, Advice::Method).value().path;
            CHECK(later.size() == at_once.size());
            if (id == MethodId::Basic) CHECK(later == at_once);
        }
}

TEST_CASE("a pair's hint shows the nearer set-up as ghosts") {
    const Board board = test::board("1 2 4 5/6 7 3 0/9 10 11 8/13 14 15 12");
    REQUIRE(solvable(board));
    const Hint hint = *test::coach_by(MethodId::Single).hint(board, Advice::Method);
    CHECK(hint.lit == test::tiles({3, 4}));
    CHECK(hint.ghosts == std::vector<method::Placement>{{to_tile(4), to_cell(2)}, {to_tile(3), to_cell(6)}});
    CHECK(hint.path == test::tiles({5, 4, 3}));
    CHECK_FALSE(hint.sub_step);
    CHECK(*hint.rungs().upper_bound(Rung::Goal) == Rung::SetUp);
    CHECK(test::coach_by(MethodId::Beginner).hint(board, Advice::Method)->sub_step == method::SubStep::TurnIn);
}

TEST_CASE("the coach says when a finish is near and the method's is far") {
    const Board board = test::board("5 1 3 4/2 6 7 8/0 9 11 12/13 10 14 15");
    const Coach coach = test::coach_by(MethodId::Single);
    coach.ponder(board);
    const auto line = coach.position(board).near_finish;
    REQUIRE(line);
    CHECK(line->path.size() == 10);
    CHECK(board.after(line->path)->solved());
    CHECK(line->by_method > 20);
    CHECK(coach.hint(board, Advice::Method)->short_line == line);

    coach.ponder(test::sample_deal());
    CHECK_FALSE(coach.position(test::sample_deal()).near_finish);
}

TEST_CASE("a hint that would undo a shortcut offers the short line too") {
    Random random(Seed{15});
    const Coach coach = test::coach_by(MethodId::Single);
    int undoings = 0;
    for (int i = 0; i < 40; ++i) {
        const Board board = *Board().after(random_walk(Board(), 30, random));
        coach.ponder(board);
        for (const Option& option : coach.position(board).options) {
            const Hint hint = *coach.hint(board.after(option.tile), Advice::Method, option.tile);
            const bool undoes = option.grade.verdict() == Verdict::Shortcut && hint.tile == option.tile;
            CHECK(undoes == (hint.short_line && hint.short_line->cause == ShortLine::Cause::UndoesShortcut));
            if (undoes) CHECK(std::ssize(hint.short_line->path) == coach.distances().known(board).lower - 1);
            undoings += undoes ? 1 : 0;
        }
    }
    CHECK(undoings > 0);
}

TEST_CASE("a method that does not fit gives way to single") {
    const Coach coach(test::coach_solver(), Board({10, 10}), {MethodId::Rows, Order::Sideways});
    CHECK(coach.method()->choice() == MethodChoice{MethodId::Single, Order::Sideways});
}

}  // namespace
}  // namespace fifteen::coach
