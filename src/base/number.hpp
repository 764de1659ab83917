#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace fifteen {

/// Nothing unless the whole text is one number that fits the type.
template <class Number>
[[nodiscard]] std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace fifteen
