#include <doctest/doctest.h>

#include <cstdlib>
#include <ctime>

#include "base/clock.hpp"

namespace fifteen::test {

using namespace std::chrono_literals;

TEST_CASE("dates and times are written in ISO 8601") {
    CHECK(iso_date(Date(2027y / 1 / 5)) == "2027-01-05");
    CHECK(iso_timestamp(Date(2027y / 1 / 15) + 9h + 30min + 25ms) == "2027-01-15T09:30:00.025Z");
    CHECK(iso_timestamp(Timestamp(-1ms)) == "1969-12-31T23:59:59.999Z");
    CHECK(iso_timestamp(Date(33y / 4 / 3)) == "0033-04-03T00:00:00.000Z");
    CHECK(iso_date(Date(std::chrono::year(-44) / 3 / 15)) == "-044-03-15");
}

TEST_CASE("a past time is shown by the offset that held then") {
    // Central Europe, by its rule, so that no zone files are needed.
    ::setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
    ::tzset();
    const SystemClock clock;
    const Date spring(2026y / 3 / 29);
    CHECK(iso_timestamp(clock.local(spring + 1h - 1ms)) == "2026-03-29T01:59:59.999Z");
    CHECK(iso_timestamp(clock.local(spring + 1h)) == "2026-03-29T03:00:00.000Z");
    CHECK(iso_timestamp(clock.local(Date(2026y / 12 / 31) + 23h + 30min)) == "2027-01-01T00:30:00.000Z");
    ::unsetenv("TZ");
    ::tzset();
}

}  // namespace fifteen::test
