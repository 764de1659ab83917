#pragma once

#include "store/records.hpp"
#include "i18n/message.hpp"

namespace fifteen::text {

/// `15 Jan`; `15 Jan 2027`; `09:30`; `15 Jan 2027, 09:30`. The time is already the local one.
[[nodiscard]] std::string day_and_month(const Words& words, Timestamp local);
[[nodiscard]] std::string day_month_and_year(const Words& words, Timestamp local);
[[nodiscard]] std::string time_of_day(Timestamp local);
[[nodiscard]] std::string date_and_time(const Words& words, Timestamp local);

/// `Challenge · Easy · 4×4`
[[nodiscard]] std::string entry_title(const Words& words, const store::GameEntry& entry);
/// `Won`, `Solved with help`, `Unfinished`.
[[nodiscard]] std::string entry_result(const Words& words, const store::GameEntry& entry);

}  // namespace fifteen::text
