#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "i18n/language.hpp"
#include "puzzle/geometry.hpp"

namespace fifteen::text {

/// A text in both languages, with N arguments. `{0}` is the first argument; `{0:move|moves}` and
/// `{0:ход|хода|ходов}` pick the form for that count. It does not compile if a language is empty, leaves an
/// argument out, or has the wrong number of plural forms.
template <int N = 0>
struct Message {
    std::string_view english;
    std::string_view russian;

    consteval Message(const char* in_english, const char* in_russian) : english(in_english), russian(in_russian) {
        check(english, 2);
        check(russian, 3);
    }

private:
    static consteval void check(std::string_view pattern, int plural_forms) {
        if (pattern.empty()) throw std::logic_error("a message needs both languages");
        unsigned used = 0;
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            if (pattern[i] != '{' && pattern[i] != '}') continue;
            ++i;
            if (pattern.at(i) == pattern[i - 1]) continue;
            if (pattern[i] < '0' || pattern[i] > '9') throw std::logic_error("an argument needs its number");
            used |= 1U << static_cast<unsigned>(pattern[i] - '0');
            const bool plural = pattern.at(i + 1) == ':';
            int forms = 1;
            while (pattern.at(++i) != '}') forms += pattern[i] == '|' ? 1 : 0;
            if (plural && forms != plural_forms) throw std::logic_error("English has 2 plural forms, Russian 3");
        }
        if (used != (1U << N) - 1) throw std::logic_error("each language must use each of the N arguments");
    }
};

/// A whole number, a tile, or text that is inserted as it is and never read as a pattern.
struct Argument {
    std::variant<std::int64_t, std::string_view> value;

    template <std::integral Number>
    Argument(Number count) : value(static_cast<std::int64_t>(count)) {}
    Argument(Tile tile) : value(number(tile)) {}
    Argument(const std::string& text) : value(text) {}
    Argument(std::string_view text) : value(text) {}
    Argument(const char* text) : value(text) {}
};

/// Puts messages and numbers into one language.
class Words {
public:
    explicit Words(Language language = Language::English) : language_(language) {}
    [[nodiscard]] Language language() const { return language_; }

    template <int N, class... Args>
    [[nodiscard]] std::string operator()(const Message<N>& message, const Args&... args) const {
        static_assert(sizeof...(Args) == N, "the message takes another number of arguments");
        const std::array<Argument, N> arguments{Argument(args)...};
        return fill(language_ == Language::Russian ? message.russian : message.english, arguments);
    }

    /// `20,160` or `20 160`.
    [[nodiscard]] std::string count(std::int64_t value) const;
    /// `12.6` or `12,6`.
    [[nodiscard]] std::string decimal(double value, int places = 1) const;
    /// Of a share from 0 to 1: `45%`, and `0.5%` where a whole number would say too little.
    [[nodiscard]] std::string percent(double share) const;
    /// `7.25` or `1:07.25`, cut to hundredths.
    [[nodiscard]] std::string stopwatch(std::int64_t milliseconds) const;
    /// `3`, `3 and 4`, `1, 2 and 3`.
    [[nodiscard]] std::string list(std::span<const std::string> items) const;
    /// Which plural form goes with the count: 0 or 1 in English, 0 to 2 in Russian.
    [[nodiscard]] int plural_form(std::int64_t value) const;

private:
    [[nodiscard]] std::string fill(std::string_view pattern, std::span<const Argument> arguments) const;

    Language language_;
};

}  // namespace fifteen::text
