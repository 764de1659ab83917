#include "base/clock.hpp"

#include <ctime>

namespace fifteen {

Duration SystemClock::steady() const {
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Timestamp SystemClock::wall() const { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

Duration SystemClock::utc_offset() const {
    namespace chrono = std::chrono;
    const std::time_t now = std::time(nullptr);
    const std::tm* local = std::localtime(&now);
    if (local == nullptr) return {};
    const Date day = chrono::year(local->tm_year + 1900) / (local->tm_mon + 1) / local->tm_mday;
    const auto shown =
        day + chrono::hours(local->tm_hour) + chrono::minutes(local->tm_min) + chrono::seconds(local->tm_sec);
    return chrono::floor<Duration>(shown - chrono::system_clock::from_time_t(now));
}

}  // namespace fifteen
