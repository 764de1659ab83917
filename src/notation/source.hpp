#pragma once

#include <algorithm>
#include <span>

#include "notation/read.hpp"

/// What the readers share. Nothing outside this folder includes it.
namespace fifteen::notation {

/// Characters, not bytes, so that a column is an index.
using Chars = std::u32string_view;

/// A line of the input, or a part of one that still knows its place.
struct Line {
    Chars text;
    Place start;

    [[nodiscard]] Line from(std::size_t at) const {
        at = std::min(at, text.size());
        return {text.substr(at), {start.line, start.line == 0 ? 0 : start.column + static_cast<int>(at)}};
    }
    [[nodiscard]] Line before(std::size_t at) const { return {text.substr(0, at), start}; }
    [[nodiscard]] Line leading(auto belongs) const {
        return before(std::ranges::find_if_not(text, belongs) - text.begin());
    }
    /// Takes off what precedes the first of the marks, or all if there is none, and drops that mark.
    Line cut(Chars marks);
    [[nodiscard]] Line trimmed() const;
    /// Without what follows `//` or `#`.
    [[nodiscard]] Line uncommented() const;
    [[nodiscard]] Line bare() const { return uncommented().trimmed(); }
    /// What stands before the `=` or `:` of a line such as `start = …`; empty if there is no such label.
    [[nodiscard]] Chars label() const;
    [[nodiscard]] Line unlabelled() const { return label().empty() ? *this : from(label().size() + 1); }
};
using Lines = std::span<const Line>;

/// Finds the encoding, ends every line with `\n`, and gives look-alike spaces, dashes, quotes and digits one form.
[[nodiscard]] Read<std::u32string> decode_chars(std::string_view bytes);
[[nodiscard]] std::string to_utf8(Chars text);

/// The lines that are not empty. There are at most `max_lines`: more than the longest game needs. What was read from
/// so many must not pass for the whole text.
inline constexpr std::size_t max_lines = 3 * max_game_moves;
[[nodiscard]] std::vector<Line> split_lines(Chars text);

constexpr bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
constexpr bool is_space(char32_t c) { return c == ' ' || c == '\t'; }
constexpr bool is_one_of(char32_t c, Chars set) { return set.find(c) != Chars::npos; }
[[nodiscard]] bool is_letter(char32_t c);
constexpr bool has_digit(Chars text) { return std::ranges::any_of(text, is_digit); }
/// Of Latin and Russian letters.
constexpr char32_t lower(char32_t c) { return (c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я') ? c + 0x20 : c; }
[[nodiscard]] std::u32string lower(Chars text);
/// Whether the word, in any case, is among the space-separated ones.
[[nodiscard]] bool is_among(Chars word, Chars choices);

/// Nothing unless all are digits. A value above a million reads as a million.
[[nodiscard]] std::optional<int> to_number(Chars digits);
/// `4x4`, `4 × 4`; it need not be a valid size.
[[nodiscard]] std::optional<Size> to_size(Chars text);
/// Refuses a size that no board has, or that is not the one asked for.
[[nodiscard]] std::optional<ReadError> size_fault(Size size, Place place, std::optional<Size> asked = {});

/// The text as an error may quote it.
[[nodiscard]] std::string excerpt(Chars text);
/// Quotes the line, and gives its place.
[[nodiscard]] ReadError fault_at(Fault fault, const Line& line, ReadError details = {});
[[nodiscard]] ReadError wrong_length(Place place, std::ptrdiff_t found, int expected);
/// A JSON parser would build a tree of any depth, at great cost, before a field could be refused.
[[nodiscard]] bool nests_too_deep(std::string_view json);

/// Adds a remark that quotes the line, unless it is empty.
void pass_over(Reading& reading, const Line& line);
/// The index of the solve that was asked for, or of the only one.
[[nodiscard]] Read<std::size_t> chosen_solve(std::size_t solves, const ReadOptions& options);

/// One board, or a board after each move.
[[nodiscard]] Read<Reading> boards_in(Lines lines, std::optional<Size> size);
[[nodiscard]] Read<Board> board_in(Lines lines, std::optional<Size> size);
[[nodiscard]] Read<Board> goal_in(Lines lines, Size size);
[[nodiscard]] Read<Path> moves_in(Lines lines, const Board& from, Letters letters);
/// The game that the directions finish: on the size asked for, or else on the smallest square that holds it.
[[nodiscard]] std::optional<Reading> solution_in(Lines lines, const ReadOptions& options);
/// The board that the moves make of the solved one.
[[nodiscard]] Read<Reading> scrambled_board(Lines moves, const ReadOptions& options);
/// Moves that solve the board may be followed by other things: a date after their one word, or lines of remarks.
[[nodiscard]] Read<Reading> with_moves(Read<Reading> start, Lines moves, Letters letters);
/// What directions with no board may be.
enum class Alone { Scramble, ScrambleOrSolution };
/// A board, a board and its moves, or directions alone, with no keys to say which.
[[nodiscard]] Read<Reading> unlabelled_game(Lines lines, ReadOptions options, Alone alone);
[[nodiscard]] Read<Reading> game_in(Lines lines, ReadOptions options);
[[nodiscard]] Read<Reading> game_in_json(const Line& whole, const ReadOptions& options);
[[nodiscard]] Read<Reading> game_in_save(Lines lines, std::optional<Size> size);
/// Both give nothing if the lines are not of that form.
[[nodiscard]] std::optional<Read<Reading>> game_in_timer_list(Lines lines, const ReadOptions& options);
[[nodiscard]] std::optional<Read<Reading>> game_in_link(Lines lines, ReadOptions options);

/// How much a line looks like directions: `Mostly` is a list with a typing error, which must not pass for a title.
enum class Directions { No, Mostly, Wholly };
[[nodiscard]] Directions directions_in(const Line& line);

}  // namespace fifteen::notation
