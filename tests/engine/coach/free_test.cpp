#include <nlohmann/json.hpp>

#include "coaching.hpp"
#include "engine/coach/deal.hpp"
#include "engine/coach/incremental_review.hpp"
#include "engine/coach/players.hpp"
#include "support/shared_data.hpp"

namespace fifteen::coach {
namespace {

/// By the method alone, which needs no search.
Review graded_by_free(const Game& game) {
    IncrementalReview grader(test::coach_by(MethodId::Free), game);
    grader.advance(max_game_moves);
    return grader.review();
}

int moves_off_method(const Review& review) {
    return static_cast<int>(
        std::ranges::count_if(review.steps, [](const GradedMove& step) { return step.grade.off_method(); }));
}

std::vector<Game> habits_games(const std::filesystem::path& file) {
    std::vector<Game> games;
    for (const std::string& line : test::lines(file))
        if (const auto record = nlohmann::json::parse(line); record["player"] == "habits")
            games.push_back(game_of(test::board(record["board"].get<std::string>()), record["tiles"].get<Path>()));
    return games;
}

void check_habits_games(const std::filesystem::path& file) {
    const std::vector<Game> games = habits_games(file);
    REQUIRE_FALSE(games.empty());
    for (const Game& game : games) {
        CAPTURE(game.start);
        const Review graded = review(test::coach_by(MethodId::Free), game);
        CHECK(moves_off_method(graded) == 0);
        CHECK(graded.balance->slip_loss == 0);
        for (const Split& split : graded.splits) CHECK(split.moves == split.par);
    }
}

}  // namespace

TEST_CASE("games played by the three habits have no slip under free") {
    check_habits_games(test::source_folder() / "tests/engine/coach/habits-games.jsonl");
}

SHARED_DATA_TEST_CASE("the reference games played by the three habits have no slip under free", "model-games.jsonl") {
    check_habits_games(test::shared_data("model-games.jsonl"));
}

TEST_CASE("every flawless player of one or two tiles at a time is on the free method") {
    for (int n = 0; n < 30; ++n)
        for (const Player player : {Player::Single, Player::Sideways, Player::Fringe, Player::Pairs, Player::EitherEnd,
                                    Player::Habits, Player::TwoHabits}) {
            const Board start = deal(n % 2 == 0 ? Level::Easy : Level::Master, nth_seed(Seed{4}, n));
            INFO(player_names[player], " on ", start);
            Path path = played_by(player, start).path;
            CHECK(moves_off_method(graded_by_free(game_of(start, path))) == 0);
        }
}

TEST_CASE("a move out and back is caught wherever it is planted") {
    for (const Game& game : habits_games(test::source_folder() / "tests/engine/coach/habits-games.jsonl"))
        for (int at = 0; at < game.length(); ++at)
            for (const Tile tile : game.board_after(at).movable()) {
                Path path = game.path();
                path.insert(path.begin() + at, {tile, tile});
                INFO(game.start, ": ", number(tile), " at ", at);
                CHECK(moves_off_method(graded_by_free(game_of(game.start, path))) > 0);
            }
}

TEST_CASE("the review names the order that was played") {
    const Board start = test::board("12 8 4 0/7 10 11 2/6 5 1 9/14 13 15 3");
    const auto first_groups = [&](Player player) {
        const Review graded = graded_by_free(game_of(start, played_by(player, start).path));
        return std::vector{graded.splits[0].group.tiles, graded.splits[1].group.tiles};
    };
    CHECK(first_groups(Player::Habits) == std::vector{test::tiles({13}), test::tiles({9})});
    CHECK(first_groups(Player::Single) == std::vector{test::tiles({1}), test::tiles({2})});
    CHECK(first_groups(Player::EitherEnd) == std::vector{test::tiles({4}), test::tiles({3})});
}

TEST_CASE("a review that follows a game move by move ends as one made afterwards") {
    Random random(Seed{5});
    const Coach coach = test::coach_by(MethodId::Free);
    for (int n = 0; n < 6; ++n) {
        const Game whole = test::careless_game(*coach.method(), random_board(classic_size, random), 8, random);
        Game game = game_of(whole.start);
        IncrementalReview grader(coach, game);
        for (const Move& move : whole.moves) {
            game.moves.push_back({random.pick(game.board().movable())});
            grader.follow(game);
            grader.advance(max_game_moves);
            game.moves.back() = move;
            grader.follow(game);
            grader.advance(max_game_moves);
        }
        const Review afterwards = graded_by_free(whole);
        CHECK(grader.review().splits == afterwards.splits);
        CHECK(moves_off_method(grader.review()) == moves_off_method(afterwards));
    }
}

TEST_CASE("whoever follows the hints of free sees the count fall, and each reason holds") {
    const Coach free = test::coach_by(MethodId::Free);
    int steered = 0;
    for (int n = 0; n < 20; ++n) {
        const Board start = deal(Level::Hard, nth_seed(Seed{6}, n));
        CAPTURE(start);
        Path path;
        std::optional<int> left;
        for (Board board = start; !board.solved(); board.slide(path.back())) {
            const Coach coach = free.along(start, path);
            const Hint hint = *coach.hint(board, Advice::Method);
            if (left > 1 && path.size() > 1) CHECK(coach.position(board).stage_left < left);
            left = coach.position(board).stage_left;
            if (hint.habits && hint.habits->line) CHECK(hint.habits->line->steps <= hint.habits->line->other_steps);
            if (hint.habits && hint.habits->end) CHECK(hint.habits->end->steps <= hint.habits->end->other_steps);
            steered += hint.habits && hint.habits->steering ? 1 : 0;
            path.push_back(hint.tile);
            REQUIRE(path.size() < 200);
        }
        CHECK(moves_off_method(graded_by_free(game_of(start, path))) == 0);
    }
    CHECK(steered > 20);
}

}  // namespace fifteen::coach
