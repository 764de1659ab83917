#include "notation/read.hpp"

#include <istream>

#include "notation/source.hpp"
#include "platform/system.hpp"

namespace fifteen::notation {
namespace {

template <class Reader>
auto read_lines(std::string_view bytes, Reader reader) -> decltype(reader(Chars{}, Lines{})) {
    const auto text = decode_chars(bytes);
    if (!text) return text.error();
    const auto lines = split_lines(*text);
    return reader(*text, lines);
}

/// What was read from the first lines of a longer text must not pass for the whole.
template <class T>
Read<T> unless_cut(Read<T> result, Lines lines) {
    if (result && lines.size() == max_lines) return fault_at(Fault::Unexpected, lines.back());
    return result;
}

/// Without the comments and the Markdown fence round a format that knows neither.
Lines without_wrapping(Lines lines) {
    const auto wraps = [](const Line& line) {
        return line.uncommented().trimmed().text.empty() || line.trimmed().text.starts_with(U"```");
    };
    while (!lines.empty() && wraps(lines.front())) lines = lines.subspan(1);
    while (!lines.empty() && wraps(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

bool is_json_object(Chars text) {
    const auto first = text.find_first_not_of(U" \t\n");
    if (first == Chars::npos || text[first] != '{') return false;
    const auto second = text.find_first_not_of(U" \t\n", first + 1);
    return second != Chars::npos && text[second] == '"' && text.find(':') != Chars::npos;
}

}  // namespace

Read<Board> read_board(std::string_view bytes, std::optional<Size> size) {
    return read_lines(bytes, [&](Chars, Lines lines) { return unless_cut(board_in(lines, size), lines); });
}

Read<Path> read_moves(std::string_view bytes, const Board& from, Letters letters) {
    return read_lines(bytes, [&](Chars, Lines lines) { return unless_cut(moves_in(lines, from, letters), lines); });
}

Read<Board> read_goal(std::string_view bytes, Size size) {
    return read_lines(bytes, [&](Chars, Lines lines) { return unless_cut(goal_in(lines, size), lines); });
}

Read<Size> read_size(std::string_view text) {
    return read_lines(text, [](Chars chars, Lines) -> Read<Size> {
        const auto size = to_size(chars);
        if (!size) return ReadError{.fault = Fault::BadSize, .text = excerpt(chars)};
        if (auto fault = size_fault(*size, {})) return *fault;
        return *size;
    });
}

Read<Reading> read_game(std::string_view bytes, const ReadOptions& options) {
    if (options.size && !options.size->valid()) return *size_fault(*options.size, {});
    return read_lines(bytes, [&](Chars text, Lines lines) {
        if (const Lines core = without_wrapping(lines); !core.empty()) {
            const Chars span(core.front().text.begin(), core.back().text.end());
            if (is_json_object(span))
                return game_in_json({lines.size() == max_lines ? text : span, core.front().start}, options);
            if (core.front().trimmed().text.starts_with(U"SAVEFILE:")) return game_in_save(core, options.size);
        }
        auto game = unless_cut(game_in(lines, options), lines);
        if (game || (lines.size() > 1 && game.error().fault != Fault::NoBoard)) return game;
        return game_in_link(lines, options).value_or(game);
    });
}

Read<std::string> read_bytes(std::istream& stream, std::string_view name) {
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (stream) {
        stream.read(block.data(), std::ssize(block));
        bytes.append(block, 0, static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > max_input_bytes) return ReadError{.fault = Fault::InputTooLarge};
    }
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
