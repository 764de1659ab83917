#include "engine/coach/study.hpp"

#include <cmath>
#include <numeric>
#include <sstream>

#include "engine/coach/climb.hpp"
#include "engine/coach/deal.hpp"
#include "support/boards.hpp"
#include "support/files.hpp"
#include "support/shared_data.hpp"

namespace fifteen::coach {
namespace {

const optimal::Solver& solver_for_studies() {
    static const optimal::Solver solver({.cache_folder = test::cache_home() / "fifteen-coach", .on_change = {}});
    return solver;
}

const Study& study_at(Level level) {
    static std::map<Level, Study> studies;
    if (!studies.contains(level)) {
        solver_for_studies().wait_for_tables();
        const StudyPlan plan{level, Seed{1}, level <= Level::Hard ? 3000 : 1000};
        studies.emplace(level, run_study(plan, solver_for_studies(), {}, {.threads = 2, .on_progress = {}}));
    }
    return studies.at(level);
}

/// The published figures hold within 1.5 moves and 5 points.
void check_level_figures(Level level, Player player, double mean, double win_rate) {
    const PlayerRecord& record = study_at(level).of(player);
    INFO(level_names[level], " ", player_names[player]);
    CHECK(std::abs(record.moves.mean() - mean) <= 1.5);
    CHECK(std::abs(record.win_rate() - win_rate) <= 0.05);
}

double mean_of_stages(Player player, std::initializer_list<int> stages) {
    double total = 0;
    for (const int stage : stages) total += study_at(Level::Master).of(player).stages[stage].moves.mean();
    return total;
}

/// Pearson's statistic for the master deals, against the share of all boards within each depth.
double master_chi_square(const std::map<int, double>& share_within) {
    const Tally& shortest = study_at(Level::Master).shortest;
    double statistic = 0;
    double share_before = 0;
    int depth = 0;
    for (const auto& [deepest, share] : share_within) {
        int seen = 0;
        for (; depth <= deepest && depth < std::ssize(shortest.counts()); ++depth) seen += shortest.counts()[depth];
        const double expected = (share - share_before) * shortest.count();
        statistic += (seen - expected) * (seen - expected) / expected;
        share_before = share;
    }
    return statistic;
}

}  // namespace

TEST_CASE("a tally gives the mean, the spread and percentiles") {
    Tally tally;
    CHECK(tally.mean() == 0);
    CHECK(tally.percentile(50) == 0);
    for (const int length : {2, 4, 4, 4, 5, 5, 7, 9}) tally.add(length);
    CHECK(tally.mean() == 5);
    CHECK(tally.deviation() == doctest::Approx(std::sqrt(32.0 / 7)));
    CHECK(tally.percentile(0) == 2);
    CHECK(tally.percentile(50) == 4);
    CHECK(tally.percentile(90) == 9);
    CHECK(tally.percentile(100) == 9);
}

TEST_CASE("every player solves the deal, and its stages add up") {
    for (int n = 0; n < 50; ++n) {
        const Board board = deal(Level::Hard, nth_seed(Seed{2}, n));
        for (const Player player : player_names.values()) {
            const method::Solution game = played_by(player, board);
            CHECK(board.after(game.path) == Board());
            CHECK(std::reduce(game.stage_moves.begin(), game.stage_moves.end()) == game.length());
        }
    }
}

TEST_CASE("greed sees a finish that the method misses") {
    const Board board = *Board().after(test::tiles({12, 8, 4, 3, 7, 4}));
    CHECK(played_by(Player::Greedy, board).length() == 6);
    CHECK(played_by(Player::Greedy, Board()).length() == 0);
}

TEST_CASE("a study reproduces the level table") {
    for (const auto& [level, median] :
         {std::pair(Level::Easy, 22), {Level::Hard, 36}, {Level::Expert, 50}, {Level::Master, 53}})
        CHECK(study_at(level).shortest.percentile(50) == median);
    check_level_figures(Level::Easy, Player::Single, 48, 0.45);
    check_level_figures(Level::Easy, Player::Pairs, 43.5, 0.54);
    check_level_figures(Level::Easy, Player::Rows, 32.3, 0.88);
    check_level_figures(Level::Easy, Player::RowsBox, 31.2, 0.92);
    check_level_figures(Level::Hard, Player::Single, 70.7, 0.10);
    check_level_figures(Level::Hard, Player::Pairs, 65.6, 0.17);
    check_level_figures(Level::Hard, Player::Rows, 52.4, 0.56);
    check_level_figures(Level::Hard, Player::RowsBox, 50.2, 0.67);
    check_level_figures(Level::Expert, Player::Single, 90.6, 0.005);
    check_level_figures(Level::Expert, Player::Pairs, 84.7, 0.012);
    check_level_figures(Level::Expert, Player::Rows, 69.5, 0.15);
    check_level_figures(Level::Expert, Player::RowsBox, 66.4, 0.23);
    check_level_figures(Level::Master, Player::Single, 95.8, 0.002);
    check_level_figures(Level::Master, Player::Pairs, 89.7, 0.009);
    check_level_figures(Level::Master, Player::Rows, 74.0, 0.16);
    check_level_figures(Level::Master, Player::RowsBox, 70.6, 0.26);
}

TEST_CASE("a study reproduces the ladder") {
    struct Row {
        Player player;
        double easy, easy_wins, hard, hard_wins, master;
    };
    const auto ladder_at = [](Level level) {
        solver_for_studies().wait_for_tables();
        return run_study({level, Seed{1}, 1000, Lineup::Ladder}, solver_for_studies(), {},
                         {.threads = 2, .on_progress = {}});
    };
    const Study easy = ladder_at(Level::Easy);
    const Study hard = ladder_at(Level::Hard);
    for (const Row& row : {Row{Player::Basic, 62.3, 0.28, 87.5, 0.04, 115.6},
                           {Player::Nearer, 52.0, 0.40, 76.6, 0.07, 106.0},
                           {Player::Single, 47.3, 0.47, 70.5, 0.12, 95.7},
                           {Player::EitherLine, 46.9, 0.47, 69.0, 0.13, 92.8},
                           {Player::Steer, 44.4, 0.55, 68.2, 0.15, 92.2},
                           {Player::EitherEnd, 43.7, 0.56, 66.7, 0.15, 93.5},
                           {Player::Habits, 37.9, 0.69, 61.2, 0.26, 86.4},
                           {Player::TwoHabits, 37.4, 0.70, 59.8, 0.30, 84.4},
                           {Player::Rows, 32.3, 0.88, 52.4, 0.56, 74.0}}) {
        INFO(player_names[row.player]);
        CHECK(std::abs(easy.of(row.player).moves.mean() - row.easy) <= 2);
        CHECK(std::abs(easy.of(row.player).win_rate() - row.easy_wins) <= 0.06);
        CHECK(std::abs(hard.of(row.player).moves.mean() - row.hard) <= 2);
        CHECK(std::abs(hard.of(row.player).win_rate() - row.hard_wins) <= 0.06);
        // No master figure needs the shortest path.
        Tally master;
        for (int n = 0; n < 600; ++n)
            master.add(played_by(row.player, deal(Level::Master, nth_seed(Seed{1}, n))).length());
        CHECK(std::abs(master.mean() - row.master) <= 2);
    }
}

TEST_CASE("the better order helps on easy, but a look at the deal does not tell which it is") {
    const Study& easy = study_at(Level::Easy);
    CHECK(std::abs(easy.of(Player::BetterOrder).moves.mean() - 42.5) <= 1.5);
    CHECK(std::abs(easy.of(Player::BetterOrder).win_rate() - 0.58) <= 0.04);
    for (const OrderGuess guess : order_guess_names.values()) CHECK(std::abs(*easy.guess_rate(guess) - 0.485) <= 0.055);
}

TEST_CASE("greed gains nothing real") {
    CHECK(std::abs(study_at(Level::Easy).of(Player::Greedy).win_rate() - 0.49) <= 0.05);
    CHECK(std::abs(study_at(Level::Hard).of(Player::Greedy).win_rate() - 0.07) <= 0.05);
}

TEST_CASE("on a random board the moves go where they are known to") {
    const Tally& whole = study_at(Level::Master).of(Player::Single).moves;
    CHECK(std::abs(mean_of_stages(Player::Single, {0, 1, 2}) - 38.5) <= 1);
    CHECK(std::abs(mean_of_stages(Player::Single, {3, 4, 5}) - 31.5) <= 1);
    CHECK(mean_of_stages(Player::Single, {2, 5}) > whole.mean() / 3);
    CHECK(std::abs(mean_of_stages(Player::Single, {7}) - 12.7) <= 0.5);
    CHECK(std::abs(mean_of_stages(Player::Corner, {7, 8}) - 13.0) <= 0.5);
    CHECK(std::abs(whole.percentile(10) - 79) <= 2);
    CHECK(std::abs(whole.percentile(90) - 112) <= 2);
}

// Each bound is the chi-square that a uniform dealer exceeds once in a hundred seeds.
TEST_CASE("master deals lie as deep as boards at large") {
    CHECK(master_chi_square({{45, 0.09636},
                             {48, 0.21667},
                             {50, 0.33509},
                             {52, 0.47692},
                             {54, 0.62618},
                             {56, 0.76249},
                             {59, 0.90826},
                             {80, 1}}) < 18.48);
}

SHARED_DATA_TEST_CASE("master deals follow the whole published distribution of depths", "depths.tsv") {
    const auto file = test::shared_data("depths.tsv");
    std::map<int, double> within;
    double total = 0;
    for (const std::string& line : test::lines(file)) {
        int depth = 0;
        double boards = 0;
        std::istringstream(line) >> depth >> boards;
        total += boards;
        // The thin tails are pooled, so that every class expects ten deals or more.
        within[depth <= 41 ? 41 : depth >= 64 ? 80 : depth] = total;
    }
    for (auto& [depth, share] : within) share /= total;
    REQUIRE(within.size() == 24);
    CHECK(master_chi_square(within) < 41.64);
}

TEST_CASE("a study comes out the same on any number of threads, and reports each deal") {
    const StudyPlan plan{Level::Easy, Seed{3}, 40};
    std::vector<int> reports;
    const Study threaded = run_study(plan, solver_for_studies(), {},
                                     {3, [&](const Study& so_far) { reports.push_back(so_far.played()); }});
    CHECK(threaded == run_study(plan, solver_for_studies()));
    CHECK(threaded.complete());
    std::vector<int> each(40);
    std::iota(each.begin(), each.end(), 1);
    CHECK(reports == each);
}

TEST_CASE("a stopped study keeps the deals that it has played") {
    std::stop_source stop;
    const auto stop_at_five = [&](const Study& so_far) {
        if (so_far.played() == 5) stop.request_stop();
    };
    const Study study =
        run_study({Level::Easy, Seed{3}, max_study_deals}, solver_for_studies(), stop.get_token(), {1, stop_at_five});
    CHECK(study.played() == 5);
    CHECK_FALSE(study.complete());
    CHECK(study.of(Player::Greedy).moves.count() == 5);
}

TEST_CASE("a level's odds say how often each rung wins, unless they are stopped") {
    const auto odds = level_odds(Level::Novice, solver_for_studies());
    REQUIRE(odds);
    CHECK(std::abs(odds->rungs.at(Player::Basic).win_rate() - 0.83) <= 0.06);
    CHECK(std::abs(odds->rungs.at(Player::Nearer).win_rate() - 0.95) <= 0.06);
    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(level_odds(Level::Easy, solver_for_studies(), stop.get_token()));
}

TEST_CASE("games are placed on the rung that played them, and much longer ones on none") {
    const auto games_by = [](Player player, int extra_moves) {
        std::vector<SolvedDeal> games;
        for (int n = 0; n < 10; ++n) {
            const Board start = deal(n % 2 == 0 ? Level::Easy : Level::Hard, nth_seed(Seed{8}, n));
            games.push_back({start, played_by(player, start).length() + extra_moves});
        }
        return games;
    };
    for (const Player rung : climb) CHECK(foothold_of(games_by(rung, 0), {MethodId::Rows}).rung == rung);
    CHECK(foothold_of(games_by(Player::RowsBox, 0), {}).rung == Player::Rows);
    CHECK(foothold_of(games_by(Player::Basic, 4), {}).rung == Player::Basic);
    CHECK_FALSE(foothold_of(games_by(Player::Basic, 40), {}).rung);
    CHECK(foothold_of({}, {MethodId::Free}).rung == Player::Habits);
    CHECK(rung_after(std::nullopt) == Player::Basic);
    CHECK_FALSE(rung_after(Player::Rows));
}

}  // namespace fifteen::coach
