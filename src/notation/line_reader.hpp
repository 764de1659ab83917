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
    [[nodiscard]] std::optional<Read<std::string>> next_line();

    std::streambuf* source_;
    /// The byte order mark of UTF-16, if the stream began with one. Each line is decoded under it.
    std::string mark_;
    /// The column names of csTimer's CSV, which go before each of its rows.
    std::string columns_;
    int number_ = 0;
    bool after_return_ = false;
    bool in_refused_line_ = false;
    bool in_heading_ = false;
};

}  // namespace fifteen::notation
