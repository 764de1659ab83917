#pragma once

#include "engine/coach/cause.hpp"
#include "engine/coach/solve_parts.hpp"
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
    /// The tiles that a lap, or the rest of one, turns.
    Lap,
    /// Two tiles that meet and then keep together, in the order in which they get home.
    Hook,
    /// Two or more tiles that go home together, the leader first.
    Train,
    /// Up to three tiles that come nearer home on the way to something else.
    Steer,
    /// Two tiles that come nearer each other, to be hooked later.
    Gather,
    /// Tiles that get out of the way, to come back later.
    MakeRoom,
    /// Tiles that cross into their own half of the board, in a solve by grids.
    Sort,
    /// Moves that stop short of any of these, and the tiles of their stage or line.
    Stage,
    /// In a line that is advised for the board it reaches: moves that serve none of these; no subjects.
    Direct,
    /// Moves that gained nothing; no subjects. No method's path has them, and no shortest one.
    Wander
};
inline constexpr auto phrase_names =
    named<PhraseKind>("bring", "park", "escape", "turn-in", "walk", "lap", "hook", "train", "steer", "gather",
                      "make-room", "sort", "stage", "direct", "wander");

/// A longer phrase is split, unless it is one of the lessons' steps.
inline constexpr int longest_easy_phrase = 12;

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
    /// The stage; nothing where the path does not go by the method, or once the board has been solved.
    std::optional<Group> group{};
    /// Whether the last move completes the stage or, with no stage, reaches the goal.
    bool finishes = false;
    /// In a pair's stage that is cut finer than Stage.
    std::optional<method::SetUp> set_up{};
    std::optional<EscapePart> escape_part{};
    /// Of the escape's laps, and of a Lap in a stage of the last four.
    std::optional<Turn> turn{};
    /// Of Hook, outside a stage of two tiles: all that travel together from here, the leader first.
    std::vector<Tile> train{};
    /// Of Steer: the tiles of the purpose that it prepares.
    std::vector<Tile> leads_to{};
    /// Of Bring, Hook and Train outside the lessons' steps: up to three other tiles that come nearer home on the way.
    std::vector<Tile> helped{};
    /// Whether all its subjects belong to later work than the stage or line at hand.
    bool ahead = false;
    /// Of Park under `basic`, which keeps to one set-up: the other one's tile is nearer, and traps nothing yet.
    bool partner_is_nearer = false;
    /// Of TurnIn under `basic`: its set-up is not the one that the lessons teach first.
    bool other_way_round = false;
    /// The line that is being built; nothing once the board has been solved.
    std::optional<GoalLine> line{};
    bool finishes_line = false;
    /// In the player's line of a finding: the slip that these moves are, or else the opening move that it blames.
    std::optional<Lapse> slip{};

    [[nodiscard]] Board after() const { return *before.after(moves); }
    /// What is left of it after so many of its moves.
    [[nodiscard]] Phrase rest(int made) const;
    /// The cells that the blank visits, one for each move.
    [[nodiscard]] std::vector<Cell> route() const;

    bool operator==(const Phrase&) const = default;
};

/// Phrases whose moves, in order, are a path.
using Plan = std::vector<Phrase>;

[[nodiscard]] Path moves_of(std::span<const Phrase> phrases);

/// The phrase under way, counted from 0, and how many of its moves have been made.
struct PlanPlace {
    int phrase = 0;
    int made = 0;
};

/// After so many moves. Past the last of them, `phrase` is the plan's size.
[[nodiscard]] PlanPlace place_after(const Plan& plan, int moves);

/// Cuts any legal path from a solvable board: a method's, the computer's or a player's. It cuts by the method's stages
/// where the path works on them in their order, and elsewhere as `plan_towards` does. It never searches.
[[nodiscard]] Plan plan_of(const method::Method& method, const Board& start, const Path& path);
/// With no method to go by: takes the lines in the order in which the path finishes them for good, and cuts each into
/// hooks and trains.
[[nodiscard]] Plan plan_towards(const Board& goal, const Board& start, const Path& path);
/// Of a path that finishes the part's line, towards the standard goal.
[[nodiscard]] Plan plan_of_part(const SolvePart& part, const Board& start, const Path& path);

/// Of a line with no loops that is shown as the one to follow: what would wander in a game leads to that line's end.
[[nodiscard]] Plan as_advice(Plan plan);

/// The run of a plan's phrases that builds one line. Both firsts count from 0.
struct PlanPart {
    GoalLine line;
    int first_phrase = 0;
    int phrases = 0;
    int first_move = 0;
    int moves = 0;
    bool finished = false;
};

/// In order. A line that falls into place with no move of its own has no part, nor have moves made after the goal.
/// Moves on a line that is left and never taken up again count with the next.
[[nodiscard]] std::vector<PlanPart> parts_by_line(const Plan& plan);

/// How many of the phrases carried out stay ticked off above a new plan: all up to the first that has to be done again.
[[nodiscard]] int still_done(std::span<const Phrase> done, const Plan& ahead);

/// The tile that the plan begins by freeing: it is trapped, or would be if its partner were parked now.
[[nodiscard]] std::optional<Tile> trapped_tile(const Plan& plan);

}  // namespace fifteen::coach
