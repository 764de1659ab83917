#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace fifteen {

/// The stable names of an enum's values, in their order. Files, the database and the command line use these, never
/// the numbers, so a name may not change once released.
template <class Enum, std::size_t N>
struct Names {
    std::array<std::string_view, N> names;

    [[nodiscard]] constexpr std::string_view operator[](Enum value) const {
        return names[static_cast<std::size_t>(value)];
    }
    [[nodiscard]] constexpr std::optional<std::string_view> operator[](std::optional<Enum> value) const {
        return value ? std::optional((*this)[*value]) : std::nullopt;
    }
    [[nodiscard]] constexpr std::optional<Enum> find(std::string_view name) const {
        for (std::size_t i = 0; i < N; ++i)
            if (names[i] == name) return static_cast<Enum>(i);
        return std::nullopt;
    }
    [[nodiscard]] constexpr std::array<Enum, N> values() const {
        std::array<Enum, N> all{};
        for (std::size_t i = 0; i < N; ++i) all[i] = static_cast<Enum>(i);
        return all;
    }
    /// Whether a table has one row for each value, in their order, so that a value can index it.
    template <class Rows>
    [[nodiscard]] constexpr bool keys(const Rows& rows) const {
        return std::ranges::equal(rows, values(), {}, &Rows::value_type::id);
    }
};

template <class Enum, class... Text>
constexpr Names<Enum, sizeof...(Text)> named(Text... names) {
    return {{names...}};
}

}  // namespace fifteen
