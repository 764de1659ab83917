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

/// toml++ limits the nesting of values but not of dotted keys, and recurses once for each level.
void refuse_deep_keys(std::string_view toml) {
    constexpr int most_dots = 500;
    int line = 1;
    int dots = 0;
    for (const char c : toml) {
        if (c == '\n') ++line;
        dots = c == '\n' ? 0 : dots + (c == '.' ? 1 : 0);
        if (dots > most_dots) throw ScriptFailure({.fault = ScriptFault::TooDeep, .line = line, .most = most_dots});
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
