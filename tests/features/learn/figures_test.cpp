#include "features/learn/instruments.hpp"
#include "features/learn/lesson_scripts.hpp"
#include "features/learn/search_race.hpp"

namespace fifteen::learn {
namespace {

double figure_from(const std::string& keys, const std::string& others = {}) {
    const auto lesson = test::lesson_with("explain", "figures.it = {" + keys + "}\n" + others);
    const auto values = test::lesson_figures().values(*lesson, lesson->steps[0], test::sample_deal(), {"it"});
    REQUIRE_MESSAGE(values, keys);
    return values->at("it").value;
}

void check_cases(const std::string& keys, int cases, int worst, double mean) {
    CAPTURE(keys);
    CHECK(figure_from("of = 'cases', " + keys) == cases);
    CHECK(figure_from("of = 'worst', " + keys) == worst);
    CHECK(std::abs(figure_from("of = 'mean', " + keys) - mean) < 0.051);
}

TEST_CASE("figures count a stage's cases, worst and mean") {
    check_cases("goal = '1 . . .'", 240, 21, 10.38);
    check_cases("goal = '1 2 3 4', locked = [1, 2]", 2184, 32, 18.79);
    check_cases("goal = '1 2 3 4', locked = [1, 2], method = 'beginner'", 2184, 39, 21.3);
    check_cases("locked = [1, 2, 3, 4, 5, 6, 7, 8, 9, 13]", 360, 21, 12.62);
    check_cases("locked = [1, 2, 3, 4, 5, 6, 7, 8]", 20160, 36, 22.68);
    check_cases("size = '3x3'", 181440, 31, 21.972);
}

TEST_CASE("figures give the sample deal's cost by each order and tie") {
    CHECK(figure_from("of = 'moves'") == 22);
    CHECK(figure_from("of = 'limit', level = 'hard'") == 33);
    CHECK(figure_from("of = 'moves', method = 'single', ties = 'worst'") == 48);
    CHECK(figure_from("of = 'moves', method = 'single', ties = 'best'") == 28);
    CHECK(figure_from("of = 'moves', method = 'single', sideways = true, ties = 'best'") == 22);
    CHECK(figure_from("of = 'moves', method = 'single', sideways = true, ties = 'worst'") == 40);
    CHECK(figure_from("of = 'moves', method = 'single', ties = 'worst', tiles = [5, 6]") == 4 + 7);
}

TEST_CASE("figures count boards") {
    CHECK(figure_from("of = 'fillings'") == 20'922'789'888'000.0);
    CHECK(figure_from("of = 'solvable-fillings', cells = 6") == 360);
    CHECK(figure_from("of = 'magic-squares'") == 7040);
    CHECK(figure_from("of = 'reachable-magic-squares'") == 3520);
    CHECK(figure_from("of = 'inversions', board = '1 2 3 4/5 6 7 9/8 10 14 12/13 11 15 0'") == 6);
    CHECK(figure_from("of = 'solvable', board = '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'") == 0);
    CHECK(figure_from("of = 'share', parts = ['half', 'all']",
                      "figures.half = {of = 'solvable-fillings'}\nfigures.all = {of = 'fillings'}") == 0.5);
    CHECK(figure_from("of = 'difference', parts = ['par', 2]") == 20);
}

TEST_CASE("two for each reversed pair overestimates, and the sound rule does not") {
    const std::string board = ", board = '1 2 3 4/9 7 5 6/10 0 12 8/13 14 11 15'";
    CHECK(figure_from("of = 'pair-conflict'" + board) == 15);
    CHECK(figure_from("of = 'linear-conflict'" + board) == 13);
    CHECK(figure_from("of = 'pair-conflict', size = '3x3', board = '8 7 0/6 5 4/3 2 1'") == 28);
}

TEST_CASE("figures over seeded deals are near the known ones") {
    CHECK(std::abs(figure_from("of = 'average', player = 'single', deals = 2000") - 95.8) < 1.5);
    CHECK(std::abs(figure_from("of = 'average', player = 'single', deals = 2000, tiles = [1, 2, 3, 4]") - 38.5) < 1);
    CHECK(std::abs(figure_from("of = 'percentile', player = 'single', deals = 2000, percent = 90") - 112) <= 2);
    CHECK(std::abs(figure_from("of = 'win-rate', player = 'rows', level = 'easy'") - 0.88) < 0.06);
    for (const std::string guess : {"tiles-home", "tile-distance"}) {
        const double rate = figure_from("of = 'guess-rate', level = 'easy', deals = 2000, guess = '" + guess + "'");
        CHECK(rate >= 0.43);
        CHECK(rate <= 0.54);
    }
    CHECK(figure_from("of = 'walk', level = 'hard'") == 50);
}

TEST_CASE("no move changes the parity that the inversions instrument shows") {
    Random random(Seed{3});
    for (const Size size : {classic_size, Size{3, 3}, Size{4, 3}, Size{3, 2}}) {
        Board board(size);
        const int parity = read_inversions(board).invariant() % 2;
        for (const Tile tile : random_walk(board, 100, random)) {
            const Shade before = shade_of(size, board.blank());
            board.slide(tile);
            CHECK(read_inversions(board).invariant() % 2 == parity);
            CHECK(shade_of(size, board.blank()) != before);
        }
    }
    CHECK(read_inversions(test::board("1 2 3 4/5 6 7 9/8 10 14 12/13 11 15 0")).inversions == 6);
}

TEST_CASE("the lap tracer counts laps of one square in one direction") {
    const LapReading three = read_laps(Board(), test::tiles({15, 11, 12, 15, 11, 12, 15, 11, 12, 15, 11, 12}));
    CHECK(three.laps() == 3);
    CHECK(three.clockwise);
    CHECK(three.square == to_cell(10));
    CHECK(read_laps(Board(), test::tiles({15, 11, 12, 15, 15})).laps() == 0);
    CHECK(read_laps(Board(), test::tiles({15, 14, 10, 11})).square == to_cell(9));
    CHECK_FALSE(read_laps(Board(), test::tiles({12, 11})).clockwise);
}

TEST_CASE("each estimate's bound rises to the same length, a better one with fewer nodes") {
    const Board board = test::board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    const Board goal = test::board("4 8 12 0/3 7 11 15/2 6 10 14/1 5 9 13");
    int reports = 0;
    const SearchRace race =
        race_estimates(board, goal, test::lesson_figures().tasks().optimal(), [&](const SearchRace&) { ++reports; });
    for (const SearchLane& lane : race) {
        REQUIRE(lane.state == SearchLane::State::Solved);
        CHECK(lane.rounds.back().bound == 39);
    }
    CHECK(race[0].nodes() >= race[1].nodes());
    CHECK(reports >= 3);
}

TEST_CASE("the tables' lane counts only the tables' nodes, even where there are only the small ones") {
    const optimal::Solver small({.policy = optimal::TablePolicy::SmallOnly});
    const SearchRace race = race_estimates(test::sample_deal(), Board(), small, [](const SearchRace&) {});
    CHECK(race[2].state == SearchLane::State::Solved);
    CHECK(race[2].nodes() * 5 < race[1].nodes());
}

}  // namespace
}  // namespace fifteen::learn
