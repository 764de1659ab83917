#include "i18n/message.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace fifteen::text {
namespace {

/// A number that fmt prints as itself, or as one of the plural forms given in its field.
struct Counted {
    std::string digits;
    int form;
};

constexpr Message<2> last_of_list{"{0} and {1}", "{0} и {1}"};

}  // namespace
}  // namespace fifteen::text

template <>
struct fmt::formatter<fifteen::text::Counted> {
    std::string_view forms;

    auto parse(format_parse_context& context) {
        const auto* end = std::find(context.begin(), context.end(), '}');
        forms = {context.begin(), end};
        return end;
    }
    auto format(const fifteen::text::Counted& counted, format_context& context) const {
        if (forms.empty()) return fmt::format_to(context.out(), "{}", counted.digits);
        std::string_view rest = forms;
        for (int skipped = 0; skipped < counted.form; ++skipped) rest.remove_prefix(rest.find('|') + 1);
        return fmt::format_to(context.out(), "{}", rest.substr(0, rest.find('|')));
    }
};

namespace fifteen::text {

std::string Words::fill(std::string_view pattern, std::span<const Argument> arguments) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Argument& argument : arguments) {
        if (const auto* value = std::get_if<std::int64_t>(&argument.value))
            store.push_back(Counted{count(*value), plural_form(*value)});
        else  // Text such as "12.6" takes the form that fractions do: "moves", "хода".
            store.push_back(Counted{std::string(std::get<std::string_view>(argument.value)), 1});
    }
    return fmt::vformat(pattern, store);
}

int Words::plural_form(std::int64_t value) const {
    if (language_ == Language::English) return value == 1 || value == -1 ? 0 : 1;
    const auto last_two = std::abs(value % 100);
    const auto last = last_two % 10;
    if (last_two / 10 == 1 || last == 0 || last > 4) return 2;
    return last == 1 ? 0 : 1;
}

std::string Words::count(std::int64_t value) const {
    std::string digits = std::to_string(value);
    // Four digits stay whole, so that years and line numbers read as usual.
    if (value > -10'000 && value < 10'000) return digits;
    for (auto at = std::ssize(digits) - 3; at > (value < 0 ? 1 : 0); at -= 3)
        digits.insert(at, language_ == Language::Russian ? "\u00a0" : ",");
    return digits;
}

std::string Words::decimal(double value, int places) const {
    std::string digits = fmt::format("{:.{}f}", value, places);
    if (language_ == Language::Russian) std::ranges::replace(digits, '.', ',');
    return digits;
}

std::string Words::percent(double share) const {
    return decimal(share * 100, share > 0 && share < 0.095 ? 1 : 0) + "%";
}

std::string Words::stopwatch(std::int64_t milliseconds) const {
    const auto seconds = milliseconds / 1000;
    const auto whole = seconds < 60 ? std::to_string(seconds) : fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}{}{:02}", whole, language_ == Language::Russian ? ',' : '.', milliseconds % 1000 / 10);
}

std::string Words::list(std::span<const std::string> items) const {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return (*this)(last_of_list, fmt::format("{}", fmt::join(items.first(items.size() - 1), ", ")), items.back());
}

}  // namespace fifteen::text
