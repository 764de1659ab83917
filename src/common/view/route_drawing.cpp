#include "common/view/route_drawing.hpp"

#include <algorithm>
#include <cmath>

namespace fifteen {
namespace {

/// A point in each cell, off its centre so that the line covers no number. All of a column, or of a row, is shifted
/// alike, which keeps the line square: towards the route's middle, or away where two runs side by side would crowd.
std::vector<Point> route_points(const BoardLayout& layout, std::span<const Cell> route) {
    const Size size = layout.size;
    const float shift = layout.pitch * 0.31F;
    Point least = layout.tile(route.front()).centre();
    Point most = least;
    std::array<bool, max_side> along_column{};
    std::array<bool, max_side> along_row{};
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point centre = layout.tile(route[i]).centre();
        least = {std::min(least.x, centre.x), std::min(least.y, centre.y)};
        most = {std::max(most.x, centre.x), std::max(most.y, centre.y)};
        if (size.row(route[i]) == size.row(route[i - 1]))
            along_row[size.row(route[i])] = true;
        else
            along_column[size.column(route[i])] = true;
    }
    const Point middle = (least + most) * 0.5F + Point{1, 1};
    const auto inwards = [&](const std::array<bool, max_side>& runs, float span) {
        return span < 1.5F * layout.pitch && std::ranges::count(runs, true) > 1 ? -1.0F : 1.0F;
    };
    const Point pull{inwards(along_column, most.x - least.x), inwards(along_row, most.y - least.y)};
    std::vector<Point> points;
    for (const Cell cell : route) {
        Point point = layout.tile(cell).centre();
        if (along_column[size.column(cell)]) point.x += pull.x * std::copysign(shift, middle.x - point.x);
        if (along_row[size.row(cell)]) point.y += pull.y * std::copysign(shift, middle.y - point.y);
        points.push_back(point);
    }
    return points;
}

Point unit_towards(Point from, Point to) { return (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y)); }

}  // namespace

void draw_route(AppCanvas& canvas, const BoardLayout& layout, std::span<const Cell> route) {
    const Colour colour = canvas.colours.route;
    const float thickness = std::max(1.5F, layout.pitch * 0.045F);
    const std::vector<Point> points = route_points(layout, route);
    canvas.polyline(points, colour, thickness);
    canvas.disc(points.front(), thickness * 1.8F, colour);
    if (canvas.settings.arrow_keys == ArrowKeys::Tile) {
        for (const Point point : points) canvas.disc(point, thickness * 1.2F, colour);
        return draw_move_arrow(canvas, layout, {route[1], route[0]});
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point along = unit_towards(points[i - 1], points[i]) * thickness;
        const bool open_end = i + 1 == points.size() && route.back() != route.front();
        const Point tip = (open_end ? points[i] : (points[i - 1] + points[i]) * 0.5F) + along * 1.8F;
        const Point neck = tip - along * 3.6F;
        const Point across = Point{-along.y, along.x} * 1.9F;
        canvas.polygon(std::array{tip, neck + across, neck - across}, colour);
    }
}

void draw_move_arrow(AppCanvas& canvas, const BoardLayout& layout, BoardMarks::Arrow move) {
    if (move.from == move.to) return;
    const Point tile = layout.tile(move.from).centre();
    const Point blank = layout.tile(move.to).centre();
    const bool steers_blank = canvas.settings.arrow_keys == ArrowKeys::Blank;
    const Point unit = unit_towards(tile, blank) * layout.pitch;
    const float thickness = layout.pitch * 0.06F;
    // A light edge round blue, or a dark one round white, shows on every tile and on the blank.
    if (steers_blank) {
        canvas.arrow(blank - unit * 0.185F, tile + unit * 0.235F, Colour{0xffffff}, thickness * 1.5F);
        canvas.arrow(blank - unit * 0.2F, tile + unit * 0.28F, canvas.colours.route, thickness);
    } else {
        canvas.arrow(tile + unit * 0.305F, blank - unit * 0.19F, canvas.colours.ink, thickness * 1.5F);
        canvas.arrow(tile + unit * 0.32F, blank - unit * 0.235F, Colour{0xffffff}, thickness);
    }
}

}  // namespace fifteen
