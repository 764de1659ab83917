#pragma once

#include <string>
#include <vector>

#include "base/names.hpp"
#include "puzzle/geometry.hpp"

namespace fifteen::notation {

/// The most bytes in a file, a paste or a batch's line.
inline constexpr std::size_t max_input_bytes = std::size_t{16} << 20U;
/// The most that a replay link may unpack to: twice what the longest game takes.
inline constexpr std::size_t max_link_bytes = std::size_t{4} << 20U;

/// Why a text was refused. Each comment names the members of `ReadError` that say more.
enum class Fault {
    NoBoard,
    NotText,
    Unexpected,     ///< text
    Ragged,         ///< ordinal: the row; found and expected cells
    WrongTiles,     ///< repeated, missing, foreign (0 is the blank); sizes: the board's
    NeedsSize,      ///< found cells; sizes that fit
    CellCount,      ///< found cells, which fill no board
    WrongSize,      ///< found cells; sizes: the one asked for, then the one read, if the text has rows
    BadSize,        ///< text
    BoardTooSmall,  ///< sizes
    BoardTooLarge,  ///< sizes, or else found cells
    SizeLine,       ///< text: the line; sizes: the one read
    SeveralBoards,  ///< found boards, if they were counted
    SideBySide,     ///< found boards
    SeveralSolves,  ///< found in a timer's list or a link
    RandomSeed,     ///< text
    NotAMove,       ///< text
    CountOrTile,    ///< text: a number before a direction, legal either way
    IllegalLetter,  ///< ordinal: the move; text; found moves, if letters with no board would be a solution
    OtherLetters,   ///< as IllegalLetter, but all is legal as the blank's directions
    TileLetters,    ///< as IllegalLetter, but all is legal as the tiles' directions
    IllegalTile,    ///< ordinal: the move; text
    GameTooLong,
    InputTooLarge,
    GoalSize,       ///< sizes: the board's, then the goal's
    UnknownGoal,    ///< text
    BadField,       ///< field; text: its value
    RepeatedField,  ///< field
    MissingField,   ///< field
    WrongLength,    ///< found moves; expected, by the text itself
    NewerFormat,    ///< text: the version
    BadJson,
    BrokenSave,
    BrokenLink,
    LinkTooLarge,
    OtherPuzzle,  ///< text: its name
    NoSuchFile,   ///< text: the path
    IsFolder,     ///< text: the path
    Unreadable,   ///< text: the path
};
inline constexpr auto fault_names = named<Fault>(
    "no-board", "not-text", "unexpected", "ragged", "wrong-tiles", "needs-size", "cell-count", "wrong-size", "bad-size",
    "board-too-small", "board-too-large", "size-line", "several-boards", "side-by-side", "several-solves",
    "random-seed", "not-a-move", "count-or-tile", "illegal-letter", "blank-letters", "tile-letters", "illegal-tile",
    "game-too-long", "input-too-large", "goal-size", "unknown-goal", "bad-field", "repeated-field", "missing-field",
    "wrong-length", "newer-format", "bad-json", "broken-save", "broken-link", "link-too-large", "other-puzzle",
    "no-such-file", "is-folder", "unreadable");

/// Counted from 1, columns in characters; 0 where the fault has no such place.
struct Place {
    int line = 0;
    int column = 0;

    bool operator==(const Place&) const = default;
};

/// common/words/notation_words.hpp puts it into words.
struct ReadError {
    Fault fault = Fault::NoBoard;
    Place place;
    /// Valid UTF-8 without control characters, and short.
    std::string text;
    std::string field;
    int ordinal = 0;
    int found = 0;
    int expected = 0;
    std::vector<Size> sizes;
    std::vector<int> repeated;
    std::vector<int> missing;
    std::vector<int> foreign;
};

/// What the user should know of how a text was read.
struct Remark {
    enum class Kind { PassedOver, TilesFromZero, SolutionUndone };
    Kind kind = Kind::PassedOver;
    std::string text;
};

}  // namespace fifteen::notation
