#include "common/words/coach_words.hpp"

#include "support/boards.hpp"

namespace fifteen {
namespace {

const Words coach_in_english{Language()};
const Words coach_in_russian{test::russian()};

coach::Review reviewed_for_words(const Board& start, const Path& moves, MethodId id = MethodId::Single) {
    static const optimal::Solver solver({.policy = optimal::TablePolicy::SmallOnly});
    return coach::review(coach::Coach(solver, Board(start.size()), {id}), game_of(start, moves));
}

std::vector<std::string> stage_names_of(MethodChoice choice) {
    const method::Method method = *method::Method::of(choice);
    std::vector<std::string> names;
    for (const method::Stage& stage : method.stages()) names.push_back(stage_name(coach_in_english, group_of(stage)));
    return names;
}

TEST_CASE("stages go by the players' names") {
    using Strings = std::vector<std::string>;
    CHECK(stage_names_of({MethodId::Single}) == Strings{"1", "2", "3·4", "5", "6", "7·8", "9·13", "last six"});
    CHECK(stage_names_of({MethodId::RowsBox}) == Strings{"1–4", "5–8", "last 8"});
    CHECK(stage_names_of({MethodId::Rows, Order::Sideways}).front() == "1·5·9·13");
    const Group pair{method::StageKind::Pair, test::tiles({3, 4})};
    CHECK(stage_goal(coach_in_english, pair) == "Now: bring 3 and 4 in as a pair");
    CHECK(stage_goal(coach_in_russian, pair) == "Сейчас: поставьте 3 и 4 парой");
}

TEST_CASE("a slip is told with its cause and the better move, and its undoing is not praised") {
    const coach::Review graded =
        reviewed_for_words(test::board("1 2 3 4/5 6 7 8/9 10 0 12/13 14 11 15"), test::tiles({12, 12, 11, 15}));
    CHECK(step_text(coach_in_english, graded.steps[0]) ==
          "The square with 11, 12 and 15 had to turn the other way. Your method slides 11 there.");
    CHECK(step_sentences(coach_in_russian, graded.steps[0])[1] == "По вашему методу нужно было сдвинуть 11.");
    CHECK(step_text(coach_in_english, graded.steps[2]) == "That is a step towards placing 10, 11, 12, 14 and 15.");
    CHECK(mark_title(coach_in_english, graded.steps[1].mark()) == "Taken back");
    CHECK(step_text(coach_in_english, graded.steps[3]) == "That solves the board.");
    CHECK(review_headline(coach_in_english, graded) ==
          "4 moves = 2 shortest + 0 price of the method + 2 lost to slips");
}

TEST_CASE("bounds are labelled as bounds") {
    CHECK(distance_text(coach_in_english, {21, 21}) == "21 moves");
    CHECK(distance_text(coach_in_russian, {21, 21}) == "21 ход");
    CHECK(distance_text(coach_in_russian, {21, std::nullopt}) == "не меньше 21 хода");
    CHECK(distance_text(coach_in_english, {61, 141}) == "at least 61 and at most 141 moves");
    CHECK(distance_figure(coach_in_english, {61, std::nullopt}) == "≥ 61");
}

TEST_CASE("the first hint for a whole row names this deal’s hook") {
    const optimal::Solver solver;
    const coach::Coach trainer(solver, Board(), {MethodId::Rows});
    const coach::Hint hint = *trainer.hint(test::board("0 1 3 4/5 6 7 8/9 2 10 11/13 15 14 12"), coach::Advice::Method);
    CHECK(hint_text(coach_in_english, hint, coach::Rung::Goal) ==
          "Now: build the row 1, 2, 3 and 4. Put 2 behind 1: they travel together from here.");
}

TEST_CASE("a beginner's hint names the sub-step") {
    const optimal::Solver solver;
    const coach::Coach trainer(solver, Board(), {MethodId::Beginner});
    const coach::Hint hint = *trainer.hint(test::board("1 2 4 5/6 7 3 0/9 10 11 8/13 14 15 12"), coach::Advice::Method);
    CHECK(hint_text(coach_in_english, hint) ==
          "Now: bring 3 and 4 in as a pair. The pair is ready. Take the blank round to 4’s home and turn in: "
          "slide 4, then 3. Move 5.");
    CHECK(hint_text(coach_in_english, hint, coach::Rung::Path) == "The stage in 3 moves: 5 4 3.");
}

TEST_CASE("every step of a wandering game has something to say in both languages") {
    Random random(Seed{31});
    for (const MethodId id : method_names.values()) {
        const Board start({3, 3});
        for (const coach::GradedMove& step : reviewed_for_words(start, random_walk(start, 200, random), id).steps)
            for (const Words& words : {coach_in_english, coach_in_russian})
                CHECK(step_sentences(words, step).at(0).ends_with('.'));
    }
}

}  // namespace
}  // namespace fifteen
