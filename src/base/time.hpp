#pragma once

#include <chrono>
#include <ctime>
#include <string>

namespace fifteen {

using Duration = std::chrono::milliseconds;
using Timestamp = std::chrono::sys_time<Duration>;
using Date = std::chrono::sys_days;

[[nodiscard]] constexpr Date day_of(Timestamp time) { return std::chrono::floor<std::chrono::days>(time); }

[[nodiscard]] constexpr std::time_t unix_time(Timestamp time) {
    return std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
}

/// `2027-01-15`
[[nodiscard]] std::string iso_date(Date date);
/// `2027-01-15T09:30:00.250Z`
[[nodiscard]] std::string iso_timestamp(Timestamp time);

}  // namespace fifteen
