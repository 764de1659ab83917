#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <type_traits>

#include "i18n/language.hpp"
#include "i18n/message.hpp"

namespace fifteen {

/// What a placeholder stands for. The text is inserted as it is, and never read as a pattern.
struct Filling {
    std::string text;
    /// Which of the language's plural forms goes with it.
    int plural_form = 0;
};

enum class Fraction { Hundredths, Thousandths };

/// Puts messages and numbers into one language.
class Words {
public:
    explicit Words(Language language = {}) : language_(language) {}

    [[nodiscard]] Language language() const { return language_; }

    /// An argument is a whole number, a type that has a `number`, such as a tile, or text.
    template <int N, class... Args>
    [[nodiscard]] std::string operator()(const Message<N>& message, const Args&... args) const {
        static_assert(sizeof...(Args) == N, "the message takes another number of arguments");
        const std::array<Filling, N> fillings{filling(args)...};
        return fill_numbered(language_.translate(message.context, message.english), fillings);
    }

    /// For a text whose placeholders are known to be sound.
    [[nodiscard]] static std::string fill(std::string_view text, const std::function<Filling(std::string_view)>& named);
    [[nodiscard]] Filling whole(std::int64_t value) const;
    /// Text such as `12.6` takes the form that fractions do.
    [[nodiscard]] Filling fraction(std::string_view text) const;

    /// `20,160` or `20 160`.
    [[nodiscard]] std::string count(std::int64_t value) const;
    /// `12.6` or `12,6`.
    [[nodiscard]] std::string decimal(double value, int places = 1) const;
    /// Of a share from 0 to 1: `45%`, and `0.5%` where a whole number would say too little.
    [[nodiscard]] std::string percent(double share) const;
    /// `7.25` or `1:07.25`, cut to hundredths.
    [[nodiscard]] std::string stopwatch(std::int64_t milliseconds, Fraction shown = Fraction::Hundredths) const;
    /// `3`, `3 and 4`, `1, 2 and 3`.
    [[nodiscard]] std::string list(std::span<const std::string> items) const;

    /// What the language calls itself.
    [[nodiscard]] std::string language_name() const;
    /// `aA bB …`, for the fonts and for `capitalised`.
    [[nodiscard]] std::string alphabet() const;
    [[nodiscard]] std::string capitalised(std::string text) const;

private:
    template <class T>
    [[nodiscard]] Filling filling(const T& value) const {
        if constexpr (std::integral<T>)
            return whole(static_cast<std::int64_t>(value));
        else if constexpr (std::is_enum_v<T>)
            return whole(number(value));
        else
            return fraction(value);
    }

    [[nodiscard]] static std::string fill_numbered(std::string_view text, std::span<const Filling> fillings);
    [[nodiscard]] std::string decimal_point() const;

    Language language_;
};

}  // namespace fifteen
