#include "base/clock.hpp"

#include <fmt/chrono.h>

namespace fifteen {

Duration SystemClock::steady() const {
    return std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Timestamp SystemClock::wall() const { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

Timestamp SystemClock::local(Timestamp time) const {
    using namespace std::chrono;
    const std::tm shown = fmt::localtime(unix_time(time));
    const Date date = year(shown.tm_year + 1900) / (shown.tm_mon + 1) / shown.tm_mday;
    return date + hours(shown.tm_hour) + minutes(shown.tm_min) + seconds(shown.tm_sec) + (time - floor<seconds>(time));
}

}  // namespace fifteen
