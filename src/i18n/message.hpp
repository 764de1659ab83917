#pragma once

#include <bit>
#include <stdexcept>

#include "i18n/placeholders.hpp"

/// A text that a player sees, in English. The build finds each by this macro and fails until every PO file has it.
#define MSG(english) (::fifteen::Message<::fifteen::argument_count(english)>({}, english))
/// The same, where one English text needs two translations; the context tells them apart.
#define MSG_IN(context, english) (::fifteen::Message<::fifteen::argument_count(english)>(context, english))

namespace fifteen {

inline constexpr int english_plural_forms = 2;

/// A bit for each argument that the text uses. It does not compile on a placeholder that is malformed.
consteval unsigned arguments_used(std::string_view text, int plural_forms) {
    unsigned used = 0;
    const auto note = [&](const Placeholder& placeholder) {
        if (placeholder.name.size() != 1 || placeholder.name[0] < '0' || placeholder.name[0] > '9')
            throw std::logic_error("an argument needs its number");
        if (placeholder.form_count != 0 && placeholder.form_count != plural_forms)
            throw std::logic_error("a plural needs each of its language's forms");
        used |= 1U << static_cast<unsigned>(placeholder.name[0] - '0');
    };
    if (!scan_placeholders(text, [](std::string_view) {}, note).empty()) throw std::logic_error("a stray brace");
    return used;
}

consteval int argument_count(std::string_view english) {
    const unsigned used = arguments_used(english, english_plural_forms);
    if (!std::has_single_bit(used + 1)) throw std::logic_error("an argument is left out");
    return std::popcount(used);
}

/// A text with N arguments. Make it with `MSG`.
template <int N = 0>
struct Message {
    constexpr Message(std::string_view in_context, std::string_view in_english)
        : context(in_context), english(in_english) {}

    std::string_view context;
    std::string_view english;
};

}  // namespace fifteen
