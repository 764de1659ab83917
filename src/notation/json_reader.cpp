#include <nlohmann/json.hpp>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

using Json = nlohmann::json;

/// A field as the text that a person would have typed. Nothing for what no board or list of moves could be.
std::optional<std::string> typed_form(const Json& value, int depth = 0) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number() || value.is_null()) {
        const std::string digits = value.dump();
        return digits.ends_with(".0") ? digits.substr(0, digits.size() - 2) : digits;
    }
    if (value.is_object() && depth == 1 && value.contains("tile")) return typed_form(value["tile"], 2);
    if (!value.is_array() || depth == 2) return std::nullopt;
    std::string text = "[";
    for (const Json& item : value) {
        const auto part = typed_form(item, depth + 1);
        if (!part) return std::nullopt;
        text.append(text.size() > 1 ? "," : "").append(*part);
    }
    return text + ']';
}

/// Throws an error that names the field, as a place inside its value would mean nothing.
template <class Reader, class... More>
auto read_field(const Json& object, const char* key, Reader reader, const More&... more) {
    const auto text = typed_form(object[key]);
    auto result = text ? reader(*text, more...) : ReadError{.fault = Fault::BadField, .text = object[key].type_name()};
    if (result) return *result;
    ReadError error = result.error();
    error.place = {};
    error.field = key;
    throw std::move(error);
}

const char* first_present(const Json& object, std::initializer_list<const char*> keys) {
    // `moves` may be a count.
    for (const char* key : keys)
        if (object.contains(key) && !object[key].is_null() && !object[key].is_number()) return key;
    return nullptr;
}

Place place_of_byte(Place place, std::string_view text, std::size_t byte) {
    for (const char c : text.substr(0, byte)) {
        if ((static_cast<unsigned char>(c) & 0xC0U) != 0x80) ++place.column;
        if (c == '\n') place = {place.line + 1, 1};
    }
    return place;
}

/// The object is its own copy, in which a field that is missing reads as null.
Read<Reading> game_of_object(Json object, ReadOptions options) {
    const char* board_key = first_present(object, {"board", "start", "initial", "state", "puzzle", "grid", "tiles"});
    if (!board_key) return ReadError{.fault = Fault::MissingField, .field = "board"};
    const auto name = [&](const char* key) { return object[key].is_string() ? object[key].get<std::string>() : ""; };
    const auto side = [&](const char* key) {
        return object[key].is_number_unsigned() ? std::min(object[key], Json(1'000'000)).get<int>() : 0;
    };
    if (!options.size && !name("size").empty()) options.size = read_field(object, "size", read_size);
    if (!options.size && side("width") > 0 && side("height") > 0) options.size = Size{side("width"), side("height")};
    const Board start = read_field(object, board_key, read_board, options.size);
    const char* moves_key = first_present(object, {"tiles", "steps", "moves", "letters", "solution"});
    const bool has_moves = moves_key && std::string_view(moves_key) != board_key;
    Game game = game_of(start, has_moves ? read_field(object, moves_key, read_moves, start, options.letters) : Path{});
    if (first_present(object, {"goal"})) game.goal = read_field(object, "goal", read_goal, start.size());
    game.method = method_from(name("method"), order_names.find(name("order")).value_or(Order::Rows));
    game.level = level_names.find(name("level"));
    return Reading{game};
}

}  // namespace

Read<Reading> game_in_json(const Line& whole, const ReadOptions& options) {
    const std::string bytes = to_utf8(whole.text);
    if (nests_too_deep(bytes)) return ReadError{.fault = Fault::BadJson};
    try {
        return game_of_object(Json::parse(bytes, nullptr, true, /*ignore_comments=*/true), options);
    } catch (const ReadError& error) {
        return error;
    } catch (const Json::parse_error& error) {
        const std::size_t at = std::min(error.byte, bytes.size() + 1) - 1;
        const bool second_object = at < bytes.size() && bytes[at] == '{' && Json::accept(bytes.substr(0, at));
        return ReadError{.fault = second_object ? Fault::SeveralBoards : Fault::BadJson,
                         .place = place_of_byte(whole.start, bytes, at)};
    } catch (const Json::out_of_range&) {
        return ReadError{.fault = Fault::BadJson};
    }
}

}  // namespace fifteen::notation
