#pragma once

#include "notation/source.hpp"

/// The first step of reading a board: from lines of text to the numbers in them and what stands between those.
namespace fifteen::notation {

/// What stands between two entries, from the weakest to the strongest; the strongest in a gap names it.
enum class Gap { Dash, Space, Comma, Tab, Semicolon, Bar, Slash, Bracket };

/// One cell as it was written.
struct Entry {
    enum class Kind {
        Number,
        Blank,   ///< a mark such as `_`
        Filler,  ///< `-`, `.` or `*`: the blank if it is the only one, else decoration
        Empty,   ///< nothing between two separators
        Word,
    };
    Kind kind = Kind::Number;
    int value = 0;
    Line source;
    Gap before = Gap::Space;
};

struct EntryLine {
    Line source;
    std::vector<Entry> entries;
};

/// `#` starts a comment, but some write it for the blank.
enum class Hash { Comment, Blank };

/// Scanning stops after so many entries, far more than any board has, so that a huge input is refused at once.
inline constexpr std::size_t max_entries = 2000;

/// Drops the line's comment, its label (`start =`) and the code round its brackets (`np.array(`).
[[nodiscard]] EntryLine scan_entries(const Line& line, Hash hash);

/// Where the line's label ends: the index of its `:` or `=`.
[[nodiscard]] std::optional<std::size_t> label_end(Chars line);

using Row = std::vector<Entry>;

/// Lines of numbers and blanks as rows; a flat list is one row. A size settles a list that was only wrapped.
[[nodiscard]] Read<std::vector<Row>> rows_of(std::span<const EntryLine> lines, std::optional<Size> size);

/// Checks the shape and that every tile is there once.
[[nodiscard]] Read<Board> board_of_rows(const std::vector<Row>& rows, std::optional<Size> size);

}  // namespace fifteen::notation
