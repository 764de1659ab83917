#include "notation/line_reader.hpp"

#include <istream>
#include <utility>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

bool says_nothing(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t,;\n"), line.size()));
    // `# 1 2 3 4 5 6 7 8` is a board with `#` for its blank.
    return line.empty() || line.starts_with("//") || (line.starts_with('#') && !read_board(line));
}

}  // namespace

LineReader::LineReader(std::istream& stream) : source_(stream.rdbuf()) {}

std::optional<Read<std::string>> LineReader::next_line() {
    std::string bytes;
    std::string unit(mark_.empty() ? 1 : 2, 0);
    while (source_->sgetn(unit.data(), std::ssize(unit)) == std::ssize(unit)) {
        // Only zeros and line ends matter here, and their wide forms have a high byte of zero.
        const std::size_t low = mark_ == "\xFE\xFF" ? 1 : 0;
        const char c = mark_.empty() || unit[1 - low] == 0 ? unit[low] : '?';
        // Zeros pad the characters of wide text that has no byte order mark, and must not part `\r` from `\n`.
        if (c == 0 || (std::exchange(after_return_, c == '\r') && c == '\n')) continue;
        const bool ends = c == '\r' || c == '\n';
        if (std::exchange(in_refused_line_, in_refused_line_ && !ends)) continue;
        // A mark with nothing after it is too short to be recognised.
        if (ends) return decode(bytes.empty() ? bytes : mark_ + bytes);
        bytes += unit;
        if (number_ == 0 && mark_.empty() && (bytes == "\xFF\xFE" || bytes == "\xFE\xFF"))
            unit = mark_ = std::exchange(bytes, {});
        in_refused_line_ = bytes.size() > max_input_bytes;
        if (in_refused_line_) return ReadError{.fault = Fault::InputTooLarge};
    }
    return bytes.empty() ? std::nullopt : std::optional(decode(mark_ + bytes));
}

std::optional<LineReader::NumberedLine> LineReader::next() {
    while (auto line = next_line()) {
        ++number_;
        // csTimer puts a summary above its time list, and column names above its CSV.
        const std::string text = *line ? **line : "";
        const auto has = [&](const char* word) { return text.find(word) != std::string::npos; };
        const bool names = has("Scramble") && has("Comment") && !read_game(text);
        if (names) columns_ = text + '\n';
        in_heading_ = in_heading_ || has("csTimer") || text.starts_with("No.");
        if (*line && (names || says_nothing(text) || (in_heading_ && !is_digit(text[0]) && !read_game(text)))) continue;
        in_heading_ = false;
        return NumberedLine{number_, *line ? columns_ + text : *line};
    }
    return std::nullopt;
}

}  // namespace fifteen::notation
