#include <modp_b64.h>
#include <modp_burl.h>
#include <zlib.h>

#include <nlohmann/json.hpp>

#include "notation/source.hpp"
#include "notation/write.hpp"

// A slidysim replay link holds a JSON array as URL-quoted base64 of zlib: [solution, moves in 1000 s, board, times].
// In its leaderboard's longer array, the first item has the size, and the second is packed again:
// `solutions;times;lengths;speeds;memo times;[move times]`, for one solve or several.
namespace fifteen::notation {
namespace {

Read<std::string> unpacked(std::string base64) {
    base64.resize((base64.size() + 3) / 4 * 4, '=');
    const std::string packed = modp::b64_decode(base64);
    std::string text(max_link_bytes, '\0');
    uLongf length = text.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(text.data()), &length,
                                  reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    if (status != Z_OK) return ReadError{.fault = length == text.size() ? Fault::LinkTooLarge : Fault::BrokenLink};
    return text.substr(0, length);
}

nlohmann::json shallow_json(const std::string& text) { return nlohmann::json::parse(nests_too_deep(text) ? "" : text); }

/// Throws if the array is not of either form.
Read<Reading> game_of_replay(nlohmann::json replay, ReadOptions options) {
    if (replay.at(0).is_object()) {
        const auto solves = unpacked(replay.at(1).get<std::string>());
        if (!solves) return solves.error();
        const Size size{replay[0].at("width").get<int>(), replay[0].at("height").get<int>()};
        if (auto fault = size_fault(size, {}, options.size)) return *fault;
        // A relay's boards differ in size.
        if (replay[0].value("gameMode", "").find("elay") == std::string::npos) options.size = size;
        const std::u32string text(solves->begin(), solves->end());
        Line solutions = Line{text}.cut(U";");
        Line times = Line{text}.from(text.find('['));
        const auto chosen = chosen_solve(std::ranges::count(solutions.text, ',') + 1, options);
        if (!chosen) return chosen.error();
        for (std::size_t i = 0; i < *chosen; ++i) solutions.cut(U",");
        for (std::size_t i = 0; i < *chosen; ++i) times.cut(U";");
        const std::string list = to_utf8(times.from(times.text.starts_with('[') ? 1 : 0).cut(U";]").text);
        replay = {to_utf8(solutions.cut(U",").text), 0, nullptr, shallow_json('[' + list + ']')};
    }
    const auto letters = decode_chars(replay[0].get<std::string>());
    const Line solution{letters ? Chars(*letters) : U"?"};
    auto reading = solution_in({&solution, 1}, {options.size});
    if (replay[2].is_string()) {
        const auto start = read_board(replay[2].get<std::string>(), options.size);
        const auto path = start ? moves_in({&solution, 1}, *start, Letters::Tile) : start.error();
        if (!path) return path.error();
        reading = {game_of(*start, *path)};
    }
    if (!reading) return ReadError{.fault = Fault::BrokenLink};
    reading->remarks.clear();
    const auto times = replay[3].is_array() ? replay[3].get<std::vector<double>>() : std::vector<double>{};
    if (times.size() == reading->game.moves.size() && std::ranges::is_sorted(times) &&
        (times.empty() || times.back() - times[0] < 1e12))
        for (std::size_t i = 0; i < times.size(); ++i)
            reading->game.moves[i].at = Duration(std::llround(times[i] - times[0]));
    else if (times.size() > 1)
        reading->remarks.push_back({.text = excerpt(*decode_chars(replay[3].dump().substr(0, 99)))});
    return *reading;
}

}  // namespace

std::optional<Read<Reading>> game_in_link(Lines lines, ReadOptions options) {
    const auto has_link = [](const Line& line) { return line.text.find(U"replay?r=") != Chars::npos; };
    const auto line = std::ranges::find_if(lines, has_link);
    if (line == lines.end()) return std::nullopt;
    if (const auto second = std::find_if(line + 1, lines.end(), has_link); second != lines.end())
        return ReadError{.fault = Fault::SeveralBoards, .place = {second->start.line}};
    std::string base64 = to_utf8(line->from(line->text.find(U"?r=") + 3).cut(U" \t&#\"'`<>)],;.").text);
    const auto text = unpacked(modp::url_decode_raw(base64));
    try {
        return text ? game_of_replay(shallow_json(*text), options) : text.error();
    } catch (const nlohmann::json::exception&) {
        return ReadError{.fault = Fault::BrokenLink};
    }
}

std::string write_link(const Game& game) {
    // An untimed game is replayed at an easy three moves a second.
    nlohmann::json replay{write_letters(game.start, game.path()), 3000, to_string(game.start), -1};
    if (game.time() > Duration{}) {
        replay[1] = std::int64_t{1'000'000} * game.length() / game.time().count();
        replay[3] = nlohmann::json::array();
        for (const Move& move : game.moves) replay[3].push_back(move.at.count());
    }
    const std::string text = replay.dump();
    std::string packed(compressBound(text.size()), '\0');
    uLongf length = packed.size();
    compress(reinterpret_cast<Bytef*>(packed.data()), &length, reinterpret_cast<const Bytef*>(text.data()),
             text.size());
    return "https://slidysim.github.io/replay?r=" + modp::url_encode(modp::b64_encode(packed.data(), length).c_str());
}

}  // namespace fifteen::notation
