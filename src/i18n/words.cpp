#include "i18n/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "i18n/catalog.hpp"

namespace fifteen {

std::string Words::fill(std::string_view text, const std::function<Filling(std::string_view)>& named) {
    std::string filled;
    scan_placeholders(
        text, [&](std::string_view plain) { filled += plain; },
        [&](const Placeholder& placeholder) {
            const Filling value = named(placeholder.name);
            filled += placeholder.form_count == 0 ? value.text : placeholder.form(value.plural_form);
        });
    return filled;
}

std::string Words::fill_numbered(std::string_view text, std::span<const Filling> fillings) {
    return fill(text, [&](std::string_view digit) { return fillings[digit[0] - '0']; });
}

Filling Words::whole(std::int64_t value) const {
    const auto bits = static_cast<std::uint64_t>(value);
    return {count(value), language_.catalog().plural_form(value < 0 ? 0 - bits : bits)};
}

Filling Words::fraction(std::string_view text) const { return {std::string(text), language_.catalog().fraction_form}; }

std::string Words::count(std::int64_t value) const {
    std::string digits = std::to_string(value);
    // Four digits stay whole, so that years and line numbers read as usual.
    if (value > -10'000 && value < 10'000) return digits;
    for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3)
        digits.insert(at, (*this)(MSG_IN("between thousands", ",")));
    return digits;
}

std::string Words::decimal_point() const { return (*this)(MSG_IN("decimal point", ".")); }

std::string Words::decimal(double value, int places) const {
    std::string digits = fmt::format("{:.{}f}", value, places);
    if (const auto point = digits.find('.'); point != std::string::npos) digits.replace(point, 1, decimal_point());
    return digits;
}

std::string Words::percent(double share) const {
    return decimal(share * 100, share > 0 && share < 0.095 ? 1 : 0) + "%";
}

std::string Words::stopwatch(std::int64_t milliseconds, Fraction shown) const {
    const auto seconds = milliseconds / 1000;
    const auto digits = seconds < 60 ? std::to_string(seconds) : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    if (shown == Fraction::Thousandths) return fmt::format("{}{}{:03}", digits, decimal_point(), milliseconds % 1000);
    return fmt::format("{}{}{:02}", digits, decimal_point(), milliseconds % 1000 / 10);
}

std::string Words::list(std::span<const std::string> items) const {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return (*this)(MSG("{0} and {1}"), fmt::format("{}", fmt::join(items.first(items.size() - 1), ", ")), items.back());
}

std::string Words::language_name() const { return (*this)(MSG_IN("the name of this language", "English")); }

std::string Words::alphabet() const {
    return (*this)(MSG_IN("each letter of this language, small and capital",
                          "aA bB cC dD eE fF gG hH iI jJ kK lL mM nN oO pP qQ rR sS tT uU vV wW xX yY zZ"));
}

std::string Words::capitalised(std::string text) const {
    const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    if (text.empty()) return text;
    const std::string first(text.begin(), std::find_if(text.begin() + 1, text.end(), starts_character));
    const std::string pairs = ' ' + alphabet() + ' ';
    const std::size_t pair = pairs.find(' ' + first);
    if (pair == std::string::npos) return text;
    const std::size_t capital = pair + 1 + first.size();
    return text.replace(0, first.size(), pairs, capital, pairs.find(' ', capital) - capital);
}

}  // namespace fifteen
