#pragma once

#include "engine/method/method.hpp"
#include "puzzle/pattern.hpp"
#include "records/summary.hpp"

namespace fifteen::coach {

/// What a phrase is for. Each kind says what its `Phrase::subjects` are.
enum class PhraseKind {
    /// One tile, to its home or, with a set-up, to its parked partner.
    Bring,
    /// The tile to park. A trap or the other set-up may cut the phrase short of the parking cell.
    Park,
    /// The trapped tile, then the one to park.
    Escape,
    /// The parked tile, then its partner.
    TurnIn,
    /// The blank to its corner in the last four cells; no subjects.
    Walk,
    /// The three tiles that a lap, or the rest of one, turns.
    Lap,
    /// Two tiles that meet and then keep together, in the order in which they get home.
    Hook,
    /// Those two tiles on their way home.
    Train,
    /// Moves that are cut no finer, and the stage's tiles; none with no method.
    Stage,
    /// Moves that gained nothing; no subjects. No method's path has them.
    Wander
};
inline constexpr auto phrase_names =
    named<PhraseKind>("bring", "park", "escape", "turn-in", "walk", "lap", "hook", "train", "stage", "wander");

enum class EscapePart {
    /// The blank's walk to where the laps start.
    Approach,
    BigLap,
    SmallLap,
    /// A way out that is not the taught one, up to parking the tile again.
    Untaught
};

/// The way that the blank goes round.
enum class Turn { Clockwise, Anticlockwise };

/// A run of moves with one purpose.
struct Phrase {
    PhraseKind kind{};
    Board before;
    /// Never empty.
    Path moves;
    /// False before the moves and true after them; nothing for Wander alone.
    std::optional<Pattern> aim{};
    std::vector<Tile> subjects{};
    /// The stage; nothing with no method, or once the board has been solved.
    std::optional<Group> group{};
    /// Whether the last move completes the stage or, with no method, reaches the goal.
    bool finishes = false;
    /// In a pair's stage that is cut finer than Stage.
    std::optional<method::SetUp> set_up{};
    std::optional<EscapePart> escape_part{};
    /// Of Lap, and of the escape's laps.
    std::optional<Turn> turn{};

    [[nodiscard]] Board after() const { return *before.after(moves); }
    /// The cells that the blank visits, one for each move.
    [[nodiscard]] std::vector<Cell> route() const;

    bool operator==(const Phrase&) const = default;
};

/// Phrases whose moves, in order, are a path.
using Plan = std::vector<Phrase>;

/// Cuts any legal path from a solvable board: a method's, the computer's or a player's. It cuts wherever a stage is
/// first completed, and finer within a stage of one tile, two, a pair or the last four that leaves finished tiles
/// alone. It never searches.
[[nodiscard]] Plan plan_of(const method::Method& method, const Board& start, const Path& path);
/// With no method to go by: one phrase up to the goal.
[[nodiscard]] Plan plan_towards(const Board& goal, const Board& start, const Path& path);

/// The tile that the plan begins by freeing: it is trapped, or would be if its partner were parked now.
[[nodiscard]] std::optional<Tile> trapped_tile(const Plan& plan);

}  // namespace fifteen::coach
