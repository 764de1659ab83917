#include "common/live_coach.hpp"

#include <thread>

#include "shell/app.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/manual_clock.hpp"

namespace fifteen {
namespace {

struct CoachedTable {
    ManualClock clock;
    optimal::Solver solver{{.cache_folder = test::cache_home() / "fifteen-coach"}};
    App app{{.clock = clock, .solver = &solver}};
    LiveCoach live{app.services()};
    Game game = game_of(test::sample_deal());
    MethodChoice method;

    void settle() {
        for (live.update(); live.thinking(); live.update()) std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    void slide(Tile tile) {
        game.moves.push_back({tile});
        live.follow(game, method);
    }
};

TEST_CASE_FIXTURE(CoachedTable, "the live coach names the stage at once, and has a pondered move's verdict at once") {
    live.follow(game, {});
    CHECK(live.position().group->tiles == test::tiles({5}));
    settle();
    CHECK(live.position().distance.exact() == 22);
    for (const coach::Option& option : std::vector(live.position().options)) {
        slide(option.tile);
        REQUIRE(live.last_step());
        CHECK(live.last_step()->grade.verdict());
        CHECK(live.last_step()->grade == option.grade);
        game.moves.clear();
        live.follow(game, {});
        CHECK(live.review().steps.empty());
    }
}

TEST_CASE_FIXTURE(CoachedTable, "after fast play with take-backs the live coach catches up with a fresh review") {
    Random random(Seed{9});
    for (int i = 0; i < 400; ++i) {
        if (i % 10 == 9) game.moves.resize(game.moves.size() - 3);
        slide(random.pick(game.board().movable()));
    }
    settle();
    CHECK(live.progress() == 1);
    REQUIRE(live.review().balance);
    CHECK(live.review().steps == coach::review(coach::Coach(solver, game.goal, {}), game).steps);
    CHECK(live.coach()->distances().stats().solves == 1);
}

TEST_CASE_FIXTURE(CoachedTable, "a change of method regrades the game without searching again") {
    for (const Tile tile : test::sample_solution()) slide(tile);
    settle();
    const int passes = live.coach()->distances().stats().passes;
    live.follow(game, {MethodId::Single, Order::Sideways});
    settle();
    CHECK(live.review().method->order == Order::Sideways);
    CHECK(live.review().balance->slip_loss == 0);
    CHECK(live.coach()->distances().stats().passes == passes);
    CHECK_FALSE(live.hint(coach::Advice::Method));
}

TEST_CASE_FIXTURE(CoachedTable, "on a large board the live coach gives bounds and hints, and says what does not fit") {
    Random random(Seed{10});
    game = game_of(random_board({8, 8}, random));
    method = {MethodId::Rows};
    live.follow(game, method);
    settle();
    CHECK(live.too_large());
    CHECK(live.position().distance.upper > live.position().distance.lower);
    slide(live.hint(coach::Advice::Shortest)->tile);
    REQUIRE(live.last_step());
    CHECK(live.last_step()->mark() == coach::Mark::OnMethod);
}

}  // namespace
}  // namespace fifteen
