#pragma once

#include <algorithm>

#include "engine/coach/coach.hpp"
#include "records/game.hpp"

namespace fifteen::coach {

enum class FindingKind {
    /// The better line finishes the same stage.
    Stage,
    /// It takes an equally short way through a stage, or another end or line, and comes out ahead later.
    Fork,
    /// It reaches the very same board.
    Detour
};
inline constexpr auto finding_kind_names = named<FindingKind>("stage", "fork", "detour");

/// Why the better line is shorter. Each says what `Finding::tile`, `other` and `steps` are.
enum class Cause {
    /// Parking `other` shut `tile` in. The better line parks `tile` instead; `steps`, if it was the nearer one.
    Trap,
    /// The same trap, which the better line avoids by moving `tile` clear before it parks `other`.
    EarlyParking,
    /// The same trap, which the better line avoids by another route.
    IntoTrap,
    /// Both lines free the trapped `tile`, the better one sooner.
    SlowEscape,
    /// `tile` was nearer its parking cell than `other`, by `steps`.
    NearerTile,
    /// Parking `tile` rather than `other` was quicker, though by `steps` it was no nearer.
    OtherSetUp,
    /// `tile` was parked, and only `other` had to come.
    Unparked,
    /// The set-up with `tile` parked and `other` beside it stood already, or was half turned in, and was broken up.
    ReadySetUp,
    /// `tile` went home without its partner, `other`.
    PlacedAlone,
    /// `tile` was finished, and moved.
    BrokeFinished,
    /// `tile` was slid away from where it was needed.
    PushedAway,
    /// The blank took a long way to `tile`.
    LongWalk,
    /// The ending's squares were turned the wrong way or in the wrong order.
    WrongTurn,
    /// The better line turns `tile` where the game pushed it straight on.
    Staircase,
    /// It brings `tile` along while it parks `other`.
    FetchPartner,
    /// None of the above.
    ShorterWay,
    /// The better line takes several stages as one: two tiles, a whole line, or all that is left.
    Together,
    WholeLine,
    Box,
    /// An equally short way leaves `tile`, which is wanted next, nearer home, by `steps`.
    Steer,
    /// An equally short way pays later, for no reason that shows at its end.
    OtherWay,
    /// The line is begun from `tile` rather than `other`; `steps`, if it was nearer home.
    OtherEnd,
    /// Another line comes first; `steps`, in tenths of a step a tile, if its tiles were nearer home.
    OtherLine,
    /// Moves were taken back, or came round to a board seen before.
    BackAndForth,
    Circle,
    /// A short line to the same board, or to the goal.
    ShortCut,
    NearFinish
};
inline constexpr auto cause_names =
    named<Cause>("trap", "early-parking", "into-trap", "slow-escape", "nearer-tile", "other-set-up", "unparked",
                 "ready-set-up", "placed-alone", "broke-finished", "pushed-away", "long-walk", "wrong-turn",
                 "staircase", "fetch-partner", "shorter-way", "together", "whole-line", "box", "steer", "other-way",
                 "other-end", "other-line", "back-and-forth", "circle", "short-cut", "near-finish");

/// Whether the player's stretch left their own method. One that kept to it is no mistake, only a thing to learn next.
enum class Conduct { Slipped, OnMethod };

/// A distance that the player could have seen, in each of the two lines.
struct Steps {
    int better = 0;
    int played = 0;

    bool operator==(const Steps&) const = default;
};

/// Moves from a board, with their phrases.
struct Line {
    Path moves;
    Plan plan{};

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    bool operator==(const Line&) const = default;
};

/// Something that the player could have done better, with its proof: two lines from one board that meet one aim.
struct Finding {
    FindingKind kind{};
    Cause cause{};
    /// The number of moves played before the stretch, and the board that they led to.
    int first = 0;
    Board start;
    Pattern aim;
    Line played{};
    /// Empty only where the whole game came back to its start.
    Line better{};
    Conduct conduct = Conduct::Slipped;
    /// The tiles that the better line begins with; nothing for a detour.
    std::optional<Group> group{};
    /// The method that plays the better line; nothing for a detour, or in a game with a style of its own.
    std::optional<MethodChoice> method{};
    Tile tile{};
    Tile other{};
    std::optional<Steps> steps{};

    [[nodiscard]] int end() const { return first + played.length(); }
    [[nodiscard]] int saving() const { return played.length() - better.length(); }
    /// Both lines end on one board, so the whole game would have been shorter by the saving.
    [[nodiscard]] bool rejoins() const { return start.after(played.moves) == start.after(better.moves); }

    bool operator==(const Finding&) const = default;
};

inline constexpr int most_findings = 10;

struct Findings {
    /// They do not overlap, and the largest comes first.
    std::vector<Finding> list;
    /// Over the whole game.
    Conduct conduct = Conduct::Slipped;
    /// The groups and moves of the stages that the findings go by; none without a method.
    std::vector<Split> stages{};
    /// Set where the method's stages would misread the game. `stages` are then its own, with their par and time.
    std::optional<SolveStyle> style{};
};

/// The few that a review leads with.
[[nodiscard]] inline std::span<const Finding> leading(const Findings& findings) {
    constexpr std::size_t most_shown = 3;
    return std::span(findings.list).first(std::min(findings.list.size(), most_shown));
}

/// A game that builds its lines in another order than the method's is taken in its own. It builds the method's tables
/// and searches a little. None if it is stopped or the coach does not cover the game.
[[nodiscard]] Findings findings_of(const Coach& chosen_coach, const Game& game, const std::stop_token& stop = {});

/// The habit that would have found the better line: the cause, or `NearerTile` for a trap that it avoids.
[[nodiscard]] Cause habit_behind(const Finding& finding);
/// The largest finding of the habit that saves most over them all; null if there are none.
[[nodiscard]] const Finding* chief_finding(std::span<const Finding> findings);

}  // namespace fifteen::coach
