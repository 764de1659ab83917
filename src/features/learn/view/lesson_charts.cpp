#include "features/learn/view/lesson_charts.hpp"

#include <cmath>

#include "common/words/coach_words.hpp"
#include "features/learn/script/lesson_prose.hpp"
#include "features/learn/step_session.hpp"
#include "toolkit/charts.hpp"

namespace fifteen::learn {
namespace {

/// By `Estimate`.
constexpr std::array<Message<>, 3> estimates{{MSG("Tile distance"), MSG("Linear conflict"), MSG("Pattern tables")}};

struct LessonBar {
    std::string label;
    Figure figure;
    bool lit = false;
};

/// None until their figures are worked out.
std::vector<LessonBar> lesson_bars(const Words& words, const StepSession& step) {
    const FigureValues figures = step.figures();
    std::vector<LessonBar> bars;
    for (const ScriptBar& bar : step.script().bars)
        if (figures.contains(bar.figure))
            bars.push_back({prose_text(words, bar.label, figures), figures.at(bar.figure), bar.lit});
    for (const SeriesBar& bar : step.series())
        bars.push_back({stage_name(words, bar.stage), bar.figure,
                        std::ranges::count(step.script().lit, bar.stage.tiles.front()) > 0});
    return bars;
}

void draw_lesson_bars(AppCanvas& canvas, Rect area, std::span<const LessonBar> bars) {
    const bool any_lit = std::ranges::any_of(bars, &LessonBar::lit);
    const int count = static_cast<int>(bars.size());
    double most = 0;
    // A share that filled its track would read as "always".
    for (const LessonBar& bar : bars) most = std::max({most, bar.figure.value, bar.figure.share ? 1.0 : 0.0});
    canvas.needs(area, 62.0F * static_cast<float>(count));
    area = area.centred(area.w, std::min(area.h, 88.0F * static_cast<float>(count)));
    for (int i = 0; i < count; ++i) {
        const LessonBar& bar = bars[i];
        Rect row = area.row(i, count);
        row = row.centred(row.w, std::min(row.h - 6, 56.0F));
        Rect words = row.cut_top(canvas.target(26), 2);
        words.cut_right(
            canvas.text(words, figure_text(canvas.words, bar.figure), Font::Strong, canvas.colours.text, Align::Right),
            12);
        canvas.text(words, bar.label, bar.lit ? Font::Strong : Font::Body, canvas.colours.text, Align::Left,
                    Overflow::Shorten);
        const auto share = static_cast<float>(most > 0 ? bar.figure.value / most : 0);
        canvas.fill(row, canvas.colours.raised.faded(0.5F), 5);
        canvas.fill(row.cut_left(std::max(3.0F, row.w * share)),
                    bar.lit || !any_lit ? canvas.colours.accent : canvas.colours.muted, 5);
    }
}

void draw_distance_columns(AppCanvas& canvas, Rect area, const std::vector<SeriesBar>& bars) {
    Chart chart{.labels = {}, .series = {{canvas.words(MSG("Cases")), canvas.colours.accent, {}}}, .places = 0};
    for (const SeriesBar& bar : bars) {
        chart.labels.push_back(canvas.words.count(bar.distance));
        chart.series.front().values.emplace_back(bar.figure.value);
    }
    column_chart(canvas, area, chart);
}

std::string search_lane_state(const Words& words, const SearchLane& lane) {
    switch (lane.state) {
        case SearchLane::State::Waiting: return words(MSG("Waiting"));
        case SearchLane::State::Running: return words(MSG("Searching…"));
        case SearchLane::State::Solved: return words(MSG("Found: {0} {0:move|moves}"), lane.rounds.back().bound);
        case SearchLane::State::GaveUp: break;
    }
    return words(MSG("Too slow: stopped"));
}

void draw_search_lane(AppCanvas& canvas, Rect area, const SearchLane& lane, const std::string& name) {
    constexpr float round_height = 34;
    const Palette& colours = canvas.colours;
    const auto nodes_text = [&](std::uint64_t nodes) { return canvas.words.count(static_cast<std::int64_t>(nodes)); };
    const bool solved = lane.state == SearchLane::State::Solved;
    canvas.text(area.cut_top(canvas.target(26), 2), name, Font::Strong);
    canvas.text(area.cut_top(32), nodes_text(lane.nodes()), Font::Subtitle, colours.accent_text);
    canvas.text(area.cut_top(canvas.compact() ? 32 : 22, 16), search_lane_state(canvas.words, lane), Font::SmallBold,
                solved ? colours.best : colours.muted);
    const Rect heads = area.cut_top(20, 4);
    canvas.caption(heads, MSG("Bound"));
    // A narrow lane has its headings one above the other.
    canvas.caption(area.w < 120 ? area.cut_top(14, 4).moved({0, -6}) : heads, MSG("Nodes"), Align::Right);

    const auto decades = static_cast<int>(std::ceil(std::log10(most_race_nodes)));
    const auto fitting = std::min(lane.rounds.size(), static_cast<std::size_t>(area.h / round_height));
    for (const SearchLane::Round& round : std::span(lane.rounds).last(fitting)) {
        Rect row = area.cut_top(round_height - 6, 6);
        const Rect words = row.cut_top(20, 2);
        canvas.text(words, canvas.words.count(round.bound), Font::SmallBold);
        canvas.text(words, nodes_text(round.nodes), Font::Small, colours.text, Align::Right);
        const auto length = static_cast<float>(std::log10(static_cast<double>(round.nodes + 1)));
        for (int decade = 0; decade < decades; ++decade) {
            Rect step = row.column(decade, decades, 2);
            canvas.fill(step, colours.raised);
            step.w *= std::min(1.0F, length - static_cast<float>(decade));
            if (step.w > 0) canvas.fill(step, solved && &round == &lane.rounds.back() ? colours.best : colours.accent);
        }
    }
}

}  // namespace

void draw_step_chart(AppCanvas& canvas, Rect area, const StepSession& step) {
    Rect inside = card(canvas, area, 28, 24);
    const auto& series = step.script().series;
    const bool by_distance = series && series->kind == SeriesKind::Distances;
    if (series)
        canvas.add_line(inside, 26, 16,
                        by_distance ? MSG("Cases, by the moves that they take") : MSG("Mean moves, by stage"),
                        Font::Heading);
    if (by_distance) canvas.needs(inside, 200);
    if (by_distance && !step.series().empty()) return draw_distance_columns(canvas, inside, step.series());
    const std::vector<LessonBar> bars = lesson_bars(canvas.words, step);
    if (!bars.empty()) return draw_lesson_bars(canvas, inside, bars);
    if (!step.problem())
        canvas.text(inside, step.failed() ? not_worked_out : MSG("Working it out…"), Font::Body, canvas.colours.muted,
                    Align::Centre);
}

void draw_step_search(AppCanvas& canvas, Rect area, const StepSession& step) {
    Rect inside = card(canvas, area, 24, 24);
    const Label note = MSG("A bar grows by one step for ten times the nodes.");
    const float note_height = std::max(20.0F, canvas.paragraph_height(inside.w, note, Font::Small));
    canvas.middle_paragraph(inside.cut_bottom(note_height, 8), note, Font::Small, canvas.colours.muted);
    const SearchRace race = step.race();
    const int count = static_cast<int>(race.size());
    for (int i = 0; i < count; ++i)
        draw_search_lane(canvas, inside.column(i, count, canvas.compact() ? 8 : 20), race[i],
                         canvas.words(estimates[i]));
}

}  // namespace fifteen::learn
