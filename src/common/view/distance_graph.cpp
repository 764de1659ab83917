#include "common/view/distance_graph.hpp"

#include <cmath>

namespace fifteen {
namespace {

std::optional<int> distance_after(const DistanceGraph& graph, int moves) {
    if (moves <= 0) return graph.start;
    return moves <= std::ssize(graph.steps) ? graph.steps[moves - 1].distance : std::nullopt;
}

}  // namespace

int DistanceGraph::moves_shown() const {
    const int computer_ends = start.value_or(0);
    return std::max({1, least_moves, static_cast<int>(steps.size()), computer_ends});
}

std::optional<int> distance_graph(Canvas& canvas, std::string_view id, Rect area, const DistanceGraph& graph) {
    const Palette& colours = canvas.colours;
    const int count = static_cast<int>(graph.steps.size());
    const auto across = static_cast<float>(graph.moves_shown());
    int highest = std::max(1, graph.start.value_or(0));
    for (const auto& step : graph.steps) highest = std::max(highest, step.distance.value_or(0));
    const auto at = [&](int moves, int distance) {
        return Point{area.x + area.w * static_cast<float>(moves) / across,
                     area.bottom() - (area.h - 5) * static_cast<float>(distance) / static_cast<float>(highest)};
    };

    canvas.line({area.x, area.bottom()}, {area.right(), area.bottom()}, colours.raised);
    if (graph.start) canvas.dashed_line(at(0, *graph.start), at(*graph.start, 0), colours.muted);

    // A long game is thinned to about one piece a unit.
    const int stride = std::max(1, static_cast<int>(across / std::max(area.w, 1.0F)));
    const float thickness = area.w / across > 3 ? 3 : 1.5F;
    std::vector<std::pair<Point, Colour>> dots;
    for (int from = 0; from < count; from += stride) {
        const int to = std::min(count, from + stride);
        const auto before = distance_after(graph, from);
        const auto& step = graph.steps[to - 1];
        if (!before || !step.distance) continue;
        const Point end = at(to, *step.distance);
        canvas.polyline(std::array{at(from, *before), end}, step.colour, thickness);
        if (stride == 1 && thickness > 2) canvas.disc(end, thickness / 2, step.colour);
        if (step.marked && (dots.empty() || end.x - dots.back().first.x > 5)) dots.emplace_back(end, step.colour);
    }
    for (const auto& [centre, colour] : dots) canvas.disc(centre, thickness + 2, colour);
    if (!graph.cursor) return std::nullopt;

    const float x = at(*graph.cursor, 0).x;
    canvas.line({x, area.y - 4}, {x, area.bottom()}, colours.text.faded(0.55F), 2);
    canvas.claim_drags(area.inset(-6, 0), Drags::Across);
    if (!canvas.touch(id, area.inset(-6, 0), Tabbing::Skip).held) return std::nullopt;
    const float share = std::clamp((canvas.pointer().x - area.x) / area.w, 0.0F, 1.0F);
    const int pointed = std::min(count, static_cast<int>(std::lround(share * across)));
    return pointed != *graph.cursor ? std::optional(pointed) : std::nullopt;
}

}  // namespace fifteen
