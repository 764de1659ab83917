#include "features/speed/averages.hpp"

#include <doctest/doctest.h>

namespace fifteen::speed {
namespace {

constexpr int did_not_finish = -1;

SolveTime solve_of(int seconds) {
    return seconds == did_not_finish ? SolveTime{} : SolveTime{std::chrono::seconds{seconds}};
}

Averages averages_of(const std::vector<int>& times) {
    Averages averages;
    for (const int seconds : times) averages.add(solve_of(seconds));
    return averages;
}

}  // namespace

TEST_CASE("ao5 drops the best and the worst solve") {
    CHECK_FALSE(averages_of({10, 20, 30, 40}).all()[1].current);
    CHECK(averages_of({90, 10, 1, 20, 30}).all()[1].current == solve_of(20));
}

TEST_CASE("solves are cut to hundredths, and their average is rounded") {
    const auto average = [](int a, int b, int c) {
        return trimmed_mean(std::array{SolveTime{Duration(1)}, SolveTime{Duration(a)}, SolveTime{Duration(b)},
                                       SolveTime{Duration(c)}, SolveTime{}})
            .time->count();
    };
    CHECK(average(10'000, 10'010, 10'010) == 10'010);
    CHECK(average(10'000, 10'000, 10'010) == 10'000);
    CHECK(average(10'009, 10'009, 10'019) == 10'000);
}

TEST_CASE("an unfinished solve sorts worst, and a second one spoils an ao5") {
    CHECK(averages_of({did_not_finish, 10, 1, 20, 30}).all()[1].current == solve_of(20));
    CHECK(averages_of({did_not_finish, 10, did_not_finish, 20, 30}).all()[1].current == SolveTime{});
    CHECK(averages_of({did_not_finish, 50, did_not_finish}).all()[0].best == solve_of(50));
}

TEST_CASE("ao12 drops one solve at each end and ao100 five") {
    CHECK(averages_of({1, 2, 9, 9, 9, 9, 9, 9, 9, 9, 26, 500}).all()[2].current == solve_of(10));

    std::vector<int> times(89, 10);
    times.push_back(100);
    times.insert(times.end(), 5, 1);
    times.insert(times.end(), 5, did_not_finish);
    CHECK(averages_of(times).all()[3].current == solve_of(11));
    times.push_back(did_not_finish);
    CHECK(averages_of(times).all()[3].current == SolveTime{});
    CHECK(averages_of(times).all()[3].best == solve_of(11));
}

TEST_CASE("the best average outlives slower solves") {
    const Averages averages = averages_of({10, 10, 10, 10, 10, 40, 40, 40, 40});
    CHECK(averages.all()[1].best == solve_of(10));
    CHECK(averages.all()[1].current == solve_of(40));
}

TEST_CASE("tiles a second needs some time to have passed") {
    CHECK(tiles_a_second(90, std::chrono::seconds{12}) == 7.5);
    CHECK_FALSE(tiles_a_second(1, Duration{}));
}

}  // namespace fifteen::speed
