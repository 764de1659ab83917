#pragma once

#include <optional>

#include "toolkit/canvas.hpp"

namespace fifteen {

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
