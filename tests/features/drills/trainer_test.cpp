#include "features/drills/trainer.hpp"

#include <algorithm>

#include "common/skills/cards.hpp"
#include "engine/coach/deal.hpp"
#include "engine/coach/review.hpp"
#include "engine/optimal/solver.hpp"
#include "features/drills/drill_dealer.hpp"
#include "support/boards.hpp"

namespace fifteen::drills {
namespace {

constexpr Timestamp training_day{std::chrono::days{20'000}};
constexpr MethodChoice trained_method{MethodId::Single, Order::Rows};

const optimal::Solver& trainer_solver() {
    static const optimal::Solver solver(
        {.cache_folder = {}, .policy = optimal::TablePolicy::SmallOnly, .on_change = {}});
    return solver;
}

coach::Review reviewed_for_training(const Game& game) {
    return coach::review(coach::Coach(trainer_solver(), game.goal, trained_method), game);
}

Attempt corner_attempt(int over, int hints = 0, Timestamp at = training_day) {
    return {.at = at, .drill = Drill::Pair34, .par = 16, .moves = 16 + over, .hints = hints, .time = Duration{12'000}};
}

Mastery corner_mastery(std::span<const Attempt> attempts, MethodChoice own = trained_method) {
    const std::vector<Mastery> all = mastery(attempts, own);
    return *std::ranges::find(all, Skill{Drill::Pair34, Family::General}, &Mastery::skill);
}

std::vector<Card> cards_of_game(const Game& game, Timestamp now) {
    const coach::Coach grader(trainer_solver(), game.goal, trained_method);
    return cards_from(coach::findings_of(grader, game), trained_method, now);
}

Card trap_card(int loss = 6) {
    return {.board = test::board("1 2 3 0/5 6 4 7/8 9 10 11/12 13 15 14"), .method = trained_method, .loss = loss};
}

int cases_of(const TrainingPlan& plan, Drill drill) {
    int cases = 0;
    for (const Exercise& exercise : plan.exercises) cases += exercise.choice.drill == drill ? exercise.cases : 0;
    return cases;
}

void check_about_five_minutes(const TrainingPlan& plan) {
    CHECK(plan.time >= std::chrono::minutes{4});
    CHECK(plan.time <= std::chrono::minutes{6});
}

/// Plays the method, with a stray move now and then, and far more often while the weak tile is the one to place.
struct SimulatedPlayer {
    Tile weak_tile;
    Random random{Seed{11}};

    Tile move(const method::Stage& stage, const Board& board) {
        const int stray_percent = std::ranges::count(stage.tiles(), weak_tile) > 0 ? 35 : 3;
        if (random.below(100) >= stray_percent) return stage.advice(board).front();
        std::vector<Tile> free = board.movable();
        std::erase_if(free, [&](Tile tile) { return stage.is_finished(tile); });
        return random.pick(free);
    }

    Game play(const Board& start) {
        const method::Method method = *method::Method::of(trained_method);
        Game game = game_of(start);
        for (Board board = start; !board.solved(); board.slide(game.moves.back().tile))
            game.moves.push_back({move(*method.stage(board), board)});
        return game;
    }
};

}  // namespace

TEST_CASE("an attempt is graded from its moves over par and its hints") {
    CHECK(rating_of(corner_attempt(0)) == Rating::Easy);
    CHECK(rating_of(corner_attempt(2)) == Rating::Good);
    CHECK(rating_of(corner_attempt(6)) == Rating::Hard);
    CHECK(rating_of(corner_attempt(0, 1)) == Rating::Hard);
    CHECK(rating_of(corner_attempt(16)) == Rating::Again);
    CHECK(rating_of(corner_attempt(0, 2)) == Rating::Again);
    CHECK(rating_of({.outcome = Outcome::Failed, .par = 16}) == Rating::Again);
}

TEST_CASE("mastery goes by the last ten first tries") {
    std::vector<Attempt> attempts;
    CHECK(corner_mastery(attempts).standing == Standing::Untried);
    attempts.assign(20, corner_attempt(4));
    CHECK(corner_mastery(attempts).standing == Standing::Learning);

    Attempt retry = corner_attempt(0);
    retry.occasion = Occasion::Retry;
    attempts.insert(attempts.end(), 10, retry);
    attempts.insert(attempts.end(), 3, corner_attempt(0, 1));
    CHECK(corner_mastery(attempts).recent_at_par == 0);

    attempts.insert(attempts.end(), 5, corner_attempt(0));
    CHECK(corner_mastery(attempts).standing == Standing::Steady);
    attempts.insert(attempts.end(), 3, corner_attempt(0));
    CHECK(corner_mastery(attempts).standing == Standing::Mastered);
}

TEST_CASE("a long sitting is one review of a family, and a later day is another") {
    std::vector<Attempt> attempts(50, corner_attempt(2));
    CHECK(corner_mastery(attempts).memory->stability == doctest::Approx(2.3065));
    attempts.push_back(corner_attempt(2, 0, training_day + std::chrono::days{2}));
    CHECK(interval(*corner_mastery(attempts).memory).count() == 11);
}

TEST_CASE("mastery counts the attempts held to the player's own par, and those of the first release") {
    const MethodChoice basic{MethodId::Basic};
    std::vector attempts(5, corner_attempt(0));
    CHECK(corner_mastery(attempts, basic).standing == Standing::Mastered);
    CHECK(corner_mastery(attempts, trained_method).standing == Standing::Mastered);

    for (Attempt& attempt : attempts) attempt.par_rule = ParRule::Taught;
    CHECK(corner_mastery(attempts, basic).standing == Standing::Mastered);
    CHECK(corner_mastery(attempts, trained_method).standing == Standing::Untried);
}

TEST_CASE("the trainer introduces the drills of the player's own method") {
    const auto first_new = [](MethodId id) {
        return plan_training({}, {}, {}, {id}, training_day).exercises[0].choice.drill;
    };
    CHECK(first_new(MethodId::Free) == Drill::EitherLine);
    CHECK(info(first_new(MethodId::RowsBox)).section == DrillSection::FewerMoves);

    std::vector<Attempt> attempts;
    for (const Skill skill : all_skills())
        if (info(skill.drill).section == DrillSection::FirstLessons)
            attempts.insert(attempts.end(), 5,
                            {training_day, skill.drill, skill.family, Occasion::Fresh, Outcome::Solved, 1, 1});
    for (const Exercise& exercise : plan_training(attempts, {}, {}, {MethodId::Basic}, training_day).exercises)
        CHECK(info(exercise.choice.drill).section == DrillSection::FirstLessons);
}

TEST_CASE("a new player starts with the first lessons' drills") {
    const TrainingPlan plan = plan_training({}, {}, {}, {MethodId::Basic}, training_day);
    REQUIRE(plan.exercises.size() == 3);
    CHECK(plan.exercises[0].choice.drill == Drill::OneTile);
    CHECK(plan.exercises[1].choice.drill == Drill::Pair34);
    CHECK(std::holds_alternative<NotTriedYet>(plan.exercises[0].why));
    check_about_five_minutes(plan);
}

TEST_CASE("a family comes back when it is due, and not before") {
    const std::vector attempts(5, corner_attempt(0));
    CHECK(cases_of(plan_training(attempts, {}, {}, trained_method, training_day + std::chrono::days{7}),
                   Drill::Pair34) == 0);

    const TrainingPlan plan = plan_training(attempts, {}, {}, trained_method, training_day + std::chrono::days{8});
    CHECK(plan.exercises[0].choice == DrillChoice{Drill::Pair34, Family::General});
    CHECK(std::get<SkillDue>(plan.exercises[0].why).days_since == 8);
    check_about_five_minutes(plan);
}

TEST_CASE("a family that keeps being missed is served even before it is due") {
    const TrainingPlan plan = plan_training(std::vector(4, corner_attempt(6)), {}, {}, trained_method, training_day);
    CHECK(std::get<OftenMissed>(plan.exercises[0].why).of == 4);
}

TEST_CASE("a card is due until it is tried, then rests") {
    std::vector cards{trap_card()};
    const TrainingPlan plan = plan_training({}, cards, {}, trained_method, training_day);
    CHECK(plan.exercises[0].cards == cards);
    CHECK(std::get<MomentsDue>(plan.exercises[0].why).loss == 6);

    cards[0].memory = remember({}, Rating::Good, training_day);
    CHECK(plan_training({}, cards, {}, trained_method, training_day + std::chrono::days{1}).exercises[0].cards.empty());
    CHECK(plan_training({}, cards, {}, trained_method, training_day + std::chrono::days{2}).exercises[0].cards ==
          cards);
}

TEST_CASE("training lasts about five minutes with a heap of cards, or with nothing left to learn") {
    check_about_five_minutes(plan_training({}, std::vector(500, trap_card()), {}, trained_method, training_day));

    std::vector<Attempt> flawless;
    for (const Skill skill : all_skills())
        for (int n = 0; n < 5; ++n)
            flawless.push_back(
                {training_day, skill.drill, skill.family, Occasion::Fresh, Outcome::Solved, 1, 1, 0, Duration{4000}});
    const TrainingPlan plan = plan_training(flawless, {}, {}, trained_method, training_day);
    CHECK(std::holds_alternative<LongestUnpractised>(plan.exercises[0].why));
    check_about_five_minutes(plan);
}

TEST_CASE("flawless play is no weakness; a detour is one, and makes a card") {
    const Board start = test::sample_deal();
    const Path flawless = method::Method::of(trained_method)->solve(start).path;
    const Game good = game_of(start, flawless);
    CHECK(weaknesses(std::vector{coach::summary_of(reviewed_for_training(good))}).empty());

    // 14 and 7 lead away from tile 5, and come back.
    Path detour = test::tiles({14, 7, 7, 14});
    detour.insert(detour.end(), flawless.begin(), flawless.end());
    const Game poor = game_of(start, detour);
    const coach::Review review = reviewed_for_training(poor);
    const std::vector<Card> cards = cards_of_game(poor, training_day);
    REQUIRE_FALSE(cards.empty());
    CHECK(std::ranges::any_of(cards, [&](const Card& card) { return card.board == start && card.loss >= 4; }));
    for (const Card& card : cards) CHECK(card.line->aim.matches(*card.board.after(card.line->moves)));
    const std::vector<Weakness> weak = weaknesses(std::vector{coach::summary_of(review)});
    REQUIRE(weak.size() == 1);
    CHECK(weak[0].drill == Drill::OneTile);
    CHECK(weak[0].moves_over_par == 4);
}

TEST_CASE("weaknesses come from the last ten games, in either order, and never from big boards") {
    const auto game = [](Size size, Order order, const Path& pair, int over) {
        Summary summary;
        summary.size = size;
        summary.method = {MethodId::Single, order};
        summary.splits.push_back({.group = {method::StageKind::Pair, pair}, .moves = 20 + over, .par = 20});
        return summary;
    };
    std::vector games{game(classic_size, Order::Rows, test::tiles({3, 4}), 90)};
    games.insert(games.end(), 9, game(classic_size, Order::Sideways, test::tiles({9, 13}), 6));
    games.push_back(game({5, 5}, Order::Rows, test::tiles({4, 5}), 90));
    const std::vector<Weakness> weak = weaknesses(games);
    REQUIRE(weak.size() == 1);
    CHECK(weak[0].drill == Drill::Pair913);
    CHECK(weak[0].moves_over_par == 6);
    CHECK(weak[0].games == 9);
}

TEST_CASE("a player with one planted weakness is served mostly that drill within ten games") {
    for (const auto& [tile, drill] : {std::pair{4, Drill::Pair34}, std::pair{8, Drill::Pair78},
                                      std::pair{13, Drill::Pair913}, std::pair{15, Drill::LastSix}}) {
        CAPTURE(tile);
        SimulatedPlayer player{to_tile(tile)};
        std::vector<Summary> games;
        std::vector<Card> cards;
        std::vector<Attempt> attempts;
        TrainingPlan plan;
        // A game a day, and after each the training that was served.
        for (int day = 0; day < 10; ++day) {
            const Timestamp now = training_day + std::chrono::days{day};
            const Game game = player.play(coach::deal(Level::Hard, player.random.seed()));
            const coach::Review review = reviewed_for_training(game);
            games.push_back(coach::summary_of(review));
            std::ranges::copy(cards_of_game(game, now), std::back_inserter(cards));

            plan = plan_training(attempts, cards, weaknesses(games), trained_method, now);
            for (const Exercise& exercise : plan.exercises) {
                Attempt attempt = corner_attempt(exercise.choice.drill == drill ? 8 : 0, 0, now);
                attempt.drill = exercise.choice.drill;
                attempt.family = exercise.choice.family.value_or(Family::General);
                if (exercise.cards.empty()) attempts.insert(attempts.end(), exercise.cases, attempt);
                for (const Card& card : exercise.cards)
                    std::ranges::find(cards, card)->memory = remember(card.memory, rating_of(attempt), now);
            }
        }
        CHECK(weaknesses(games).front().drill == drill);
        CHECK(2 * cases_of(plan, drill) > plan.cases());
        check_about_five_minutes(plan);
    }
}

}  // namespace fifteen::drills
