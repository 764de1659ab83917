#pragma once

#include <optional>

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
    /// The dashed line falls from the position after this many moves.
    int computer_from = 0;
    std::optional<int> cursor;
    /// The axis is at least this many moves long, so that a game in play doesn't keep rescaling it.
    int least_moves = 0;

    /// The length of the axis, for drawing something under the graph in step with it.
    [[nodiscard]] int moves_shown() const;
};

/// Returns the move count that is clicked or dragged over; only a graph with a cursor takes the pointer.
std::optional<int> distance_graph(Canvas& canvas, std::string_view id, Rect area, const DistanceGraph& graph);

struct LegendEntry {
    std::string label;
    Colour colour;
};
/// Dots with names, in one row at the right of the area. Returns the width taken.
float legend(Canvas& canvas, Rect area, std::span<const LegendEntry> entries);

struct Series {
    std::string name;
    Colour colour;
    /// One for each label; nothing leaves a gap.
    std::vector<std::optional<double>> values;
};

struct Chart {
    /// Along the bottom; as many are written as fit.
    std::vector<std::string> labels;
    std::vector<Series> series;
    /// Decimal places of the values that the pointer brings up.
    int places = 1;
};

/// Both have a value axis from 0, and name the values under the pointer.
void line_chart(Canvas& canvas, Rect area, const Chart& chart);
/// The series are stacked.
void column_chart(Canvas& canvas, Rect area, const Chart& chart);

struct BarPart {
    double amount;
    Colour colour;
};
/// Parts side by side; `whole` fills the area's width.
void stacked_bar(Canvas& canvas, Rect area, std::span<const BarPart> parts, double whole);

}  // namespace fifteen
