#include "store/exports.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "records/summary.hpp"
#include "store/fields.hpp"
#include "store/rows.hpp"

namespace fifteen::store {
namespace {

using Json = nlohmann::ordered_json;

constexpr int export_format_version = 1;

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

/// Bytes that are not UTF-8, as a lesson's id might hold, become U+FFFD.
std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// The fields that the two formats share: a line of the CSV.
Json game_fields(const PutGame& stored) {
    const GameEntry& entry = stored.entry;
    const Summary* const summary = entry.summary.get();
    const auto from_balance = [&](int Balance::* figure) {
        return summary != nullptr && summary->balance ? Json(*summary->balance.*figure) : Json();
    };
    // Ids and seeds are text, because 64 bits do not fit the numbers of JavaScript or of a spreadsheet.
    return {{"id", std::to_string(static_cast<std::int64_t>(entry.id))},
            {"started", iso_timestamp(entry.started)},
            {"mode", mode_names[entry.mode]},
            {"level", or_null(level_names[entry.level])},
            {"seed", entry.seed ? Json(std::to_string(static_cast<std::uint64_t>(*entry.seed))) : Json()},
            {"width", entry.size().width},
            {"height", entry.size().height},
            {"method", or_null(method_or_null(entry.method))},
            {"order", or_null(order_or_null(entry.method))},
            {"state", game_state_names[entry.state]},
            {"score", score_names[entry.score]},
            {"help", help_names[entry.help]},
            {"moves", entry.moves},
            {"limit", or_null(entry.limit)},
            {"time_ms", entry.time.count()},
            {"shortest", summary != nullptr ? or_null(summary->shortest) : Json()},
            {"remaining", from_balance(&Balance::remaining)},
            {"method_price", from_balance(&Balance::method_price)},
            {"slip_loss", from_balance(&Balance::slip_loss)},
            {"slips", summary != nullptr ? Json(summary->slips) : Json()},
            {"board", to_string(entry.start)},
            {"goal", to_string(stored.game.goal)},
            {"tiles", stored.game.path()}};
}

Json game_json(const PutGame& stored) {
    Json game = game_fields(stored);
    game["limit_basis"] = stored.entry.limit ? Json(limit_basis_names[stored.entry.limit_basis]) : Json();
    Json& times = game["times_ms"] = Json::array();
    for (const Move& move : stored.game.moves) times.push_back(move.at.count());
    Json& stages = game["stages"];
    if (!stored.entry.summary) return game;
    stages = Json::array();
    for (const Split& split : stored.entry.summary->splits)
        stages.push_back({{"group", split.group.tiles},
                          {"state", split_state_names[split.state]},
                          {"moves", split.moves},
                          {"par", split.par},
                          {"slips", split.slips},
                          {"time_ms", split.time.count()}});
    return game;
}

Json attempt_json(const Attempt& attempt) {
    return {{"at", iso_timestamp(attempt.at)},
            {"drill", drill_names[attempt.drill]},
            {"family", family_names[attempt.family]},
            {"occasion", occasion_names[attempt.occasion]},
            {"outcome", outcome_names[attempt.outcome]},
            {"par", attempt.par},
            {"par_rule", or_null(par_rule_names[attempt.par_rule])},
            {"moves", attempt.moves},
            {"hints", attempt.hints},
            {"time_ms", attempt.time.count()}};
}

Json card_json(const Card& card) {
    Json memory;
    if (card.memory)
        memory = {{"stability", card.memory->stability},
                  {"difficulty", card.memory->difficulty},
                  {"reviewed", iso_timestamp(card.memory->reviewed)}};
    Json line;
    if (card.line) line = {{"tiles", card.line->moves}, {"aim", to_string(card.line->aim)}};
    return {{"board", to_string(card.board)},
            {"method", to_string(card.method)},
            {"order", order_names[card.method.order]},
            {"loss", card.loss},
            {"made", iso_timestamp(card.made)},
            {"memory", memory},
            {"line", line}};
}

Json analysis_json(const Analysis& analysis) {
    Json variations = Json::array();
    for (const Variation& variation : analysis.variations)
        variations.push_back({{"name", variation.name}, {"tiles", variation.moves}});
    return {{"id", std::to_string(static_cast<std::int64_t>(analysis.id))},
            {"name", analysis.name},
            {"saved", iso_timestamp(analysis.saved)},
            {"board", to_string(analysis.start)},
            {"goal", to_string(analysis.goal)},
            {"method", or_null(method_or_null(analysis.method))},
            {"order", or_null(order_or_null(analysis.method))},
            {"variations", variations}};
}

/// An item a line, written one by one: the whole export as one JSON value would take ten times the memory.
template <class Items, class ToJson>
void append_list(std::string& text, std::string_view name, const Items& items, ToJson to_json) {
    text.append(",\n\"").append(name).append("\":[");
    std::string_view separator = "\n";
    for (const auto& item : items) text.append(std::exchange(separator, ",\n")).append(json_text(to_json(item)));
    text += "\n]";
}

std::string json_export(Database& database) {
    const Contents contents = read_contents(database);
    std::string text = json_text(
        {{"format", "fifteen-coach-export"}, {"version", export_format_version}, {"settings", contents.settings}});
    text.pop_back();
    append_list(text, "lessons", contents.lessons, [](const auto& lesson) {
        const auto& [id, progress] = lesson;
        return Json{{"id", id}, {"rank", progress.rank}, {"reached", progress.reached}, {"steps", progress.steps}};
    });
    append_list(text, "games", contents.games,
                [&](const GameEntry& entry) { return game_json(read_game(database, entry.id).value()); });
    append_list(text, "attempts", contents.attempts, attempt_json);
    append_list(text, "cards", contents.cards, card_json);
    append_list(text, "analyses", contents.analyses, analysis_json);
    return text + "}\n";
}

std::string csv_value(const Json& value) {
    if (value.is_null()) return "";
    if (value.is_string()) return csv_field(value.get_ref<const std::string&>());
    if (!value.is_array()) return json_text(value);
    std::string numbers = json_text(value);
    std::ranges::replace(numbers, ',', ' ');
    return numbers.substr(1, numbers.size() - 2);
}

std::string csv_export(Database& database) {
    std::string text;
    const auto append_line = [&text](const Json& fields, auto field_text) {
        std::string_view separator;
        for (const auto& field : fields.items()) text.append(std::exchange(separator, ",")).append(field_text(field));
        text += "\r\n";
    };
    append_line(game_fields({{.start = Board()}, game_of(Board())}), [](const auto& field) { return field.key(); });
    const Contents contents = read_contents(database);
    for (const GameEntry& entry : contents.games)
        append_line(game_fields(read_game(database, entry.id).value()),
                    [](const auto& field) { return csv_value(field.value()); });
    return text;
}

}  // namespace

std::string export_bytes(Database& database, Export format) {
    switch (format) {
        case Export::Csv: return csv_export(database);
        case Export::Json: return json_export(database);
        case Export::Backup: break;
    }
    return database.bytes();
}

std::string csv_field(std::string_view text) {
    const bool formula = text.find_first_of("=+-@\t\r") == 0;
    const bool quoted = text.find_first_of("\",\r\n") != std::string_view::npos;
    std::string field = quoted ? "\"" : "";
    if (formula) field += '\'';
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    return quoted ? field + '"' : field;
}

}  // namespace fifteen::store
