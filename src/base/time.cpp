#include "base/time.hpp"

#include <fmt/chrono.h>

namespace fifteen {

std::string iso_date(Date date) { return fmt::format("{:%F}", fmt::gmtime(unix_time(date))); }

std::string iso_timestamp(Timestamp time) {
    const Duration fraction = time - std::chrono::floor<std::chrono::seconds>(time);
    return fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(unix_time(time)), fraction.count());
}

}  // namespace fifteen
