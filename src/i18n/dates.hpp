#pragma once

#include "base/time.hpp"
#include "i18n/words.hpp"

/// Times here are already the local ones.
namespace fifteen {

enum class MonthName { Full, Short };

/// `25 December` or `25 Dec`; `15 Jan 2027`; `09:30`; `15 Jan 2027, 09:30`.
[[nodiscard]] std::string day_and_month(const Words& words, Timestamp local, MonthName name = MonthName::Short);
[[nodiscard]] std::string day_month_and_year(const Words& words, Timestamp local);
[[nodiscard]] std::string time_of_day(Timestamp local);
[[nodiscard]] std::string date_and_time(const Words& words, Timestamp local);

}  // namespace fifteen
