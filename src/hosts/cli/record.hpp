#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/geometry.hpp"

namespace fifteen::cli {

/// A JSON object on one line, with its fields in the order in which they were added. A value is a number, a tile, a
/// bool, a text, a record, or an optional (`null` when empty) or vector of those.
class Record {
public:
    template <class Value>
    Record& add(std::string_view key, const Value& value) {
        fields_.append(fields_.empty() ? "" : ",").append(json(key)).append(":").append(json(value));
        return *this;
    }
    Record& nulls(std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) add(key, std::nullopt);
        return *this;
    }
    Record& append(const Record& more) {
        fields_.append(fields_.empty() || more.fields_.empty() ? "" : ",").append(more.fields_);
        return *this;
    }
    [[nodiscard]] std::string line() const { return '{' + fields_ + '}'; }

private:
    static std::string json(std::string_view text);
    static std::string json(double value);
    static std::string json(Tile tile) { return std::to_string(number(tile)); }
    static std::string json(std::nullopt_t /*unused*/) { return "null"; }
    static std::string json(const Record& record) { return record.line(); }
    template <std::integral Number>
    static std::string json(Number value) {
        if constexpr (std::same_as<Number, bool>) return value ? "true" : "false";
        return std::to_string(value);
    }
    template <class Value>
    static std::string json(const std::optional<Value>& value) {
        return value ? json(*value) : "null";
    }
    template <class Value>
    static std::string json(const std::vector<Value>& values) {
        std::string text = "[";
        for (const Value& value : values) text.append(text.size() > 1 ? "," : "").append(json(value));
        return text + ']';
    }

    std::string fields_;
};

}  // namespace fifteen::cli
