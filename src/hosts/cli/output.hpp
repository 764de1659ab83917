#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// A figure that is not known is `null`.
template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
    static void to_json(ordered_json& json, const std::optional<T>& value) {
        if (value) json = *value;
    }
};

namespace fifteen::cli {

using Json = nlohmann::ordered_json;

/// On one line, with fractions rounded to six places.
[[nodiscard]] std::string json_line(Json record);

/// Rows of cells.
using Table = std::vector<std::vector<std::string>>;

/// Aligned, two spaces apart, with no line end after the last row.
[[nodiscard]] std::string columns(const Table& rows);
[[nodiscard]] std::size_t shown_width(std::string_view utf8);

}  // namespace fifteen::cli
