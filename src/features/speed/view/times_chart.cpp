#include "features/speed/view/speed_screen.hpp"
#include "toolkit/charts.hpp"

namespace fifteen::speed {
namespace {

std::optional<double> seconds_of(SolveTime solve) {
    return solve.time ? std::optional(std::chrono::duration<double>(*solve.time).count()) : std::nullopt;
}

Chart chart_of_times(const AppCanvas& canvas, std::span<const SolveTime> solves) {
    constexpr std::size_t most_shown = 100;
    constexpr std::size_t averaged = 5;
    Chart chart{.series = {{canvas.words(MSG("Single")), canvas.colours.muted},
                           {canvas.words(MSG("ao{0}"), averaged), canvas.colours.accent_text}},
                .places = 3};
    for (std::size_t i = solves.size() - std::min(solves.size(), most_shown); i < solves.size(); ++i) {
        chart.labels.push_back(canvas.words.count(i + 1));
        chart.series[0].values.push_back(seconds_of(solves[i]));
        chart.series[1].values.push_back(
            i + 1 < averaged ? std::nullopt : seconds_of(trimmed_mean(solves.subspan(i + 1 - averaged, averaged))));
    }
    return chart;
}

}  // namespace

bool draw_times_chart(AppCanvas& canvas, const SpeedSession& session) {
    bool closed = false;
    const bool dismissed = dialog(canvas, 960, 520, [&](Rect inside) {
        const Rect top{inside.x, inside.y, inside.w - 146, button_height};
        closed = dialog_heading(canvas, "speed.chart.close", inside, 12, MSG("Your latest solves, in seconds"));
        const Chart chart = chart_of_times(canvas, session.averages().solves());
        std::vector<LegendEntry> entries;
        entries.reserve(chart.series.size());
        for (const Series& series : chart.series) entries.push_back({series.name, series.colour});
        legend(canvas, canvas.compact() ? inside.cut_top(20, 4) : top, entries);
        line_chart(canvas, inside, chart);
    });
    return closed || dismissed;
}

}  // namespace fifteen::speed
