#pragma once

#include <chrono>

namespace fifteen {

using Duration = std::chrono::milliseconds;
using Timestamp = std::chrono::sys_time<Duration>;
using Date = std::chrono::sys_days;

[[nodiscard]] constexpr Date day_of(Timestamp time) { return std::chrono::floor<std::chrono::days>(time); }

}  // namespace fifteen
