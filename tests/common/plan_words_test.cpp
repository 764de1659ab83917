#include "common/words/plan_words.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "support/boards.hpp"
#include "support/grids.hpp"

namespace fifteen {
namespace {

coach::Plan stage_plan(std::string_view text) {
    const method::Method basic = *method::Method::of({MethodId::Basic});
    const Board board = test::board(text);
    return coach::plan_of(basic, board, basic.stage_path(board));
}

std::string first_sentence(std::string_view board) { return phrase_text(Words(), stage_plan(board).at(0)); }

TEST_CASE("a trap is announced, and its laps are those of the lessons") {
    const coach::Plan row = stage_plan("1 2 4 3/5 0 6 8/9 10 11 12/13 14 7 15");
    REQUIRE(row.size() == 5);
    CHECK(phrase_text(Words(), row[0]) == "4 is trapped. To free it, first take the blank to the cell below 4.");
    CHECK(phrase_text(Words(), row[1]) == "4 is trapped. Free it with a big lap: slide 4, 3, 8, 12, 11, 4.");
    CHECK(phrase_text(Words(), row[2]) == "Park 3 with a small lap: slide 12, 8, 3, 12.");
    CHECK(phrase_text(Words(), row[3]) == "Leave 3 parked, and bring 4 below it.");
    CHECK(phrase_text(Words(test::russian()), row[1]).ends_with("4, 3, 8, 12, 11, 4."));

    const coach::Plan column = stage_plan("1 2 3 4/5 6 7 8/13 10 11 12/9 0 15 14");
    REQUIRE(column.size() == 4);
    CHECK(phrase_text(Words(), column[0]) == "9 is trapped. Free it with a big lap: slide 9, 13, 10, 11, 15, 9.");
    CHECK(phrase_text(Words(), column[2]) == "Leave 13 parked, and bring 9 to its right.");
}

TEST_CASE("a parking that is cut short says why, and never promises the parking cell") {
    CHECK(first_sentence("1 2 3 8/7 9 0 4/6 5 10 12/13 14 11 15").starts_with("Parking 3 straight away would trap 4."));
    CHECK(first_sentence("1 2 4 8/5 0 11 7/3 9 6 15/13 10 12 14").starts_with("4 already waits on 3’s home,"));
    // 10 is not yet where the other set-up wants it.
    CHECK(first_sentence("1 2 3 4/5 6 7 8/9 0 11 12/13 15 10 14").starts_with("This time 14 need not go all the way"));
}

TEST_CASE("a player's own moves through the trap are not said to stop short of it") {
    const method::Method basic = *method::Method::of({MethodId::Basic});
    const Board board = test::board("1 2 3 4/5 6 13 8/10 0 15 7/14 12 9 11");
    Path path = test::tiles({15, 13, 8, 7, 13, 8, 7, 13, 13, 13});
    std::ranges::copy(basic.stage_path(board.after(path).value()), std::back_inserter(path));
    CHECK(phrase_title(Words(), coach::plan_of(basic, board, path).at(0)) == "Start to park 7");
}

TEST_CASE("a plan that parks the farther tile says so, unless the other set-up is a trap") {
    const auto note = [](std::string_view board) { return plan_notes(Words(), {stage_plan(board).data(), 1}); };
    CHECK(note("1 2 3 4/5 6 7 8/10 15 11 0/14 9 12 13").ends_with("park 9 on 13’s home instead: it is nearer."));
    CHECK(note("1 2 3 4/5 6 7 8/14 11 0 12/9 10 13 15").ends_with("leave 9 parked instead, and bring 13 to it."));
    CHECK(note("1 2 3 4/5 6 7 8/9 0 14 11/13 10 12 15").empty());
    CHECK(note("1 2 5 6/7 8 3 0/9 10 11 12/13 4 15 14").empty());
}

TEST_CASE("a roundabout walk to a train is spelt out") {
    const Board board = test::board("2 3 0 4/1 6 7 10/5 15 8 14/9 13 12 11");
    const coach::Phrase train{.kind = coach::PhraseKind::Train,
                              .before = board,
                              .moves = test::tiles({7, 8, 14, 10, 8, 7, 3, 2, 1}),
                              .subjects = test::tiles({3, 2, 1})};
    CHECK(phrase_text(Words(), train) == "Slide 7, 8, 14, 10, 8, 7, then run 3, 2 and 1 home as a train, 3 first.");
}

TEST_CASE("a train that has to close up first names every move before it runs in") {
    const Board board = test::board("1 2 11 7/10 8 6 3/9 5 15 4/13 0 14 12");
    const Path path = test::tiles({13, 9, 5, 8, 10, 5, 9, 13, 14, 15, 8, 10, 6, 11, 7, 3, 4, 8, 11, 7, 3, 4, 8, 12});
    CHECK(phrase_text(Words(), coach::plan_towards(Board(), board, path).at(0))
              .starts_with("Finish the column: slide 13, 9, 5, 8, 10, then run"));
}

TEST_CASE("a sentence says only what its board bears out") {
    CHECK(first_sentence("1 2 5 6/7 8 3 0/9 10 11 12/13 4 15 14") ==
          "3 and 4 go in as a pair. First park 3 in the corner.");
    CHECK(first_sentence("1 2 3 4/5 6 9 0/10 11 12 7/8 13 14 15") ==
          "7 and 8 go in as a pair. First park 7 on 8’s home.");
    CHECK(first_sentence("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14")
              .starts_with("Parking 3 straight away would trap 4. Take 4 clear"));
    CHECK(first_sentence("1 2 4 0/5 6 3 7/8 9 10 11/12 13 14 15") ==
          "Here 4 is parked, not 3: that works too. The set-up is ready. Turn in: slide 4, then 3.");
    CHECK(first_sentence("1 2 0 3/5 6 7 4/8 9 10 11/12 13 15 14").starts_with("The set-up is ready."));
    CHECK(first_sentence("1 2 3 4/5 6 7 8/9 10 12 15/13 14 11 0") ==
          "Finish the puzzle with one lap of the square: slide 15, 12, 11, 15.");
}

TEST_CASE("hooks and trains are named by their tiles") {
    const method::Method rows = *method::Method::of({MethodId::Rows});
    const Board board = test::board("5 1 2 3/6 7 0 8/9 10 4 11/13 14 15 12");
    const coach::Plan plan = coach::plan_of(rows, board, rows.stage_path(board));
    REQUIRE(plan.size() == 2);
    CHECK(phrase_text(Words(), plan[0]) == "Put 4 behind 3: then 1, 2, 3 and 4 travel as one train.");
    CHECK(phrase_text(Words(), plan[1]) ==
          "Finish the row: take the blank to 1’s home, then run 1, 2, 3 and 4 in as a train.");
    CHECK(line_name(Words(), *plan[1].line) == "Row 1·2·3·4");
}

TEST_CASE("a phrase's opening says where the blank goes for the tile's next step") {
    const auto opening = [](std::string_view board) { return phrase_opening(Words(), stage_plan(board).at(0)); };
    CHECK(opening("2 3 4 0/1 5 6 7/8 9 10 11/12 13 14 15") ==
          "Take the blank to the cell above 1, then slide 1 into it.");
    CHECK(opening("0 1 2 3/4 5 6 7/8 9 10 11/12 13 15 14") == "Slide 1 into the blank.");
    CHECK(opening("1 2 0 3/5 6 7 4/8 9 10 11/12 13 14 15").empty());
}

TEST_CASE("every kind of phrase has a title and a sentence in both languages") {
    Random random(Seed{40});
    std::set<coach::PhraseKind> kinds;
    int faults = 0;
    const auto check = [&](const coach::Plan& plan) {
        for (const coach::Phrase& phrase : plan) {
            kinds.insert(phrase.kind);
            const Words russian(test::russian());
            const std::string text = phrase_text(Words(), phrase);
            const bool worded = text.ends_with('.') && text != phrase_text(russian, phrase) &&
                                !phrase_title(Words(), phrase).empty() && !phrase_title(russian, phrase).empty();
            faults += worded ? 0 : 1;
        }
    };
    for (const MethodId id : {MethodId::Basic, MethodId::Beginner, MethodId::Pairs, MethodId::Rows})
        for (int i = 0; i < 30; ++i) {
            const method::Method method = *method::Method::of({id, random.pick(order_names.values())});
            const Board start = random_board(classic_size, random);
            const Path solution = method.solve(start).path;
            check(coach::plan_of(method, start, solution));
            check(coach::plan_towards(Board(), start, solution));
            const coach::Plan walked = coach::plan_of(method, start, random_walk(start, 20, random));
            check(walked);
            check(coach::as_advice(walked));
        }
    const Game by_grids = test::game_by_grids(random);
    check(coach::plan_of(*method::Method::of({}, by_grids.start.size()), by_grids.start, by_grids.path()));
    CHECK(faults == 0);
    CHECK(kinds.size() == coach::phrase_names.names.size());
}

}  // namespace
}  // namespace fifteen
