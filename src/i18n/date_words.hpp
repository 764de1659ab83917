#pragma once

#include "records/game.hpp"
#include "i18n/message.hpp"

namespace fifteen::text {

/// `25 December`
[[nodiscard]] inline std::string day_and_month(const Words& words, Date date) {
    constexpr std::array<Message<1>, 12> months{{
        {"{0} January", "{0} января"},
        {"{0} February", "{0} февраля"},
        {"{0} March", "{0} марта"},
        {"{0} April", "{0} апреля"},
        {"{0} May", "{0} мая"},
        {"{0} June", "{0} июня"},
        {"{0} July", "{0} июля"},
        {"{0} August", "{0} августа"},
        {"{0} September", "{0} сентября"},
        {"{0} October", "{0} октября"},
        {"{0} November", "{0} ноября"},
        {"{0} December", "{0} декабря"},
    }};
    const std::chrono::year_month_day day(date);
    return words(months[static_cast<unsigned>(day.month()) - 1], static_cast<unsigned>(day.day()));
}

}  // namespace fifteen::text
