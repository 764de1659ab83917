#include "i18n/dates.hpp"

#include <fmt/chrono.h>

namespace fifteen {

std::string day_and_month(const Words& words, Timestamp local, MonthName name) {
    static constexpr std::array<std::pair<Message<1>, Message<1>>, 12> months{{
        {MSG("{0} January"), MSG("{0} Jan")},
        {MSG("{0} February"), MSG("{0} Feb")},
        {MSG("{0} March"), MSG("{0} Mar")},
        {MSG("{0} April"), MSG("{0} Apr")},
        {MSG("{0} May"), MSG_IN("short", "{0} May")},
        {MSG("{0} June"), MSG("{0} Jun")},
        {MSG("{0} July"), MSG("{0} Jul")},
        {MSG("{0} August"), MSG("{0} Aug")},
        {MSG("{0} September"), MSG("{0} Sep")},
        {MSG("{0} October"), MSG("{0} Oct")},
        {MSG("{0} November"), MSG("{0} Nov")},
        {MSG("{0} December"), MSG("{0} Dec")},
    }};
    const std::chrono::year_month_day date(day_of(local));
    const auto& [full, brief] = months[static_cast<unsigned>(date.month()) - 1];
    return words(name == MonthName::Full ? full : brief, static_cast<unsigned>(date.day()));
}

std::string day_month_and_year(const Words& words, Timestamp local) {
    const auto year = static_cast<int>(std::chrono::year_month_day(day_of(local)).year());
    return fmt::format("{} {}", day_and_month(words, local), year);
}

std::string time_of_day(Timestamp local) { return fmt::format("{:%H:%M}", local - day_of(local)); }

std::string date_and_time(const Words& words, Timestamp local) {
    return day_month_and_year(words, local) + ", " + time_of_day(local);
}

}  // namespace fifteen
