#pragma once

#include "notation/read.hpp"

namespace fifteen::notation {

/// Cuts a stream of any length into lines, in UTF-8, UTF-16 or a legacy encoding, with any line ends. It never reads
/// past the line that it returns, so that a program on the other end of a pipe gets its answer at once.
class LineReader {
public:
    explicit LineReader(std::istream& stream);

    struct NumberedLine {
        int number = 0;
        /// As UTF-8, or the refusal of a line that is over the limit or is no text.
        Read<std::string> text;
    };
    /// Passes over empty lines and comments. Nothing at the end.
    [[nodiscard]] std::optional<NumberedLine> next();

private:
    enum class Units { Unknown, Bytes, LittleEndian, BigEndian };

    void read_byte_order_mark();
    [[nodiscard]] int next_byte();
    [[nodiscard]] int next_unit(std::string& bytes);
    [[nodiscard]] std::optional<Read<std::string>> next_line();

    std::streambuf* source_;
    Units units_ = Units::Unknown;
    /// The first two bytes, read in looking for the mark.
    std::string ahead_;
    int number_ = 0;
    bool after_return_ = false;
    bool in_refused_line_ = false;
    bool in_heading_ = false;
};

}  // namespace fifteen::notation
