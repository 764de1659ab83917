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
    /// The slips in the player's line, in order. In a stage, the cause is always that of the line's first moves; a
    /// detour has slips only if it is all loops.
    std::vector<Lapse> slips{};
    /// Where a slip opens it: what the better line gains by after that. `OtherSetUp` if it ends by the other one,
    /// `IntoTrap` if only the player's line needs an escape, and `Trap` if both are so.
    Cause after_slip = Cause::ShorterWay;

    [[nodiscard]] int end() const { return first + played.length(); }
    [[nodiscard]] int saving() const { return played.length() - better.length(); }
    [[nodiscard]] bool opens_with_slip() const { return !slips.empty() && slips.front().first == first; }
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

}  // namespace fifteen::coach
