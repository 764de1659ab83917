#include "notation/read.hpp"

#include <istream>

#include "notation/source.hpp"
#include "platform/system.hpp"

namespace fifteen::notation {
namespace {

/// Without the comments and the Markdown fence round a format that knows neither.
Lines without_wrapping(Lines lines) {
    const auto wraps = [](Line line) { return line.bare().text.empty() || line.bare().text.starts_with(U"```"); };
    while (!lines.empty() && wraps(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && wraps(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

bool is_json_object(Chars text) {
    const auto first = text.find_first_not_of(U" \t\n");
    const Line inside = Line{text}.from(text.find_first_not_of(U" \t\n", first + 1));
    return text[first] == '{' && inside.text.starts_with('"') && is_one_of(':', text);
}

}  // namespace

Read<Board> read_board(std::string_view bytes, std::optional<Size> size) {
    const auto text = decode_chars(bytes);
    return text ? board_in(split_lines(*text), size) : text.error();
}

Read<Path> read_moves(std::string_view bytes, const Board& from, Letters letters) {
    const auto text = decode_chars(bytes);
    return text ? moves_in(split_lines(*text), from, letters) : text.error();
}

Read<Board> read_goal(std::string_view bytes, Size size) {
    const auto text = decode_chars(bytes);
    return text ? goal_in(split_lines(*text), size) : text.error();
}

Read<Size> read_size(std::string_view text) {
    const auto chars = decode_chars(text);
    if (!chars) return chars.error();
    const auto size = to_size(*chars);
    if (!size) return fault_at(Fault::BadSize, {*chars});
    return size->valid() ? Read<Size>(*size) : *size_fault(*size, {});
}

Read<Reading> read_game(std::string_view bytes, const ReadOptions& options) {
    if (options.size && !options.size->valid()) return *size_fault(*options.size, {});
    const auto text = decode_chars(bytes);
    if (!text) return text.error();
    const auto lines = split_lines(*text);
    if (const Lines core = without_wrapping(lines); !core.empty()) {
        const Chars span(core.front().text.begin(), core.back().text.end());
        if (is_json_object(span))
            return game_in_json({lines.size() == max_lines ? Chars(*text) : span, core.front().start}, options);
        if (core.front().trimmed().text.starts_with(U"SAVEFILE:")) return game_in_save(core, options.size);
    }
    auto game = game_in(lines, options);
    if (game) return lines.size() == max_lines ? fault_at(Fault::Unexpected, lines.back()) : game;
    if (auto timed = game_in_timer_list(lines, options)) return *timed;
    if (lines.size() > 1 && game.error().fault != Fault::NoBoard) return game;
    return game_in_link(lines, options).value_or(game);
}

Read<std::string> read_bytes(std::istream& stream, std::string_view name) {
    std::string bytes(max_input_bytes + 1, '\0');
    bytes.resize(stream.read(bytes.data(), std::ssize(bytes)).gcount());
    if (bytes.size() > max_input_bytes) return ReadError{.fault = Fault::InputTooLarge};
    if (stream.bad() || !stream.eof()) return ReadError{.fault = Fault::Unreadable, .text = printable(name)};
    return bytes;
}

Read<std::string> read_bytes(const std::filesystem::path& file) {
    auto bytes = read_file(file, max_input_bytes);
    if (bytes) return std::move(*bytes);
    switch (bytes.error().fault) {
        case FileFault::TooLarge: return ReadError{.fault = Fault::InputTooLarge};
        case FileFault::Missing: return ReadError{.fault = Fault::NoSuchFile, .text = printable(file.string())};
        case FileFault::IsFolder: return ReadError{.fault = Fault::IsFolder, .text = printable(file.string())};
        default: return ReadError{.fault = Fault::Unreadable, .text = printable(file.string())};
    }
}

}  // namespace fifteen::notation
