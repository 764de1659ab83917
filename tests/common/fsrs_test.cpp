#include "common/skills/fsrs.hpp"

#include <doctest/doctest.h>

#include <limits>
#include <vector>

// Expected values are those published in the FSRS-6 tests of github.com/open-spaced-repetition/ts-fsrs.
namespace fifteen {

TEST_CASE("a first review gives the published stability and difficulty") {
    const std::array stability{0.212, 1.2931, 2.3065, 8.2956};
    const std::array difficulty{6.4133, 5.11217071, 2.11810397, 1.0};
    for (int i = 0; i < 4; ++i) {
        const Memory memory = remember(std::nullopt, static_cast<Rating>(i + 1), Timestamp{});
        CHECK(memory.stability == doctest::Approx(stability[i]).epsilon(1e-7));
        CHECK(memory.difficulty == doctest::Approx(difficulty[i]).epsilon(1e-7));
    }
}

TEST_CASE("a lapse and five good reviews reach the published memory") {
    Timestamp now{};
    Memory memory = remember(std::nullopt, Rating::Again, now);
    for (const int gap : {0, 1, 3, 8, 21}) {
        now += std::chrono::days{gap};
        memory = remember(memory, Rating::Good, now);
    }
    CHECK(memory.stability == doctest::Approx(53.62691).epsilon(1e-6));
    CHECK(memory.difficulty == doctest::Approx(6.3574867).epsilon(1e-6));
}

TEST_CASE("intervals follow the published history through two lapses") {
    // A 0 is a step of minutes in the reference's own queue: the next review falls on the same day.
    const std::array published{0, 2, 11, 46, 163, 498, 0, 0, 2, 4, 7, 12, 21};
    std::optional<Memory> memory;
    Timestamp now{};
    for (std::size_t i = 0; i < published.size(); ++i) {
        memory = remember(memory, i == 6 || i == 7 ? Rating::Again : Rating::Good, now);
        if (published[i] > 0) CHECK(interval(*memory).count() == published[i]);
        now += std::chrono::days{published[i]};
    }
}

TEST_CASE("recall falls along the published curve") {
    const Memory memory = remember(std::nullopt, Rating::Easy, Timestamp{});
    CHECK(recall(memory, Timestamp{}) == 1.0);
    CHECK(interval(memory).count() == 8);
    CHECK(recall(memory, due(memory)) == doctest::Approx(0.9024733).epsilon(1e-7));
}

TEST_CASE("a better rating never brings the next review sooner") {
    const Memory before{10, 5, Timestamp{}};
    double last = 0;
    for (const Rating rating : {Rating::Again, Rating::Hard, Rating::Good, Rating::Easy}) {
        const double stability = remember(before, rating, due(before)).stability;
        CHECK(stability > last);
        last = stability;
    }
}

TEST_CASE("a clock put back or a senseless memory still gives a schedule") {
    const Timestamp now{std::chrono::days{100}};
    CHECK(recall({5, 5, now}, now - std::chrono::days{30}) == 1.0);
    for (const double junk : {0.0, -3.0, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
        const Memory memory = remember(Memory{junk, junk, Timestamp{}}, Rating::Good, now);
        CHECK(memory.difficulty >= 1);
        CHECK(memory.difficulty <= 10);
        CHECK(due(memory) > now);
    }
}

}  // namespace fifteen
