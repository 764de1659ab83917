#pragma once

#include "base/names.hpp"
#include "puzzle/board.hpp"

namespace fifteen::coach {

/// Why the better line is shorter. Each says what `Finding::tile`, `other` and `steps` are.
enum class Cause {
    /// Parking `other` shut `tile` in. The better line parks `tile` instead; `steps`, if it was the nearer one.
    Trap,
    /// The same trap, which the better line avoids by moving `tile` clear before it parks `other`.
    EarlyParking,
    /// The same trap, met by fetching `tile` while `other` was still home; the better line parks `other` first.
    EarlyFetch,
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
    /// It takes `tile` straight to its parking cell, where the game first took it home without `other`.
    HomeFirst,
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
    named<Cause>("trap", "early-parking", "early-fetch", "into-trap", "slow-escape", "nearer-tile", "other-set-up",
                 "unparked", "ready-set-up", "placed-alone", "broke-finished", "pushed-away", "long-walk", "wrong-turn",
                 "staircase", "fetch-partner", "home-first", "shorter-way", "together", "whole-line", "box", "steer",
                 "other-way", "other-end", "other-line", "back-and-forth", "circle", "short-cut", "near-finish");

constexpr bool speaks_of_trap(Cause cause) { return cause <= Cause::SlowEscape; }

/// A run of a player's moves that lost some for one reason. It is a slip if that shows on the board where it begins.
struct Lapse {
    /// `ShorterWay` for moves that show none.
    Cause cause{};
    /// The number of moves played before it, from the start of the game.
    int first = 0;
    int length = 0;
    /// By how many moves the stage grew.
    int loss = 0;
    /// As in a finding with that cause.
    Tile tile{};
    Tile other{};
    /// The better way through the stage, from the board where it begins; empty in a detour.
    Path better{};
    /// Whether it ends on that board too.
    bool changes_nothing = false;

    [[nodiscard]] int end() const { return first + length; }
    [[nodiscard]] bool is_loop() const { return cause == Cause::BackAndForth || cause == Cause::Circle; }
    bool operator==(const Lapse&) const = default;
};

}  // namespace fifteen::coach
