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
        Rect top = inside.cut_top(button_height, 12);
        closed = button(canvas, "speed.chart.close", top.cut_right(130, 16), MSG("Close"));
        const Chart chart = chart_of_times(canvas, session.averages().solves());
        std::vector<LegendEntry> entries;
        entries.reserve(chart.series.size());
        for (const Series& series : chart.series) entries.push_back({series.name, series.colour});
        top.cut_right(legend(canvas, top, entries));
        canvas.text(top, MSG("Your latest solves, in seconds"), Font::Subtitle);
        line_chart(canvas, inside, chart);
    });
    return closed || dismissed;
}

}  // namespace fifteen::speed
