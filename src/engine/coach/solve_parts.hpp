#pragma once

#include "engine/coach/goal_lines.hpp"
#include "engine/coach/path_trace.hpp"

/// How a large board was solved, read from the moves alone, with no method to go by.
namespace fifteen::coach {

enum class SolveStyle {
    /// Row after row, or column after column.
    Lines,
    /// Rows and columns in turn.
    Fringe,
    /// The tiles are sorted into halves, and one half is solved before the other.
    Grids
};
inline constexpr auto solve_style_names = named<SolveStyle>("lines", "fringe", "grids");

/// The moves that finish one line for good, or that sort the tiles into halves.
struct SolvePart {
    /// Within a half, only that half's share of the row or column.
    GoalLine line;
    /// The tiles of the earlier lines.
    std::vector<Tile> finished;
    /// Places on the path.
    int first = 0;
    int end = 0;
    /// False for the part in which the path stops.
    bool done = true;

    [[nodiscard]] int moves() const { return end - first; }
    [[nodiscard]] bool sorts() const { return line.kind == LineKind::Half; }
};

struct SolveParts {
    SolveStyle style{};
    /// In order; together they are the path.
    std::vector<SolvePart> parts;
};

/// Nothing up to 16 cells, where the methods cover every usual way; for another goal than the standard one; and for a
/// path that is too short, or finishes too little, to tell by.
[[nodiscard]] std::optional<SolveParts> parts_of(const PathTrace& trace);

/// Whether the method's stages would misread the solve: it builds its lines in another order, or it often leaves the
/// method and beats flawless play one tile at a time. The trace must be by that method.
[[nodiscard]] bool goes_its_own_way(const SolveParts& solve, const PathTrace& trace, const method::Method& method);

}  // namespace fifteen::coach
