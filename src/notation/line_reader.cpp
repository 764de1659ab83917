#include "notation/line_reader.hpp"

#include <algorithm>
#include <istream>
#include <utility>

#include "notation/source.hpp"

namespace fifteen::notation {
namespace {

constexpr int end_of_stream = std::char_traits<char>::eof();

bool says_nothing(std::string_view line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t,;\n"), line.size()));
    // `# 1 2 3 4 5 6 7 8` is a board with `#` for its blank.
    return line.empty() || line.starts_with("//") || (line.starts_with('#') && !read_board(line));
}

}  // namespace

LineReader::LineReader(std::istream& stream) : source_(stream.rdbuf()) {}

void LineReader::read_byte_order_mark() {
    for (int byte = 0; ahead_.size() < 2 && (byte = source_->sbumpc()) != end_of_stream;)
        ahead_ += static_cast<char>(byte);
    units_ = Units::Bytes;
    if (ahead_ == "\xFF\xFE") units_ = Units::LittleEndian;
    if (ahead_ == "\xFE\xFF") units_ = Units::BigEndian;
}

int LineReader::next_byte() {
    if (ahead_.empty()) return source_->sbumpc();
    const auto byte = static_cast<unsigned char>(ahead_.front());
    ahead_.erase(0, 1);
    return byte;
}

int LineReader::next_unit(std::string& bytes) {
    const int first = next_byte();
    const int second = units_ == Units::Bytes || first == end_of_stream ? 0 : next_byte();
    if (first == end_of_stream || second == end_of_stream) return end_of_stream;
    bytes += static_cast<char>(first);
    if (units_ != Units::Bytes) bytes += static_cast<char>(second);
    return units_ == Units::BigEndian ? first * 256 + second : second * 256 + first;
}

std::optional<Read<std::string>> LineReader::next_line() {
    const std::string mark = units_ == Units::Bytes ? "" : units_ == Units::LittleEndian ? "\xFF\xFE" : "\xFE\xFF";
    std::string bytes = mark;
    while (true) {
        const std::size_t length = bytes.size();
        const int unit = next_unit(bytes);
        // Zeros pad the characters of wide text that has no byte order mark, and must not part `\r` from `\n`.
        if (unit == 0) {
            bytes.resize(length);
            continue;
        }
        const bool rest_of_crlf = std::exchange(after_return_, unit == '\r') && unit == '\n';
        const bool ends = unit == '\r' || unit == '\n';
        if (unit == end_of_stream && length == mark.size()) return std::nullopt;
        if (in_refused_line_ || rest_of_crlf) {
            in_refused_line_ = in_refused_line_ && !ends;
            bytes.resize(length);
        } else if (ends || unit == end_of_stream) {
            // A mark with nothing after it is too short to be recognised.
            return decode(std::string_view(bytes).substr(0, length == mark.size() ? 0 : length));
        } else if (bytes.size() > max_input_bytes) {
            in_refused_line_ = true;
            return ReadError{.fault = Fault::InputTooLarge};
        }
    }
}

std::optional<LineReader::NumberedLine> LineReader::next() {
    if (units_ == Units::Unknown) read_byte_order_mark();
    while (auto line = next_line()) {
        ++number_;
        // csTimer puts a summary above its time list, and column names above its CSV.
        const std::string text = *line ? **line : "";
        in_heading_ = in_heading_ || text.find("csTimer") != std::string::npos || text.starts_with("No.");
        if (*line && (says_nothing(text) || (in_heading_ && !is_digit(text[0]) && !read_game(text)))) continue;
        in_heading_ = false;
        return NumberedLine{number_, std::move(*line)};
    }
    return std::nullopt;
}

}  // namespace fifteen::notation
