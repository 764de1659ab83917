#include <set>

#include "coaching.hpp"
#include "common/words/coach_lessons.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// The last two tiles are swapped where that makes the picture solvable.
Reason why(std::string_view picture, int tile, MethodId id = MethodId::Single, Undoing undoing = Undoing::No) {
    Board board = test::board(picture);
    if (!solvable(board)) board.swap_cells(to_cell(14), to_cell(15));
    return reason_for(*method::Method::of({id}), board, to_tile(tile), undoing);
}

TEST_CASE("a move on the method has only its counts") {
    const Reason reason = why("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12", 3);
    CHECK(reason.kind == ReasonKind::Counts);
    CHECK(reason.stage_left == Change{2, 1});
    CHECK_FALSE(reason.better);
    CHECK(lesson_for(GradedMove{.grade = {0, 0}, .reason = reason}, classic_size).empty());
}

TEST_CASE("taking back a good move and breaking finished work are named") {
    CHECK(why("1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12", 3, MethodId::Single, Undoing::Yes).kind == ReasonKind::TookBack);
    const Reason broke = why("1 2 0 3/5 6 7 4/9 10 11 8/13 14 15 12", 2);
    CHECK(broke.kind == ReasonKind::BrokeFinished);
    CHECK(broke.better == to_tile(3));
    CHECK_FALSE(broke.stage_left);
    CHECK(reason_for(*method::Method::of({}), Board(), to_tile(15)).kind == ReasonKind::BrokeFinished);
}

TEST_CASE("placing 3 alone is named, with the lesson on the corner") {
    const Reason reason = why("1 2 0 3/5 6 7 8/9 10 11 4/13 14 15 12", 3);
    CHECK(reason.kind == ReasonKind::PlacedAlone);
    CHECK(reason.subject == to_tile(4));
    CHECK(lesson_for(reason, classic_size) == "corner-trap");
}

TEST_CASE("a reversed pair is named, with the 17 moves that it needs") {
    CHECK(why("1 2 4 3/5 6 7 0/9 10 11 8/13 14 15 12", 3).kind == ReasonKind::Counts);
    const Reason away = why("1 2 4 3/5 6 7 0/9 10 11 8/13 14 15 12", 8);
    CHECK(away.kind == ReasonKind::Reversed);
    CHECK(away.stage_left == Change{17, 18});
}

TEST_CASE("pushing the wanted tile away is named") {
    const Reason reason = why("5 2 3 4/6 1 0 8/9 10 11 7/13 14 15 12", 1);
    CHECK(reason.kind == ReasonKind::PushedAway);
    CHECK(lesson_for(reason, classic_size) == "one-and-two");
}

TEST_CASE("a tile is not said to be pushed away where flawless play pushes it away too") {
    Random random(Seed{22});
    int given = 0;
    for (const MethodId id : {MethodId::Single, MethodId::Pairs, MethodId::Rows}) {
        const method::Method method = *method::Method::of({id});
        const method::Stage& stage = *method.stage_with(to_tile(7));
        for (int i = 0; i < 500; ++i) {
            const Board board = stage.random_board(random);
            for (const Tile move : board.movable()) {
                if (reason_for(method, board, move).kind != ReasonKind::PushedAway) continue;
                ++given;
                const auto steps = [&](const Board& now) {
                    return classic_size.distance(now.cell_of(move), classic_size.home(move));
                };
                bool pushes = false;
                for (Board along = board; const Tile tile : stage.path(board)) {
                    pushes = pushes || steps(along.after(tile)) > steps(along);
                    along.slide(tile);
                }
                CHECK_FALSE(pushes);
            }
        }
    }
    CHECK(given > 0);
}

TEST_CASE("walking the blank the long way is named, with both walks") {
    const Reason reason = why("5 1 3 4/6 0 2 8/9 10 11 7/13 14 15 12", 10);
    CHECK(reason.kind == ReasonKind::LongWay);
    CHECK(reason.subject == to_tile(1));
    CHECK(reason.figures == Change{2, 3});
    CHECK(reason.stage_left == Change{3, 4});
    CHECK(lesson_for(reason, classic_size) == "walk-the-blank");
}

TEST_CASE("in the ending, the wrong square and the wrong way are told apart") {
    const char* const picture = "1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15";
    CHECK(why(picture, 12).kind == ReasonKind::WrongWay);
    CHECK(why(picture, 10).kind == ReasonKind::WrongSquare);
    CHECK(why(picture, 10).square == test::tiles({11, 12, 15}));
    CHECK(why(picture, 12, MethodId::Corner).kind == ReasonKind::WrongWay);
}

TEST_CASE("over every case of a row's pair and a column's, the tables bear out each reason") {
    Random random(Seed{21});
    for (const MethodId id : {MethodId::Single, MethodId::Beginner})
        for (const int tile : {3, 9}) {
            const method::Method method = *method::Method::of({id});
            const method::Stage& stage = *method.stage_with(to_tile(tile));
            std::set<ReasonKind> kinds;
            for (const method::Case& position : stage.cases()) {
                const Board board = stage.board_of(position, random);
                if (stage.done(board)) continue;
                for (const Tile move : board.movable()) {
                    const Reason reason = reason_for(method, board, move);
                    kinds.insert(reason.kind);
                    if (reason.kind == ReasonKind::Counts || reason.kind == ReasonKind::BrokeFinished) continue;
                    CHECK(stage.moves_left(board.after(move)) >= stage.moves_left(board));
                    CHECK(stage.method_cost(board, *reason.better) == 0);
                    if (reason.kind == ReasonKind::Reversed) CHECK(stage.pair()->trapped(board.after(move)));
                    if (reason.kind != ReasonKind::MissedSetUp) continue;
                    // Each set-up is two moves from done.
                    CHECK(reason.figures.before + 2 == stage.moves_left(board));
                    CHECK(reason.figures.before < reason.figures.after);
                    CHECK(lesson_for(reason, classic_size) == "nearer-setup");
                }
            }
            if (id == MethodId::Single && tile == 3) CHECK(kinds.size() == 7);
        }
}

}  // namespace
}  // namespace fifteen::coach
