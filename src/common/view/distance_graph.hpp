#pragma once

#include "toolkit/canvas.hpp"

namespace fifteen {

/// Moves still needed, move by move, beside the computer's straight way down.
struct DistanceGraph {
    struct Segment {
        /// After the move; nothing while it is not known.
        std::optional<int> distance;
        Colour colour;
        /// Gets a dot, as a slip does.
        bool marked = false;
    };

    std::optional<int> start;
    std::vector<Segment> steps;
    std::optional<int> cursor;
    /// The axis is at least this many moves long, so that a game in play doesn't keep rescaling it.
    int least_moves = 0;

    /// The length of the axis, for drawing something under the graph in step with it.
    [[nodiscard]] int moves_shown() const;
};

/// Returns the move count that is clicked or dragged over; only a graph with a cursor takes the pointer.
std::optional<int> distance_graph(Canvas& canvas, std::string_view id, Rect area, const DistanceGraph& graph);

}  // namespace fifteen
