#include "features/learn/script/script_value.hpp"

#include <algorithm>

#include "base/number.hpp"
#include "engine/task/magic.hpp"
#include "notation/write.hpp"
#include "puzzle/goal.hpp"

namespace fifteen::learn {
namespace {

constexpr int most_script_moves = 1000;

std::vector<std::string_view> script_fields(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> fields;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0) fields.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return fields;
}

std::vector<std::vector<std::string_view>> pattern_rows(std::string_view text) {
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view row : script_fields(text, "/\n"))
        if (auto cells = script_fields(row, " \t\r"); !cells.empty()) rows.push_back(std::move(cells));
    return rows;
}

}  // namespace

void ScriptValue::fail(ScriptFault fault, std::string_view detail) const {
    throw ScriptFailure({.fault = fault, .line = line, .key = key, .detail = std::string(detail)});
}

const ScriptValue* ScriptValue::find(std::string_view name) const {
    const auto found = std::ranges::find(table(), name, &ScriptValue::key);
    return found == items.end() ? nullptr : &*found;
}

const ScriptValue& ScriptValue::need(std::string_view name) const {
    if (const ScriptValue* value = find(name)) return *value;
    throw ScriptFailure({.fault = ScriptFault::MissingKey, .line = line, .key = std::string(name)});
}

void ScriptValue::only(std::string_view allowed) const {
    const auto names = script_fields(allowed, " ");
    for (const ScriptValue& item : table())
        if (std::ranges::count(names, item.key) == 0) item.fail(ScriptFault::UnknownKey);
}

const std::vector<ScriptValue>& ScriptValue::table() const {
    if (type != Type::Table) fail(ScriptFault::NeedsTable);
    return items;
}

const std::vector<ScriptValue>& ScriptValue::list(int least, int most) const {
    if (type != Type::List) fail(ScriptFault::NeedsList);
    if (std::ssize(items) < least || std::ssize(items) > most)
        throw ScriptFailure({.fault = ScriptFault::ListLength, .line = line, .key = key, .least = least, .most = most});
    return items;
}

const std::string& ScriptValue::text() const {
    if (type != Type::Text || string.empty()) fail(ScriptFault::NeedsText);
    return string;
}

const std::string& ScriptValue::id() const {
    if (!is_script_id(text())) fail(ScriptFault::BadId, string);
    return string;
}

bool ScriptValue::on() const {
    if (type != Type::Switch) fail(ScriptFault::NeedsSwitch);
    return integer != 0;
}

int ScriptValue::number(int least, int most) const {
    if (type != Type::Number || integer < least || integer > most)
        throw ScriptFailure(
            {.fault = ScriptFault::NeedsNumber, .line = line, .key = key, .least = least, .most = most});
    return static_cast<int>(integer);
}

std::int64_t ScriptValue::any_number() const {
    if (type != Type::Number || integer < 0 || integer > largest_answer)
        throw ScriptFailure({.fault = ScriptFault::NeedsNumber, .line = line, .key = key, .most = largest_answer});
    return integer;
}

int ScriptValue::one_of(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found != names.end()) return static_cast<int>(found - names.begin());
    std::string allowed;
    for (const std::string_view word : names) allowed.append(allowed.empty() ? "" : ", ").append(word);
    throw ScriptFailure(
        {.fault = ScriptFault::UnknownValue, .line = line, .key = key, .detail = string, .allowed = allowed});
}

Size ScriptValue::size() const {
    const auto sides = script_fields(text(), "x");
    if (sides.size() != 2) fail(ScriptFault::BadSize, string);
    const Size read{parse_number<int>(sides[0]).value_or(0), parse_number<int>(sides[1]).value_or(0)};
    if (!read.valid()) fail(ScriptFault::BadSize, string);
    return read;
}

Tile ScriptValue::tile(Size board_size) const { return to_tile(number(1, board_size.cells() - 1)); }

std::vector<Tile> ScriptValue::tiles(Size board_size) const {
    std::vector<Tile> all;
    for (const ScriptValue& item : list(0, max_cells)) {
        const Tile read = item.tile(board_size);
        if (std::ranges::count(all, read) > 0) fail(ScriptFault::RepeatedTile, std::to_string(item.integer));
        all.push_back(read);
    }
    return all;
}

Pattern ScriptValue::pattern(Size board_size) const {
    if (is("solved")) return Pattern(Board(board_size));
    if (const auto named_goal = goal_names.find(text())) return Pattern(goal_board(*named_goal, board_size));
    const auto rows = pattern_rows(string);
    const std::string shape = notation::write_size(board_size);
    if (rows.empty() || std::ssize(rows) > board_size.height) fail(ScriptFault::PatternShape, shape);
    Pattern read(board_size);
    for (int i = 0; const auto& row : rows) {
        if (std::ssize(row) != board_size.width) fail(ScriptFault::PatternShape, shape);
        for (const std::string_view field : row) {
            const Cell cell = to_cell(i++);
            if (field == ".") continue;
            const int value = parse_number<int>(field).value_or(-1);
            if (value < 0 || value >= board_size.cells()) fail(ScriptFault::BadTile, field);
            if (read.cell_of(to_tile(value))) fail(ScriptFault::RepeatedTile, field);
            read.place(to_tile(value), cell);
        }
    }
    return read;
}

Pattern ScriptValue::picture(Size board_size) const {
    const auto rows = pattern_rows(text());
    const Size own{rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
    return pattern(own.valid() ? own : board_size);
}

TaskGoal ScriptValue::goal(Size board_size) const {
    if (type == Type::List) {
        constexpr int most_patterns = 16;
        AnyOf any;
        for (const ScriptValue& item : list(1, most_patterns)) any.patterns.push_back(item.pattern(board_size));
        return any;
    }
    const auto predicate = predicate_names.find(text());
    if (!predicate) return pattern(board_size);
    if (!lists_magic_squares(board_size)) fail(ScriptFault::NoMagicSquares);
    return *predicate;
}

ScriptMoves ScriptValue::moves(Size board_size) const {
    ScriptMoves read{.moves = {}, .line = line};
    if (type == Type::List) {
        for (const ScriptValue& item : list(1, most_script_moves)) read.moves.emplace_back(item.tile(board_size));
        return read;
    }
    for (std::string_view rest = string; !rest.empty();) {
        const char letter = rest[0];
        const std::size_t end = std::min(rest.find_first_not_of("0123456789", 1), rest.size());
        const int count = end == 1 ? 1 : parse_number<int>(rest.substr(1, end - 1)).value_or(0);
        rest.remove_prefix(end);
        if (end == 1 && (letter == ' ' || letter == ',' || letter == '\n')) continue;
        const std::size_t way = std::string_view("ULRD").find(letter);
        if (way == std::string_view::npos || count < 1 || count >= max_side) fail(ScriptFault::BadMoves);
        read.moves.insert(read.moves.end(), count, directions[way]);
    }
    if (read.moves.empty()) fail(ScriptFault::BadMoves);
    if (std::ssize(read.moves) > most_script_moves)
        throw ScriptFailure(
            {.fault = ScriptFault::ListLength, .line = line, .key = key, .least = 1, .most = most_script_moves});
    return read;
}

Prose ScriptValue::prose(std::span<const Language> languages) const {
    std::string codes;
    for (const std::string_view code : Language::codes()) codes.append(codes.empty() ? "" : " ").append(code);
    if (type == Type::Table) only(codes);
    for (const Language language : languages)
        if (type != Type::Table || find(language.code()) == nullptr)
            fail(ScriptFault::MissingLanguage, language.code());
    Prose read;
    for (const ScriptValue& version : items) {
        const Language language = Language::find(version.key).value();
        if (const auto names = figures_named(version.text(), language); !names) {
            ScriptProblem problem = names.error();
            problem.line = version.line;
            throw ScriptFailure(std::move(problem));
        }
        read.versions[language] = version.text();
    }
    return read;
}

}  // namespace fifteen::learn
