#include <algorithm>

#include <nlohmann/json.hpp>

#include "coaching.hpp"
#include "common/words/coach_lessons.hpp"
#include "engine/coach/incremental_review.hpp"
#include "engine/coach/outlook.hpp"
#include "puzzle/goal.hpp"
#include "support/shared_data.hpp"

namespace fifteen::coach {
namespace {

void check_graded_game(const std::string& line) {
    const auto expected = nlohmann::json::parse(line);
    const Board start = test::board(expected["board"].get<std::string>());
    CAPTURE(start);
    Path moves;
    for (const int tile : expected["tiles"]) moves.push_back(to_tile(tile));
    const Review graded =
        review(test::coach_by(*method_names.find(expected["method"].get<std::string>())), game_of(start, moves));

    CHECK(graded.shortest.exact() == expected["shortest"].get<int>());
    REQUIRE(graded.steps.size() == moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        CAPTURE(i);
        const Grade& grade = graded.steps[i].grade;
        REQUIRE(grade.cost == expected["cost"][i].get<int>());
        CHECK(grade.method_cost == expected["method_cost"][i].get<int>());
        CHECK(verdict_names[*grade.verdict()] == expected["verdict"][i].get<std::string>());
    }
}

/// A game by the lessons' words loses nothing, and one by `basic` itself also makes par on a falling count.
void check_model_game(const std::string& line) {
    const auto model = nlohmann::json::parse(line);
    if (model["player"] == "habits") return;
    const Board start = test::board(model["board"].get<std::string>());
    CAPTURE(start);
    Path moves;
    for (const int tile : model["tiles"]) moves.push_back(to_tile(tile));
    const Coach coach = test::coach_by(MethodId::Basic);
    const Review graded = review(coach, game_of(start, moves));
    CHECK(graded.balance.value().slip_loss == 0);
    CHECK(review(coach.with({MethodId::Beginner}), game_of(start, moves)).balance.value().slip_loss == 0);
    if (model["player"] != "basic") return;
    for (const Split& split : graded.splits) CHECK(split.moves <= split.par);
    CHECK(std::ranges::all_of(graded.steps, [](const GradedMove& step) {
        return step.reason.stage_left->after < step.reason.stage_left->before;
    }));
}

void check_books(const Review& graded) {
    REQUIRE(graded.balance);
    const Balance& books = *graded.balance;
    CHECK(books.moves + books.remaining == books.shortest + books.method_price + books.slip_loss);
    int split_moves = 0;
    for (const Split& split : graded.splits) split_moves += split.moves;
    if (graded.method) CHECK(split_moves == books.moves);
}

void run_searches(IncrementalReview& grader, const Coach& coach) {
    grader.advance(max_game_moves);
    while (auto search = grader.next_search()) {
        search->run(coach, {});
        grader.record(*search);
    }
}

/// 10 moves from solved, and 80 by `single`.
const char* const near_board = "5 1 3 4/2 6 7 8/0 9 11 12/13 10 14 15";

TEST_CASE("every cost and verdict agrees with games graded by a separate program") {
    for (const std::string& line : test::lines(test::source_folder() / "tests/engine/coach/graded-games.jsonl"))
        check_graded_game(line);
}

SHARED_DATA_TEST_CASE("every cost and verdict agrees with the reference games", "graded-games.jsonl") {
    for (const std::string& line : test::lines(test::shared_data("graded-games.jsonl"))) check_graded_game(line);
}

TEST_CASE("games played by the lessons' words lose nothing to slips") {
    for (const std::string& line : test::lines(test::source_folder() / "tests/engine/coach/model-games.jsonl"))
        check_model_game(line);
}

SHARED_DATA_TEST_CASE("the reference games played by the lessons' words lose nothing to slips", "model-games.jsonl") {
    for (const std::string& line : test::lines(test::shared_data("model-games.jsonl"))) check_model_game(line);
}

TEST_CASE("a taught move is not charged when the next one undoes it") {
    // The blank goes to its corner, and the lap starts by moving the same tile back.
    const Game game = game_of(test::board("1 2 3 4/5 6 7 8/9 10 12 0/13 14 11 15"), test::tiles({15, 15, 12, 11, 15}));
    for (const MethodId id : {MethodId::Basic, MethodId::Beginner})
        CHECK(review(test::coach_by(id), game).balance == Balance{.moves = 5, .shortest = 3, .method_price = 2});
    CHECK(review(test::coach_by(MethodId::Corner), game).balance->slip_loss == 2);
}

TEST_CASE("the books balance on random games, finished or abandoned") {
    Random random(Seed{3});
    for (const Size size : {classic_size, Size{3, 3}, Size{3, 2}, Size{2, 4}})
        for (const MethodChoice choice : methods_for(size)) {
            const Coach coach = test::coach_by(choice.id, size, choice.order);
            const Board start = *Board(size).after(random_walk(Board(size), 31, random));
            Game game = test::careless_game(*coach.method(), start, 6, random);
            if (random.below(2) == 0) game.moves.resize(game.moves.size() / 2);
            const Review graded = review(coach, game);
            check_books(graded);
            CHECK(graded.balance->shortest == test::coach_solver().solve({start}).upper);
            CHECK(graded.balance->remaining == test::coach_solver().solve({game.board()}).upper);
        }
}

TEST_CASE("flawless method play is never scolded, and meets par in every split") {
    Random random(Seed{4});
    for (const MethodId id : method_names.values()) {
        const Coach coach = test::coach_by(id);
        const Board start = *Board().after(random_walk(Board(), 40, random));
        const Review graded = review(coach, game_of(start, coach.method()->solve(start).path));
        CHECK(graded.count(Mark::Slip) == 0);
        CHECK(graded.count(Mark::Shortcut) == 0);
        for (const Split& split : graded.splits) {
            CHECK(split.state == SplitState::Done);
            // Par under `basic` is the worst of its choices.
            CHECK((id == MethodId::Basic ? split.moves <= split.par : split.moves == split.par));
        }
    }
}

TEST_CASE("method moves that are backed out of keep their verdict, but are charged as lost") {
    // In the first reference game the moves 6 and 9 are both the method's, and both cost 2.
    const Game game = game_of(test::board("1 2 3 4/10 5 7 8/9 6 0 12/13 14 11 15"), test::tiles({6, 9, 9, 6, 6}));
    const Review graded = review(test::coach_by(MethodId::Single), game);
    CHECK(graded.steps[0].mark() == Mark::Method);
    CHECK(graded.steps[1].mark() == Mark::Method);
    CHECK(graded.steps[2].mark() == Mark::TakenBack);
    CHECK(graded.steps[3].mark() == Mark::TakenBack);
    CHECK(graded.steps[3].undoes == 0);
    CHECK(graded.steps[4].mark() == Mark::Method);
    CHECK(graded.balance == Balance{.moves = 5, .remaining = 13, .shortest = 12, .method_price = 2, .slip_loss = 4});
}

TEST_CASE("a move belongs to the furthest stage reached, and takes its time there") {
    Game game = game_of(test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"), test::tiles({11, 7, 7, 11, 15, 15}));
    for (int i = 0; i < game.length(); ++i) game.moves[i].at = Duration(100 * i);
    const Review graded = review(test::coach_by(MethodId::Single), game);
    REQUIRE(graded.splits.size() == 8);
    CHECK(graded.splits[5].moves == 0);
    CHECK(graded.splits[7].moves == 6);
    CHECK(graded.splits[7].par == 1);
    CHECK(graded.splits[7].slips == 3);
    CHECK(graded.splits[7].time == Duration(500));
    CHECK(graded.steps[5].grade == Grade{2, 2});
    CHECK(summary_of(graded).slips == 3);

    const std::vector<Moment> moments = costliest_moments(graded);
    REQUIRE(moments.size() == 2);
    CHECK(moments[0] == Moment{.first = 0, .length = 2, .loss = 4, .telling = 0});
    CHECK(lesson_for(moments[0], graded) == "last-six");
    CHECK(moments[1].first == 5);
    CHECK(costliest_moments(graded, 1).size() == 1);
}

TEST_CASE("stages not yet reached have no par") {
    const Review graded = review(test::coach_by(MethodId::Single), game_of(test::sample_deal()));
    CHECK(graded.splits[2].state == SplitState::Done);
    CHECK(graded.splits[3].state == SplitState::Current);
    CHECK(graded.splits[3].par == 4);
    CHECK(graded.splits[4].state == SplitState::Ahead);
    CHECK(graded.splits[4].par == 0);
}

TEST_CASE("a grader that saw moves and take-backs ends as a fresh review does") {
    Random random(Seed{5});
    const Coach coach = test::coach_by(MethodId::Pairs);
    Game game = game_of(test::sample_deal());
    IncrementalReview grader(coach, game);
    std::optional<DistanceSearch> late;
    for (int i = 0; i < 200; ++i) {
        if (!game.moves.empty() && random.below(3) == 0)
            game.moves.pop_back();
        else
            game.moves.push_back({random.pick(game.board().movable())});
        grader.follow(game);
        grader.advance(random.below(3));
        if (i % 7 != 0) continue;
        if (late) grader.record(*late);
        late = grader.next_search();
        if (late) late->run(coach, {});
    }
    run_searches(grader, coach);
    const Review fresh = review(test::coach_by(MethodId::Pairs), game);
    CHECK(grader.review().steps == fresh.steps);
    CHECK(summary_of(grader.review()) == summary_of(fresh));
}

TEST_CASE("with no method, another goal is graded by the shortest path alone") {
    // Loyd's quarter-turned box is 39 moves from the 14-15 board, and his solution starts with 14.
    Game game = game_of(test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"), test::tiles({14, 14}));
    game.goal = test::board("4 8 12 0/3 7 11 15/2 6 10 14/1 5 9 13");
    const Review graded = review(Coach(test::coach_solver(), game.goal), game);
    CHECK_FALSE(graded.method);
    CHECK(graded.splits.empty());
    CHECK(graded.steps[0].grade == Grade{0, std::nullopt});
    CHECK(graded.steps[1].mark() == Mark::Slip);
    CHECK(graded.steps[1].reason.better == to_tile(15));
    CHECK(graded.balance == Balance{.moves = 2, .remaining = 39, .shortest = 39, .method_price = 0, .slip_loss = 2});
}

TEST_CASE("an unsolvable board gets no figures and no hint") {
    const Board loyd = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    const Coach coach = test::coach_by(MethodId::Single);
    coach.ponder(loyd);
    CHECK_FALSE(review(coach, game_of(loyd, test::tiles({14}))).solvable);
    CHECK_FALSE(coach.hint(loyd, Advice::Method));
    CHECK(coach.position(loyd).options.empty());
    CHECK(coach.distances().stats().solves == 0);
}

TEST_CASE("a large board has bounds and is on or off the method, until the goal is near") {
    const Size size{7, 6};
    Random random(Seed{6});
    const Coach coach = test::coach_by(MethodId::Single, size);
    const Board start = random_board(size, random);
    const Game game = test::careless_game(*coach.method(), start, 40, random);
    const Review graded = review(coach, game);
    CHECK_FALSE(graded.balance);
    CHECK(graded.shortest.lower >= tile_distance(start, Board(size)));
    CHECK(graded.shortest.upper > graded.shortest.lower);
    CHECK(graded.shortest.upper <= coach.method()->solve(start).length());
    CHECK_FALSE(graded.steps.front().grade.verdict());
    CHECK(graded.count(Mark::OnMethod) > graded.count(Mark::OffMethod));
    CHECK(graded.steps.back().grade.verdict() == Verdict::Best);
    CHECK_FALSE(costliest_moments(graded).empty());
}

TEST_CASE("a game of 10,000 moves is graded with one solve, and at most a pass a move") {
    Random random(Seed{7});
    const Coach coach = test::coach_by(MethodId::Single);
    // Wandering in the lower three rows keeps the searches short.
    Path moves;
    for (Board board = test::sample_deal(); moves.size() < 10'000;) {
        const Tile tile = random.pick(board.movable());
        if (number(tile) > 4 && board.slide(tile)) moves.push_back(tile);
    }
    check_books(review(coach, game_of(test::sample_deal(), moves)));
    CHECK(coach.distances().stats().solves == 1);
    CHECK(coach.distances().stats().passes < 10'000);
}

TEST_CASE("a stopped review gives the method's part, and guesses no cost") {
    std::stop_source stop;
    stop.request_stop();
    const Coach coach = test::coach_by(MethodId::Single);
    const Game game = game_of(test::sample_deal(), test::tiles({10}));
    const Review graded = review(coach, game, stop.get_token());
    CHECK(graded.steps[0].mark() == Mark::OnMethod);
    CHECK_FALSE(graded.balance);
    CHECK(review(coach, game).steps[0].mark() == Mark::Best);
}

TEST_CASE("a pause is long by the clock and for the player's pace") {
    const auto pauses = [](std::initializer_list<int> times) {
        Game game;
        for (const int at : times) game.moves.push_back({to_tile(15), Duration(at)});
        return long_pauses(game);
    };
    CHECK(pauses({0, 200, 400, 400, 3400, 3600, 4600}) == std::vector<Pause>{{4, Duration(3000)}});
    CHECK(pauses({0, 3000, 6000, 10'000, 13'000}).empty());
    CHECK(pauses({0, 0, 0}).empty());
    CHECK(pauses({}).empty());
}

TEST_CASE("the sample deal's cost by rows and sideways has its known best cases") {
    CHECK(methods_for(classic_size).size() == 18);
    const auto cost = [&](Order order) { return deal_cost(test::sample_deal(), {MethodId::Single, order}).value(); };
    CHECK(cost(Order::Rows).best == 28);
    CHECK((cost(Order::Rows).plain == 28 || cost(Order::Rows).plain == 48));
    CHECK(cost(Order::Sideways).best == 22);
}

TEST_CASE("a game played by another method or order is noticed, and one by the chosen method is not") {
    Random random(Seed{8});
    for (const MethodChoice played : {MethodChoice{MethodId::Single, Order::Sideways}, MethodChoice{MethodId::Rows}}) {
        const Board start = random_board(classic_size, random);
        const Game game = game_of(start, method::Method::of(played)->solve(start).path);
        const auto followed = followed_method(game, {MethodId::Single, Order::Rows});
        REQUIRE(followed);
        CHECK(followed->method == played);
        CHECK(followed->on_it == game.length());
        CHECK_FALSE(followed_method(game, played));
    }
    const method::Method single = *method::Method::of({});
    for (int i = 0; i < 20; ++i)
        CHECK_FALSE(followed_method(test::careless_game(single, random_board(classic_size, random), 8, random), {}));
}

}  // namespace
}  // namespace fifteen::coach
