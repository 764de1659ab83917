#pragma once

#include "notation/source.hpp"

/// The steps of reading a board: from lines of text to their entries, from those to rows, and from rows to a board.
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
        Word,    ///< also a sign, a negative number or a time; `A` to `F` have their hexadecimal values
    };
    Kind kind = Kind::Number;
    int value = 0;
    Line source;
    Gap before = Gap::Space;

    [[nodiscard]] bool written() const { return kind != Kind::Empty; }
    [[nodiscard]] int left() const { return source.start.column; }
    [[nodiscard]] int right() const { return left() + static_cast<int>(source.text.size()); }
};
using Kind = Entry::Kind;
using Row = std::vector<Entry>;

struct EntryLine {
    Line source;
    Row entries;
    /// A title or a remark, as against a line of the board's.
    bool prose = false;

    [[nodiscard]] int count(Entry::Kind kind) const;
    [[nodiscard]] int written() const { return static_cast<int>(entries.size()) - count(Entry::Kind::Empty); }
};
using EntryLines = std::span<const EntryLine>;

/// `#` starts a comment, but some write it for the blank.
enum class Hash { Comment, Blank };

/// Scanning a line stops after so many entries, far more than any board has.
inline constexpr std::size_t max_entries = 2000;

/// Drops the line's comment, its label (`start =`) and the code round its brackets (`np.array(`).
[[nodiscard]] EntryLine scan_entries(const Line& line, Hash hash = Hash::Comment);

/// Checks the shape and that every tile is there once. A flat list is one row.
[[nodiscard]] Read<Reading> board_of_rows(const std::vector<Row>& rows, std::optional<Size> size);
/// The board that takes every entry of the lines. A size settles a list that is flat, or was only wrapped.
[[nodiscard]] Read<Reading> board_of_entries(std::vector<EntryLine> lines, std::optional<Size> size);
/// Notes the prose with numbers that the board left unused, or refuses the board for a further row that hides there.
[[nodiscard]] Read<Reading> passing_over(EntryLines prose, std::optional<Size> stated, Read<Reading> reading);

enum class Search { Data, ProseToo };
/// The one complete board among the entries, or a board after each move. Nothing if no board stands clear of the rest.
[[nodiscard]] std::optional<Read<Reading>> board_among(EntryLines lines, std::optional<Size> size, Search where);

/// Whether the entries are, but for one fault, the tiles that would make the board larger.
[[nodiscard]] bool continues_board(std::span<const Entry> entries, Size size);
/// Whether their numbers are its side, both its sides in either order, or its count of tiles.
[[nodiscard]] bool states_size(std::span<const Entry> entries, Size size);

}  // namespace fifteen::notation
