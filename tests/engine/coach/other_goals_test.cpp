#include <algorithm>

#include "coaching.hpp"
#include "engine/coach/deal.hpp"
#include "engine/coach/turned.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::coach {
namespace {

/// Any numbering, with the blank in each corner in turn.
Board cornered_goal(Size size, int corner, Random& random) {
    Board goal = random_board(size, random);
    goal.swap_cells(goal.blank(), size.cell(corner / 2 * (size.height - 1), corner % 2 * (size.width - 1)));
    return goal;
}

void check_turned_plan(const Plan& plan, Board board, const Board& goal) {
    for (const Phrase& phrase : plan) {
        REQUIRE(phrase.before == board);
        board = *board.after(phrase.moves);
        if (phrase.aim) CHECK((!phrase.aim->matches(phrase.before) && phrase.aim->matches(board)));
        if (phrase.set_up) CHECK(phrase.set_up->parked_cell == goal.cell_of(phrase.set_up->partner));
        if (!phrase.line || phrase.line->kind != LineKind::Row) continue;
        for (const Tile tile : phrase.line->tiles) CHECK(goal.size().row(goal.cell_of(tile)) == phrase.line->index);
    }
}

}  // namespace

TEST_CASE("a method's hints reach any goal whose blank is in a corner, with no slip") {
    Random random(Seed{12});
    for (int corner = 0; corner < 4; ++corner)
        for (const MethodId id : {MethodId::Basic, MethodId::Free, MethodId::Rows}) {
            const Board goal = cornered_goal(corner == 1 ? Size{4, 3} : classic_size, corner, random);
            CAPTURE(goal);
            const Coach chosen(test::coach_solver(), goal, {id});
            Game game{.start = *goal.after(random_walk(goal, 24, random)), .goal = goal};
            while (!game.finished()) {
                const Hint hint = *chosen.along(game.start, game.path()).hint(game.board(), Advice::Method);
                check_turned_plan(hint.plan, game.board(), goal);
                for (const Tile tile : hint.path) game.moves.push_back({tile});
                for (const Tile tile : hint.group->tiles) CHECK(game.board().cell_of(tile) == goal.cell_of(tile));
                REQUIRE(game.length() < 300);
            }
            const Review graded = review(chosen, game);
            CHECK(graded.balance->slip_loss == 0);
            CHECK(summary_of(graded).splits.empty());
        }
}

TEST_CASE("findings towards another goal are legal there, and meet their aims") {
    Random random(Seed{13});
    const Board goal = goal_board(NamedGoal::BlankFirst, classic_size);
    const Coach chosen(test::coach_solver(), goal, {MethodId::Single});
    const Game standard = test::careless_game(*chosen.method(), deal(Level::Hard, Seed{2}), 8, random);
    const Game game = turned(chosen.turning().inverse(), standard);
    CHECK(game.goal == goal);
    const Findings findings = findings_of(chosen, game);
    REQUIRE_FALSE(findings.list.empty());
    for (const Finding& finding : findings.list) {
        CHECK(finding.start == game.board_after(finding.first));
        CHECK(finding.aim.matches(*finding.start.after(finding.better.moves)));
        check_turned_plan(finding.better.plan, finding.start, goal);
    }
}

TEST_CASE("towards another goal, a player's own list is in that goal's numbers") {
    const Board goal = goal_board(NamedGoal::BlankFirst, classic_size);
    const MethodChoice own = *method_from("12-15; 8-11");
    const Coach chosen(test::coach_solver(), goal, own);
    CHECK(chosen.method_choice() == own);
    CHECK(chosen.method()->choice() == method_from("1-4; 5-8"));
    CHECK(method_serving(goal, *method_from("15; 14; 13; 12")).error().group == test::tiles({12}));
    CHECK_FALSE(Coach(test::coach_solver(), goal_board(NamedGoal::Spiral, classic_size), own).method());
}

}  // namespace fifteen::coach
