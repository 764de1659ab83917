#pragma once

#include <algorithm>
#include <set>

#include "engine/coach/grade.hpp"
#include "engine/coach/habit_advice.hpp"
#include "engine/coach/plan.hpp"

namespace fifteen::coach {

/// Whose advice a hint gives.
enum class Advice { Method, Shortest };
inline constexpr auto advice_names = named<Advice>("method", "shortest");

/// Hints climb on request: the goal with `lit`; the set-up with `ghosts`; `tile`; all of `path`.
enum class Rung { Goal, SetUp, Move, Path };
inline constexpr auto rung_names = named<Rung>("goal", "set-up", "move", "path");

/// A shortest finish that is worth more than the method's advice.
struct ShortLine {
    enum class Cause { NearFinish, UndoesShortcut };

    Cause cause{};
    Path path;
    /// The moves that the method takes from the same board.
    int by_method = 0;

    bool operator==(const ShortLine&) const = default;
};

/// Whether the phrase frees a tile that is shut in already, rather than keeping it out of the trap.
[[nodiscard]] inline bool frees_trapped_tile(const Phrase& phrase) {
    if (phrase.kind != PhraseKind::Escape || phrase.escape_part == EscapePart::SmallLap) return false;
    return phrase.before.at(phrase.set_up->parked_cell) == phrase.set_up->parked;
}

/// Whether the plan makes the escape's big lap, or the rest of one.
[[nodiscard]] inline bool has_big_lap(const Plan& plan) {
    return std::ranges::count(plan, EscapePart::BigLap, &Phrase::escape_part) > 0;
}

/// Where a phrase of parking ends.
enum class ParkingEnd {
    Parked,
    /// On a board of the big lap: the tile is home, and one more step would trap its partner.
    BeforeTrap,
    /// The other set-up has come about on the way.
    OtherSetUp,
    Elsewhere
};

[[nodiscard]] inline ParkingEnd parking_end(const Phrase& parking) {
    const method::SetUp& s = *parking.set_up;
    const Board after = parking.after();
    if (after.at(s.parked_cell) == s.parked) return ParkingEnd::Parked;
    // A player's own moves may get to that board by way of the trap.
    Board along = parking.before;
    const auto parks = [&](Tile tile) { return along.slide(tile) && along.at(s.parked_cell) == s.parked; };
    if (after.at(s.blank_cell) == s.parked && after.at(s.door_cell) == s.partner)
        return std::ranges::any_of(parking.moves, parks) ? ParkingEnd::Elsewhere : ParkingEnd::BeforeTrap;
    const bool other = after.at(s.blank_cell) == s.partner && after.at(s.door_cell) == s.parked;
    return other ? ParkingEnd::OtherSetUp : ParkingEnd::Elsewhere;
}

/// Whether a parking ends in the other set-up, whose parked tile is in place from the start.
[[nodiscard]] inline bool joins_waiting_partner(const Phrase& parking) {
    return parking_end(parking) == ParkingEnd::OtherSetUp &&
           std::ranges::count(parking.moves, parking.set_up->partner) == 0;
}

[[nodiscard]] inline bool stops_before_trap(const Phrase& phrase) {
    return phrase.kind == PhraseKind::Park && parking_end(phrase) == ParkingEnd::BeforeTrap;
}

/// What a move undoes of a pair's set-up.
enum class Upset { None, Parking, SetUp };

/// Of a move made in place of the phrase's first.
[[nodiscard]] inline Upset upset_by(const Phrase& next, Tile moved) {
    if (!next.set_up || moved == next.moves.front()) return Upset::None;
    if (next.kind == PhraseKind::Bring && moved == next.set_up->parked) return Upset::Parking;
    // Half way in, the only other move leads back to the set-up.
    const bool ready = next.kind == PhraseKind::TurnIn && next.moves.size() > 1;
    return ready && (moved == next.set_up->parked || moved == next.set_up->partner) ? Upset::SetUp : Upset::None;
}

struct Hint {
    /// Whose advice it is: the method's stands in while no shortest path is known, and the reverse with no method.
    /// On sizes that are not always exact, the best path known counts as the shortest.
    Advice advice = Advice::Method;
    /// The stage, for the method's advice.
    std::optional<Group> group;
    /// In a pair's stage, the set-up to aim for; under `basic` and `beginner` also the recipe's sub-step.
    std::optional<method::SetUp> set_up;
    std::optional<method::SubStep> sub_step;
    /// Under `free`: why this stage, and why this path.
    std::optional<HabitAdvice> habits;
    /// The stage's tiles where the lessons give its steps; elsewhere those of the plan's first phrase.
    std::vector<Tile> lit;
    /// Where the lit tiles should go: the set-up, their homes, or where that phrase leaves them.
    std::vector<method::Placement> ghosts;
    Tile tile{};
    /// From `tile` to the end of the stage, or to the goal for the shortest path's advice.
    Path path;
    /// That path in phrases; the first is what to do now.
    Plan plan;
    Distance distance;
    std::optional<ShortLine> short_line;

    /// The tile to free, if a trap has formed.
    [[nodiscard]] std::optional<Tile> trapped() const { return trapped_tile(plan); }
    /// Those that have something to add.
    [[nodiscard]] std::set<Rung> rungs() const {
        if (ghosts.empty()) return {Rung::Goal, Rung::Move, Rung::Path};
        return {Rung::Goal, Rung::SetUp, Rung::Move, Rung::Path};
    }
};

struct Option {
    Tile tile{};
    Grade grade;

    bool operator==(const Option&) const = default;
};

/// All that the coach knows of one board.
struct Position {
    Distance distance;
    /// Nothing with no method, or on the solved board.
    std::optional<Group> group;
    /// The stage's place in the method; the number of stages on the solved board.
    int stages_done = 0;
    /// The stage's countdown; nothing with no method.
    std::optional<int> stage_left;
    /// The tiles of the earlier stages.
    std::vector<Tile> finished;
    /// Every legal move, in the order of `directions`.
    std::vector<Option> options;
    /// Set when a finish is near and the method's is far.
    std::optional<ShortLine> near_finish;
};

}  // namespace fifteen::coach
