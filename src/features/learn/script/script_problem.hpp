#pragma once

#include <cstdint>
#include <string>

#include "base/names.hpp"

namespace fifteen::learn {

/// What is wrong with a lesson script. Each comment names the members of `ScriptProblem` that say more.
enum class ScriptFault {
    NoSuchFile,
    Unreadable,
    NoScripts,
    FileTooLarge,
    Syntax,           ///< detail: the TOML reader's account
    TooDeep,          ///< most
    NewerFormat,      ///< found
    UnknownKey,       ///< key
    MissingKey,       ///< key
    MissingLanguage,  ///< key; detail: the language
    NeedsText,        ///< key
    NeedsNumber,      ///< key; least, most
    NeedsSwitch,      ///< key
    NeedsList,        ///< key
    NeedsTable,       ///< key
    ListLength,       ///< key; least, most
    UnknownValue,     ///< key; detail: the value; allowed
    BadId,            ///< detail
    RepeatedId,       ///< detail
    BadSize,          ///< detail
    PatternShape,     ///< key; detail: the size
    BadTile,          ///< key; detail
    RepeatedTile,     ///< key; detail
    BadMoves,         ///< key
    IllegalMove,      ///< key; found: its place, from 1
    KeyConflict,      ///< key; detail: the other key
    NeedsOtherKey,    ///< key; detail: the other key
    NeedsWholeGoal,   ///< key
    NoMagicSquares,
    BadPlaceholder,  ///< detail
    PluralForms,     ///< detail; found; least: the language's number of forms
    UnknownFigure,   ///< detail
    CircularFigure,  ///< detail
    DividesByZero,   ///< detail
    NoSuchStage,
    NoRightAnswer,
    TiedAnswer,
    AlreadyDone,
    NoMove,
    Unreachable,
    Reachable,
    GoalTooLarge,
    OffMethod,
    MissesGoal,
    NoRandomCase,
    TooManyTries,
    EarlyTerm,   ///< detail: the word; key: the lesson and step that teach it
    CannotDraw,  ///< detail: the characters
    Cancelled,
};
inline constexpr auto script_fault_names = named<ScriptFault>(
    "no-such-file", "unreadable", "no-scripts", "file-too-large", "syntax", "too-deep", "newer-format", "unknown-key",
    "missing-key", "missing-language", "needs-text", "needs-number", "needs-switch", "needs-list", "needs-table",
    "list-length", "unknown-value", "bad-id", "repeated-id", "bad-size", "pattern-shape", "bad-tile", "repeated-tile",
    "bad-moves", "illegal-move", "key-conflict", "needs-other-key", "needs-whole-goal", "no-magic-squares",
    "bad-placeholder", "plural-forms", "unknown-figure", "circular-figure", "divides-by-zero", "no-such-stage",
    "no-right-answer", "tied-answer", "already-done", "no-move", "unreachable", "reachable", "goal-too-large",
    "off-method", "misses-goal", "no-random-case", "too-many-tries", "early-term", "cannot-draw", "cancelled");
static_assert(script_fault_names[ScriptFault::Cancelled] == "cancelled");

/// lesson_problem_words.hpp puts it into words.
struct ScriptProblem {
    ScriptFault fault = ScriptFault::Syntax;
    /// From 1; 0 for a fault of the whole file.
    int line = 0;
    std::string key{};
    std::string detail{};
    std::string allowed{};
    std::int64_t found = 0;
    std::int64_t least = 0;
    std::int64_t most = 0;
    std::string file{};

    bool operator==(const ScriptProblem&) const = default;
};

}  // namespace fifteen::learn
