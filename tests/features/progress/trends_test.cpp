#include "features/progress/trends.hpp"

#include "store/samples.hpp"

namespace fifteen::test {
namespace {

/// A finished game of 22 moves against a shortest of 16, with 3·4 done in `pair_moves` against a par of 11.
store::GameEntry trend_game(int day, int pair_moves) {
    Summary summary = sample_summary();
    summary.splits[0].moves = pair_moves;
    store::GameEntry entry = stored(day, sample_challenge()).entry;
    entry.started = sample_day + std::chrono::days(day);
    entry.summary = std::make_shared<Summary>(summary);
    return entry;
}

}  // namespace

TEST_CASE("trends count completed stages of any game, and the rest only of finished games") {
    std::vector games{trend_game(0, 15), trend_game(1, 9), trend_game(2, 19)};
    games[2].state = store::GameState::Abandoned;
    const progress::Trends trends = progress::trends_of(games);

    using Values = std::vector<std::optional<double>>;
    REQUIRE(trends.stages.size() == 1);
    CHECK(trends.stages[0].group.tiles == tiles({3, 4}));
    CHECK(trends.stages[0].over_par.values == Values{4, 0, 8});
    CHECK(trends.stages[0].over_par.mean == 4);
    CHECK(trends.over_par.values == Values{4, 0, std::nullopt});
    CHECK(trends.slips.values == Values{2, 2, std::nullopt});
    CHECK(trends.ratio_to_shortest.mean == 1.375);
    CHECK(trends.moves.values == Values{22, 22, std::nullopt});
    CHECK(trends.limit.values == Values{44, 44, std::nullopt});
}

TEST_CASE("many games are charted as means of runs, the short run being the oldest") {
    std::vector<store::GameEntry> games;
    games.reserve(41);
    for (int day = 0; day < 41; ++day) games.push_back(trend_game(day, 11 + day));
    const progress::Trends trends = progress::trends_of(games);
    CHECK(trends.games_a_point == 2);
    REQUIRE(trends.times.size() == 21);
    CHECK(trends.over_par.values.front() == 0);
    CHECK(trends.over_par.values.back() == 39.5);
    CHECK(trends.times.back() == sample_day + std::chrono::days(40));
    CHECK(progress::trends_of({}).times.empty());
}

}  // namespace fifteen::test
