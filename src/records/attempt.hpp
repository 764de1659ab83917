#pragma once

#include <optional>

#include "base/names.hpp"
#include "base/time.hpp"

namespace fifteen {

/// common/skills/drill_table.cpp describes each.
enum class Drill {
    Pair34,
    Pair78,
    Pair913,
    Pair1014,
    LastSix,
    OneTile,
    TwoTiles,
    WholeRow,
    NearerSetUp,
    ShortestMove,
    Solvable,
    Finish,
    EitherLine,
    EitherEnd,
    Steer,
    Hooks,
    Trains,
    BottomBox,
};
inline constexpr auto drill_names = named<Drill>(
    "pair-3-4", "pair-7-8", "pair-9-13", "pair-10-14", "last-six", "one-tile", "two-tiles", "whole-row", "nearer-setup",
    "shortest-move", "solvable", "finish", "either-line", "either-end", "steer", "hooks", "trains", "bottom-box");

/// Every case is in exactly one of its drill's families. A drill that is not divided has the one family `General`.
enum class Family {
    /// A set-up stands, and only has to be turned in.
    Ready,
    /// The mirror set-up is nearer than the first.
    MirrorNearer,
    /// The pair's first tile went home alone.
    AloneTrap,
    /// One tile is parked and its partner is shut in behind it.
    ReversedTrap,
    FarApart,
    /// None of the above.
    General,
    /// The choice of the first line, or of a later one.
    FirstLine,
    LaterLine,
    /// The line whose end is to be chosen.
    InRow,
    InColumn,
    /// Steering moves the next tile nearer home, or only keeps it from being pushed away.
    PullNearer,
    KeepNear,
    /// Two tiles to hook are neighbours already; or else which of them is nearer the first one's home.
    SideBySide,
    FirstNearer,
    SecondNearer,
    /// How many tiles are hooked at the start. Three still have to pick up the fourth.
    TrainOfTwo,
    TrainOfThree,
    TrainOfFour,
};
inline constexpr auto family_names =
    named<Family>("ready", "mirror-nearer", "alone-trap", "reversed-trap", "far-apart", "general", "first-line",
                  "later-line", "in-row", "in-column", "pull-nearer", "keep-near", "side-by-side", "first-nearer",
                  "second-nearer", "train-of-two", "train-of-three", "train-of-four");

/// What the trainer schedules and the mastery map shows.
struct Skill {
    Drill drill = Drill::Pair34;
    Family family = Family::General;

    auto operator<=>(const Skill&) const = default;
};

/// Both ends count.
struct ParRange {
    int least = 0;
    int most = 0;

    [[nodiscard]] constexpr bool contains(int par) const { return par >= least && par <= most; }
    bool operator==(const ParRange&) const = default;
};

/// A drill and which of its cases to serve; all of them where no family is set.
struct DrillChoice {
    Drill drill = Drill::Pair34;
    std::optional<Family> family{};

    bool operator==(const DrillChoice&) const = default;
};

/// `Failed` is a wrong answer, or a case given up.
enum class Outcome { Solved, Failed };
inline constexpr auto outcome_names = named<Outcome>("solved", "failed");

/// Only a case's first try counts towards mastery: a retry comes after seeing the answer.
enum class Occasion { Fresh, Retry, Card };
inline constexpr auto occasion_names = named<Occasion>("fresh", "retry", "card");

/// What a par counts: the most moves that the first lessons' words can take, the length of the `beginner` method's
/// play, or the fewest moves.
enum class ParRule { Taught, Recipe, Shortest };
inline constexpr auto par_rule_names = named<ParRule>("taught", "recipe", "shortest");

/// One try at one case. A question has par 1 and takes 1 move.
struct Attempt {
    Timestamp at{};
    Drill drill = Drill::Pair34;
    Family family = Family::General;
    Occasion occasion = Occasion::Fresh;
    Outcome outcome = Outcome::Solved;
    int par = 0;
    int moves = 0;
    int hints = 0;
    Duration time{};
    /// Nothing where par is the same under every method, and in attempts from before the rule was stored.
    std::optional<ParRule> par_rule{};

    [[nodiscard]] Skill skill() const { return {drill, family}; }
    [[nodiscard]] bool at_par() const { return outcome == Outcome::Solved && moves <= par; }
    /// At par, and with no hint.
    [[nodiscard]] bool clean() const { return at_par() && hints == 0; }
    bool operator==(const Attempt&) const = default;
};

}  // namespace fifteen
