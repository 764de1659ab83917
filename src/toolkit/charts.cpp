#include "toolkit/charts.hpp"

#include <cmath>
#include <ranges>

namespace fifteen {
namespace {

/// The inside of a chart, once its axes are drawn.
struct Plot {
    Rect area;
    double top;
    int slots;

    [[nodiscard]] Rect slot(int i) const { return area.column(i, slots); }
    [[nodiscard]] float y(double value) const {
        return area.bottom() - area.h * static_cast<float>(std::max(value, 0.0) / top);
    }
};

/// 1, 2 or 5 times a power of ten.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= least) return factor * power;
    return 10 * power;
}

Plot draw_axes(Canvas& canvas, Rect area, const Chart& chart, double highest) {
    const Palette& colours = canvas.colours;
    if (!(highest > 0) || !std::isfinite(highest)) highest = 1;
    const double step = round_step(highest / (area.h > 160 ? 5 : 3));
    const int lines = static_cast<int>(std::ceil(highest / step));
    const int places = std::max(0, -static_cast<int>(std::floor(std::log10(step))));
    const auto name = [&](int line) { return canvas.words.decimal(step * line, places); };

    area.cut_top(7);
    const Rect names = area.cut_left(canvas.width(name(lines), Font::Tiny) + 4, 8);
    const Rect under = area.cut_bottom(16, 5);
    const Plot plot{area, step * lines, std::max(1, static_cast<int>(chart.labels.size()))};
    for (int line = 0; line <= lines; ++line) {
        const float y = plot.y(step * line);
        canvas.line({area.x, y}, {area.right(), y}, colours.raised);
        canvas.text({names.x, y - 8, names.w, 16}, name(line), Font::Tiny, colours.muted, Align::Right);
    }

    float widest = 0;
    for (const std::string& label : chart.labels) widest = std::max(widest, canvas.width(label, Font::Tiny));
    const int every = std::max(1, static_cast<int>(std::ceil((widest + 8) / plot.slot(0).w)));
    float free_from = under.x;
    for (int i = 0; i < std::ssize(chart.labels); i += every) {
        const float width = canvas.width(chart.labels[i], Font::Tiny);
        const float x = std::max(under.x, std::min(plot.slot(i).centre().x - width / 2, under.right() - width));
        if (x < free_from) continue;
        canvas.text({x, under.y, width, under.h}, chart.labels[i], Font::Tiny, colours.muted);
        free_from = x + width + 4;
    }
    return plot;
}

std::optional<double> value_at(const Series& series, int i) {
    return i < std::ssize(series.values) ? series.values[i] : std::nullopt;
}

void name_pointed_values(Canvas& canvas, const Plot& plot, const Chart& chart) {
    const std::string id = "chart." + std::to_string(plot.area.x) + "." + std::to_string(plot.area.y);
    if (chart.labels.empty()) return;
    if (!(canvas.compact() ? canvas.points_at(plot.area) : canvas.touch(id, plot.area, Tabbing::Skip).hovered)) return;
    const int i = std::clamp(static_cast<int>((canvas.pointer().x - plot.area.x) / plot.slot(0).w), 0, plot.slots - 1);
    canvas.fill(plot.slot(i), canvas.colours.text.faded(0.06F));
    std::string told = chart.labels[i];
    for (const Series& series : chart.series)
        if (const auto value = value_at(series, i))
            told += "\n" + (series.name.empty() ? "" : series.name + ": ") + canvas.words.decimal(*value, chart.places);
    canvas.tooltip(told);
}

}  // namespace

float legend(Canvas& canvas, Rect area, std::span<const LegendEntry> entries) {
    const float whole = area.w;
    for (const LegendEntry& entry : entries | std::views::reverse) {
        area.cut_right(canvas.caption(area, entry.label, Align::Right), 6);
        canvas.disc(area.cut_right(10, 16).centre(), 5, entry.colour);
    }
    return whole - area.w;
}

void line_chart(Canvas& canvas, Rect area, const Chart& chart) {
    double highest = 0;
    for (const Series& series : chart.series)
        for (const auto& value : series.values) highest = std::max(highest, value.value_or(0));
    const Plot plot = draw_axes(canvas, area, chart, highest);
    name_pointed_values(canvas, plot, chart);
    for (const Series& series : chart.series) {
        std::vector<Point> points;
        for (int i = 0; i < plot.slots; ++i)
            if (const auto value = value_at(series, i)) points.push_back({plot.slot(i).centre().x, plot.y(*value)});
        // Piece by piece, because a joined line grows spikes at its sharp turns.
        for (std::size_t i = 1; i < points.size(); ++i)
            canvas.polyline(std::span(points).subspan(i - 1, 2), series.colour, 2.2F);
        if (plot.slot(0).w > 9 || points.size() == 1)
            for (const Point point : points) canvas.disc(point, 3.2F, series.colour);
    }
}

void column_chart(Canvas& canvas, Rect area, const Chart& chart) {
    std::vector<double> totals(chart.labels.size());
    for (int i = 0; i < std::ssize(totals); ++i)
        for (const Series& series : chart.series) totals[i] += value_at(series, i).value_or(0);
    const Plot plot = draw_axes(canvas, area, chart, totals.empty() ? 0 : std::ranges::max(totals));
    name_pointed_values(canvas, plot, chart);
    for (int i = 0; i < std::ssize(totals); ++i) {
        const Rect slot = plot.slot(i).centred(std::min(56.0F, plot.slot(i).w * 0.72F), plot.area.h);
        double base = 0;
        for (const Series& series : chart.series) {
            const double top = base + value_at(series, i).value_or(0);
            canvas.fill({slot.x, plot.y(top), slot.w, plot.y(base) - plot.y(top)}, series.colour, 3);
            base = top;
        }
    }
}

void stacked_bar(Canvas& canvas, Rect area, std::span<const BarPart> parts, double whole) {
    if (whole <= 0) return;
    const float gap = 3;
    const float full = area.w + gap;
    for (const BarPart& part : parts) {
        if (part.amount <= 0) continue;
        Rect piece = area.cut_left(full * static_cast<float>(part.amount / whole));
        piece.w = std::max(1.0F, piece.w - gap);
        canvas.fill(piece, part.colour, std::min(5.0F, area.h / 2));
    }
}

}  // namespace fifteen
