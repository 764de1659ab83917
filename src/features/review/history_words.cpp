#include "features/review/history_words.hpp"

#include <fmt/core.h>

#include "i18n/history_messages.hpp"
#include "common/words/level_words.hpp"
#include "i18n/shell_messages.hpp"

namespace fifteen::text {
namespace {

std::chrono::year_month_day calendar_day(Timestamp time) { return std::chrono::floor<std::chrono::days>(time); }

std::string entry_mode(const Words& words, Mode mode) {
    switch (mode) {
        case Mode::Practice: return words(history_msg::practice);
        case Mode::Challenge: return words(shell_msg::challenge);
        case Mode::Daily: return words(history_msg::daily);
        case Mode::Speed: return words(shell_msg::speed);
        case Mode::Imported: break;
    }
    return words(history_msg::imported);
}

}  // namespace

std::string day_and_month(const Words& words, Timestamp local) {
    const auto date = calendar_day(local);
    std::string months = words(history_msg::months);
    for (unsigned month = 1; month < static_cast<unsigned>(date.month()); ++month)
        months.erase(0, months.find(' ') + 1);
    return fmt::format("{} {}", static_cast<unsigned>(date.day()), months.substr(0, months.find(' ')));
}

std::string day_month_and_year(const Words& words, Timestamp local) {
    return fmt::format("{} {}", day_and_month(words, local), static_cast<int>(calendar_day(local).year()));
}

std::string time_of_day(Timestamp local) {
    const std::chrono::hh_mm_ss clock(local - std::chrono::floor<std::chrono::days>(local));
    return fmt::format("{:02}:{:02}", clock.hours().count(), clock.minutes().count());
}

std::string date_and_time(const Words& words, Timestamp local) {
    return day_month_and_year(words, local) + ", " + time_of_day(local);
}

std::string entry_title(const Words& words, const store::GameEntry& entry) {
    std::string title = entry_mode(words, entry.mode);
    if (entry.level && entry.mode != Mode::Speed) title += " · " + level_name(words, *entry.level);
    return title + " · " + words(shell_msg::size, entry.size().width, entry.size().height);
}

std::string entry_result(const Words& words, const store::GameEntry& entry) {
    if (entry.score != store::Score::None)
        return words(entry.score == store::Score::Win ? history_msg::won : history_msg::lost);
    if (!entry.finished()) return words(entry.ended() ? history_msg::unfinished : history_msg::in_progress);
    return words(entry.help == Help::Assisted ? history_msg::assisted : history_msg::solved);
}

}  // namespace fifteen::text
