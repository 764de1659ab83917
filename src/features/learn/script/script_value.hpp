#pragma once

#include <exception>

#include "features/learn/script/lesson.hpp"

namespace fifteen::learn {

/// Unwinds the reading of a script, or the working out of a step. It never leaves this folder.
struct ScriptFailure : std::exception {
    explicit ScriptFailure(ScriptProblem what_is_wrong) : problem(std::move(what_is_wrong)) {}
    ScriptProblem problem;
};

/// A value of a TOML file that knows its key and line. Each reading of it throws `ScriptFailure` unless it fits.
struct ScriptValue {
    enum class Type { Text, Number, Switch, List, Table, Other };

    Type type = Type::Other;
    std::string key;
    int line = 0;
    std::string string;
    std::int64_t integer = 0;
    std::vector<ScriptValue> items;

    [[nodiscard]] static ScriptValue parse(std::string_view toml);

    [[noreturn]] void fail(ScriptFault fault, std::string_view detail = {}) const;

    /// Null if the table lacks the key.
    [[nodiscard]] const ScriptValue* find(std::string_view name) const;
    [[nodiscard]] const ScriptValue& need(std::string_view name) const;
    /// Refuses a table with any key that is not among the words of `allowed`.
    void only(std::string_view allowed) const;

    [[nodiscard]] const std::vector<ScriptValue>& table() const;
    [[nodiscard]] const std::vector<ScriptValue>& list(int least, int most) const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] const std::string& id() const;
    [[nodiscard]] bool on() const;
    [[nodiscard]] int number(int least, int most) const;
    [[nodiscard]] std::int64_t any_number() const;
    [[nodiscard]] bool is(std::string_view word) const { return type == Type::Text && string == word; }
    /// Its place among the names.
    [[nodiscard]] int one_of(std::span<const std::string_view> names) const;
    template <class Enum, std::size_t N>
    [[nodiscard]] Enum name(const Names<Enum, N>& names) const {
        return static_cast<Enum>(one_of(names.names));
    }

    [[nodiscard]] Size size() const;
    [[nodiscard]] Tile tile(Size board_size) const;
    [[nodiscard]] std::vector<Tile> tiles(Size board_size) const;
    [[nodiscard]] Pattern pattern(Size board_size) const;
    /// A pattern with all its rows, which give its size; `board_size` serves a named board or a single row.
    [[nodiscard]] Pattern picture(Size board_size) const;
    [[nodiscard]] TaskGoal goal(Size board_size) const;
    [[nodiscard]] ScriptMoves moves(Size board_size) const;
    [[nodiscard]] Prose prose(std::span<const Language> languages) const;
};

}  // namespace fifteen::learn
