#include <toml++/toml.h>

#include <algorithm>

#include "features/learn/script/script_value.hpp"

namespace fifteen::learn {
namespace {

ScriptValue script_value_of(const toml::node& node, std::string_view key, int line) {
    ScriptValue value;
    value.key = key;
    value.line = line;
    if (const auto* text = node.as_string()) {
        value.type = ScriptValue::Type::Text;
        value.string = text->get();
    } else if (const auto* whole = node.as_integer()) {
        value.type = ScriptValue::Type::Number;
        value.integer = whole->get();
    } else if (const auto* on = node.as_boolean()) {
        value.type = ScriptValue::Type::Switch;
        value.integer = on->get() ? 1 : 0;
    } else if (const auto* list = node.as_array()) {
        value.type = ScriptValue::Type::List;
        for (const toml::node& item : *list)
            value.items.push_back(script_value_of(item, key, static_cast<int>(item.source().begin.line)));
    } else if (const auto* table = node.as_table()) {
        value.type = ScriptValue::Type::Table;
        for (const auto& [name, item] : *table)
            value.items.push_back(script_value_of(item, name.str(), static_cast<int>(name.source().begin.line)));
        std::ranges::stable_sort(value.items, {}, &ScriptValue::line);
    }
    return value;
}

/// Where the TOML string that opens at `at` ends.
std::size_t past_string(std::string_view toml, std::size_t at) {
    const char quote = toml[at];
    const std::string marks(toml.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
    for (at += marks.size(); at < toml.size() && !toml.substr(at).starts_with(marks); ++at)
        if (toml[at] == '\\' && quote == '"') ++at;
    // Up to two quotes of its own may stand before a long string's closing three.
    return std::min(marks.size() == 1 ? at + 1 : toml.find_first_not_of(quote, at), toml.size());
}

/// toml++ limits the nesting of values but not of dotted keys, and recurses once for each level of either.
void refuse_deep_keys(std::string_view toml) {
    constexpr int most_levels = 64;
    std::vector<int> open{0};
    int depth = 0;
    for (std::size_t at = 0; at < toml.size();) {
        const char c = toml[at];
        if (c == '.') ++depth;
        if (c == '[' || c == '{') open.push_back(++depth);
        if ((c == ']' || c == '}') && open.size() > 1) open.pop_back();
        if (c == ',' || c == '\n' || c == '\r') depth = open.back();
        if (depth > most_levels)
            throw ScriptFailure({.fault = ScriptFault::TooDeep,
                                 .line = 1 + static_cast<int>(std::ranges::count(toml.substr(0, at), '\n')),
                                 .most = most_levels});
        at = c == '"' || c == '\'' ? past_string(toml, at) : c == '#' ? toml.find_first_of("\r\n", at) : at + 1;
    }
}

}  // namespace

ScriptValue ScriptValue::parse(std::string_view toml) {
    refuse_deep_keys(toml);
    try {
        return script_value_of(toml::parse(toml), "", 1);
    } catch (const toml::parse_error& error) {
        throw ScriptFailure({.fault = ScriptFault::Syntax,
                             .line = static_cast<int>(error.source().begin.line),
                             .detail = std::string(error.description())});
    }
}

}  // namespace fifteen::learn
