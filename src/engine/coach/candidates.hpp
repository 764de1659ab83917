#pragma once

#include "engine/coach/finding.hpp"

/// What `findings_of` chooses among, and where it comes from.
namespace fifteen::coach {

/// Other orders need tables of their own, which take too long on larger boards.
inline constexpr int most_cells_reordered = 25;

/// A game's moves, with the board before each of them and after the last.
struct Track {
    Path moves;
    std::vector<Board> boards;
    /// Of the first so many moves, how many left the player's method.
    std::vector<int> slips;

    [[nodiscard]] int length() const { return static_cast<int>(moves.size()); }
    [[nodiscard]] Conduct conduct(int first, int end) const {
        return slips[end] > slips[first] ? Conduct::Slipped : Conduct::OnMethod;
    }
};

/// A board on which more of a method's stages were done than ever before; the first is the game's start.
struct Milestone {
    int moves = 0;
    /// The tiles of those stages, at home.
    Pattern aim;
    /// The one that comes next; null on the solved board.
    const method::Stage* next = nullptr;
};

/// A game as one method sees it.
struct StagedTrack {
    const Track& track;
    method::Method method;
    std::vector<Milestone> milestones;

    /// The moves played between two milestones, less those beyond the fewest that each stage needed.
    [[nodiscard]] int flawless_length(std::size_t from, std::size_t to) const;
};
[[nodiscard]] StagedTrack staged(const Track& track, const method::Method& method);

/// A finding that may still lack the player's line, the plans and, if it is one stage's, the cause.
struct Candidate {
    Finding finding;
    int end = 0;
    /// How much of the saving counts when candidates overlap: 1 for a line that the player knows how to find, and
    /// less the harder it is to see coming.
    double weight = 1;
};
using Candidates = std::vector<Candidate>;

/// The method's play until the aim is met; nothing unless that takes fewer moves than the limit.
[[nodiscard]] std::optional<Path> line_by(const method::Method& method, const Board& from, const Pattern& aim,
                                          int limit);

/// Each stage, as `by` plays it.
void add_stage_lines(Candidates& all, const StagedTrack& game, const method::Method& by, double weight);
/// Sets the cause and the slips of such a finding, which has its plans.
void name_stage_cause(Finding& finding, const method::Method& played_by, const method::Method& by);
/// Several stages as one, as on the next rung up.
void add_larger_groups(Candidates& all, const StagedTrack& game);
/// Other equally short ways through a stage.
void add_other_ways(Candidates& all, const StagedTrack& game, const std::stop_token& stop);
/// Other ends, other lines, and each line as one train.
void add_other_orders(Candidates& all, const StagedTrack& game, const std::stop_token& stop);
/// Short lines between two of the game's own boards.
[[nodiscard]] Candidates detours_in(const Track& track, const std::stop_token& stop);
/// The moves, less those that only came back to an earlier board.
[[nodiscard]] Path without_loops(const Board& start, std::span<const Tile> moves);
void name_detour_cause(Finding& finding, const Board& goal);

}  // namespace fifteen::coach
