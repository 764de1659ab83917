#include <algorithm>
#include <cmath>
#include <set>

#include "engine/method/sample_methods.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::method {
namespace {

std::string groups_text(MethodId id, Size size = classic_size, Order order = Order::Rows) {
    std::string text;
    for (const Method by = test::method_of(id, size, order); const Stage& stage : by.stages()) {
        if (!text.empty()) text += ";";
        for (const Tile tile : stage.tiles()) text += (text.empty() ? "" : " ") + std::to_string(number(tile));
    }
    return text;
}

void check_figures(MethodId id, int tile, int cases, int worst, std::optional<double> mean) {
    CAPTURE(tile);
    const StageFigures figures = test::stage_of(id, tile).figures();
    CHECK(figures.cases == cases);
    CHECK(figures.worst == worst);
    if (mean) CHECK(std::abs(figures.mean - *mean) <= 0.00501);
}

/// Cases from which some advised move fails to bring the end of the stage one nearer, or is called a fault. Under
/// `basic`, whose par is the worst of its choices, a move may gain more, but must gain whatever move came before.
int cases_with_bad_advice(const Stage& stage) {
    Random random(Seed{1});
    int bad = 0;
    for (const Case& position : stage.cases()) {
        const Board board = stage.board_of(position, random);
        const auto par = stage.par(board);
        const auto advice = stage.advice(board);
        const auto gains = [&](Tile tile) {
            if (stage.play() != StagePlay::Taught) return stage.par(board.after(tile)) == *par - 1;
            return std::ranges::all_of(board.movable(), [&](Tile last_move) {
                return stage.countdown(board.after(tile), tile) < stage.countdown(board, last_move);
            });
        };
        const bool sound =
            par && (*par == 0) == stage.done(board) && advice.empty() == stage.done(board) &&
            std::ranges::all_of(advice, [&](Tile tile) { return gains(tile) && stage.method_cost(board, tile) == 0; });
        bad += sound ? 0 : 1;
    }
    return bad;
}

}  // namespace

TEST_CASE("each method has its groups on 4×4") {
    CHECK(groups_text(MethodId::Single) == "1; 2; 3 4; 5; 6; 7 8; 9 13; 10 11 12 14 15");
    CHECK(groups_text(MethodId::Corner) == "1; 2; 3 4; 5; 6; 7 8; 9 13; 10 14; 11 12 15");
    CHECK(groups_text(MethodId::Beginner) == "1; 2; 3 4; 5; 6; 7 8; 9 13; 10 14; 11 12 15");
    CHECK(groups_text(MethodId::Pairs) == "1 2; 3 4; 5 6; 7 8; 9 13; 10 11 12 14 15");
    CHECK(groups_text(MethodId::Rows) == "1 2 3 4; 5 6 7 8; 9 13; 10 11 12 14 15");
    CHECK(groups_text(MethodId::RowsBox) == "1 2 3 4; 5 6 7 8; 9 10 11 12 13 14 15");
    CHECK(groups_text(MethodId::Fringe) == "1; 2; 3 4; 5; 9 13; 6; 7 8; 10 11 12 14 15");
    CHECK(groups_text(MethodId::Single, classic_size, Order::Sideways) == "1; 5; 9 13; 2; 6; 10 14; 3 4; 7 8 11 12 15");
}

TEST_CASE("other sizes peel lines down to the last six or four cells") {
    CHECK(groups_text(MethodId::Single, {2, 2}) == "1 2 3");
    CHECK(groups_text(MethodId::Single, {3, 2}) == "1 2 3 4 5");
    CHECK(groups_text(MethodId::Beginner, {3, 2}) == "1 4; 2 3 5");
    CHECK(groups_text(MethodId::Beginner, {2, 3}) == "1 2; 3 4 5");
    CHECK(groups_text(MethodId::Single, {3, 3}) == "1; 2 3; 4 5 6 7 8");
    CHECK(groups_text(MethodId::Pairs, {5, 3}) == "1 2; 3; 4 5; 6 11; 7 12; 8 9 10 13 14");
    CHECK(groups_text(MethodId::Fringe, {5, 3}) == "1; 6 11; 2; 7 12; 3; 4 5; 8 9 10 13 14");
    CHECK(groups_text(MethodId::Single, {4, 3}, Order::Sideways) == "1; 5 9; 2; 6 10; 3 4 7 8 11");
}

TEST_CASE("a stage knows its kind and its finished tiles") {
    CHECK(test::stage_of(MethodId::Single, 2).kind() == StageKind::OneTile);
    CHECK(test::stage_of(MethodId::Pairs, 2).kind() == StageKind::TwoTiles);
    CHECK(test::stage_of(MethodId::Pairs, 3).kind() == StageKind::Pair);
    CHECK(test::stage_of(MethodId::Rows, 3).kind() == StageKind::Row);
    CHECK(test::stage_of(MethodId::Single, 15).kind() == StageKind::Box);
    CHECK(test::stage_of(MethodId::Corner, 15).kind() == StageKind::LastFour);
    CHECK(test::stage_of(MethodId::Fringe, 6).finished() == test::tiles({1, 2, 3, 4, 5, 9, 13}));
}

TEST_CASE("a method whose tables would not fit says how large they would be") {
    const auto rows = Method::of({MethodId::Rows}, {5, 5});
    REQUIRE_FALSE(rows);
    CHECK(rows.error().entries == 25.0 * 24 * 23 * 22 * 21 * 20);
    CHECK_FALSE(Method::of({MethodId::RowsBox}, {10, 2}));
    CHECK(Method::of({MethodId::RowsBox, Order::Sideways}, {10, 2}));
    for (const Size size : test::every_size())
        for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Single, MethodId::Corner,
                                  MethodId::Pairs, MethodId::Fringe})
            for (const Order order : order_names.values()) CHECK(Method::of({id, order}, size));
}

TEST_CASE("the stage tables have the known cases, worst and mean") {
    check_figures(MethodId::Single, 1, 240, 21, 10.38);
    check_figures(MethodId::Single, 2, 210, 17, 9.26);
    check_figures(MethodId::Single, 3, 2184, 32, 18.79);
    check_figures(MethodId::Single, 5, 132, 17, 8.42);
    check_figures(MethodId::Single, 6, 110, 13, 7.08);
    check_figures(MethodId::Single, 7, 720, 29, 15.85);
    check_figures(MethodId::Single, 9, 336, 24, 13.18);
    check_figures(MethodId::Single, 10, 360, 21, 12.62);
    check_figures(MethodId::Corner, 10, 120, 18, std::nullopt);
    check_figures(MethodId::Corner, 11, 12, 6, std::nullopt);
    check_figures(MethodId::Rows, 1, 524'160, 46, 26.87);
    check_figures(MethodId::Rows, 5, 95'040, 34, 21.07);
    check_figures(MethodId::RowsBox, 9, 20'160, 36, 22.68);
}

TEST_CASE("a set-up is 2 moves from done, and the traps 15 and 17") {
    const Method single = test::method_of(MethodId::Single);
    CHECK(single.stage_path(test::board("1 2 0 3/5 6 7 4/8 9 10 11/12 13 14 15")) == test::tiles({3, 4}));
    CHECK(single.stage_path(test::board("1 2 4 0/5 6 3 7/8 9 10 11/12 13 14 15")) == test::tiles({4, 3}));
    CHECK(single.stage_path(test::board("1 2 3 4/5 6 7 8/13 9 10 11/0 12 14 15")) == test::tiles({13, 9}));
    CHECK(single.moves_left(test::board("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14")) == 15);
    CHECK(single.moves_left(test::board("1 2 4 3/5 6 7 0/8 9 10 11/12 13 15 14")) == 17);
}

TEST_CASE("moving a finished tile, or any tile of the solved board, costs 2") {
    const Method single = test::method_of(MethodId::Single);
    CHECK(single.method_cost(test::board("1 2 0 3/5 6 7 4/8 9 10 11/12 13 14 15"), Tile{2}) == 2);
    CHECK(single.method_cost(Board(), Tile{15}) == 2);
    CHECK(single.stage(Board()) == nullptr);
    CHECK(single.advice(Board()).empty());
}

TEST_CASE("a stage has no answer for a board that lacks its finished tiles") {
    const Stage& pair = test::stage_of(MethodId::Beginner, 3);
    const Board board = test::board("2 1 0 3/5 6 7 4/8 9 10 11/12 13 14 15");
    CHECK_FALSE(pair.par(board));
    CHECK(pair.path(board).empty());
}

TEST_CASE("from every case of every 4×4 stage, any choice among the hints finishes it") {
    for (const MethodId id : method_names.values()) {
        for (const Order order : order_names.values()) {
            for (const Method by = test::method_of(id, classic_size, order); const Stage& stage : by.stages()) {
                // Its rows are the same stages as those of `rows`.
                if (id == MethodId::RowsBox && stage.kind() == StageKind::Row) continue;
                INFO(method_names[id], " ", order_names[order], ", stage ", stage.position());
                CHECK(cases_with_bad_advice(stage) == 0);
            }
        }
    }
}

TEST_CASE("the recipe's hints finish every case on narrow and odd boards too") {
    for (const Size size : {Size{2, 2}, Size{3, 2}, Size{2, 3}, Size{3, 3}, Size{2, 7}, Size{7, 2}, Size{5, 4}})
        for (const Method by = test::method_of(MethodId::Beginner, size); const Stage& stage : by.stages())
            CHECK(cases_with_bad_advice(stage) == 0);
}

TEST_CASE("a case's board is solvable and shows that case") {
    Random random(Seed{2});
    for (const Method by = test::method_of(MethodId::Corner, classic_size, Order::Sideways);
         const Stage& stage : by.stages()) {
        const auto cases = stage.cases();
        CHECK(std::set(cases.begin(), cases.end()).size() == cases.size());
        CHECK(std::ranges::all_of(cases, [&](const Case& position) {
            const Board board = stage.board_of(position, random);
            return solvable(board) && stage.case_of(board) == position && stage.moves_left(board);
        }));
    }
}

TEST_CASE("random boards of a stage show every case but the finished ones") {
    const Stage& stage = test::stage_of(MethodId::Corner, 10);
    Random random(Seed{3});
    std::set<Case> seen;
    for (int i = 0; i < 3000; ++i) seen.insert(stage.case_of(stage.random_board(random)));
    // With 10 and 14 home, the blank has four cells left.
    CHECK(seen.size() == 120 - 4);
}

}  // namespace fifteen::method
