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
    /// The width of that gap.
    int spaces = 0;

    [[nodiscard]] bool written() const { return kind != Kind::Empty; }
    [[nodiscard]] int line() const { return source.start.line; }
    [[nodiscard]] int left() const { return source.start.column; }
    [[nodiscard]] int right() const { return left() + static_cast<int>(source.text.size()); }
};
using Kind = Entry::Kind;
using Row = std::vector<Entry>;
using Entries = std::span<const Entry>;

struct EntryLine {
    Line source;
    Row entries;
    /// A title or a remark, as against a line of the board's.
    bool prose = false;

    [[nodiscard]] auto begin() const { return entries.begin(); }
    [[nodiscard]] auto end() const { return entries.end(); }
};
using EntryLines = std::span<const EntryLine>;

inline int count_of(Entries all, Kind kind) { return static_cast<int>(std::ranges::count(all, kind, &Entry::kind)); }
inline int written(Entries all) { return static_cast<int>(all.size()) - count_of(all, Kind::Empty); }

/// The entries of all the rows, or of all the lines.
[[nodiscard]] Row joined(auto&& parts) {
    Row all;
    for (const auto& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

/// `#` starts a comment, but some write it for the blank.
enum class Hash { Comment, Blank };

/// Scanning a line stops after so many entries, far more than any board has.
inline constexpr std::size_t max_entries = 2000;

/// Drops the line's comment, its label (`start =`) and the code round its brackets (`np.array(`).
[[nodiscard]] EntryLine scan_entries(const Line& line, Hash hash = Hash::Comment);

/// Checks the shape and that every tile is there once. A flat list is one row.
[[nodiscard]] Read<Reading> board_of_rows(const std::vector<Row>& rows, std::optional<Size> size);
/// The board that takes every entry. A size settles a list that is flat, or was only wrapped.
[[nodiscard]] Read<Reading> board_of_entries(Entries entries, std::optional<Size> size);
/// The one complete board among the lines, or a board after each move. Nothing if no board stands clear of the rest.
[[nodiscard]] std::optional<Read<Reading>> board_among(EntryLines lines, Entries searched, std::optional<Size> size);
/// Notes the prose with numbers that the board left unused, or refuses the board for a further row that hides there.
[[nodiscard]] Read<Reading> passing_over(EntryLines prose, bool size_stated, Read<Reading> reading);

/// Whether the entries are, but for so many faults, the tiles that would make the board larger.
[[nodiscard]] bool continues_board(Entries entries, Size size, int faults = 1);
/// Whether their numbers are its side, both its sides in either order, or its count of tiles.
[[nodiscard]] bool states_size(Entries entries, Size size);

}  // namespace fifteen::notation
