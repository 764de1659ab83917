#include <numbers>

#include "toolkit/canvas.hpp"
#include "toolkit/surface.hpp"

namespace fifteen {
namespace {

float length_of(Point step) { return std::hypot(step.x, step.y); }

/// Strokes every other piece of a path; a piece may turn corners.
void stroke_dashes(Canvas& canvas, std::span<const Point> path, float dash, Colour colour, float thickness) {
    std::vector<Point> piece{path.front()};
    bool inked = true;
    float left = dash;
    for (const Point to : path.subspan(1)) {
        for (float rest = length_of(to - piece.back()); rest > left; rest = length_of(to - piece.back())) {
            piece.push_back(piece.back() + (to - piece.back()) * (left / rest));
            if (inked) canvas.polyline(piece, colour, thickness);
            piece = {piece.back()};
            inked = !inked;
            left = inked ? dash : dash * 0.7F;
        }
        left -= length_of(to - piece.back());
        piece.push_back(to);
    }
    if (inked) canvas.polyline(piece, colour, thickness);
}

}  // namespace

void Canvas::fill(Rect area, Colour colour, float radius) {
    if (!visible(area)) return;
    ImGui::GetWindowDrawList()->AddRectFilled(surface_.top_left(area), surface_.bottom_right(area), packed(colour),
                                              radius * surface_.scale);
}

void Canvas::outline(Rect area, Colour colour, float radius, float thickness) {
    if (!visible(area)) return;
    ImGui::GetWindowDrawList()->AddRect(surface_.top_left(area), surface_.bottom_right(area), packed(colour),
                                        radius * surface_.scale, 0, thickness * surface_.scale);
}

void Canvas::dashed_outline(Rect area, Colour colour, float radius, float thickness) {
    constexpr int steps = 6;
    const Rect inner = area.inset(radius);
    const std::array<Point, 4> centres{
        {{inner.right(), inner.bottom()}, {inner.x, inner.bottom()}, {inner.x, inner.y}, {inner.right(), inner.y}}};
    std::vector<Point> path;
    for (int corner = 0; corner < 4; ++corner)
        for (int step = 0; step <= steps; ++step) {
            const float angle = std::numbers::pi_v<float> / 2 * static_cast<float>(corner * steps + step) / steps;
            path.push_back(centres[corner] + Point{std::cos(angle), std::sin(angle)} * radius);
        }
    path.push_back(path.front());
    stroke_dashes(*this, path, std::max(3.0F, thickness * 2.7F), colour, thickness);
}

void Canvas::line(Point from, Point to, Colour colour, float thickness) {
    if (from.x != to.x && from.y != to.y) return polyline(std::array{from, to}, colour, thickness);
    // Level and upright lines lie on whole pixels.
    const float pixels = std::max(1.0F, std::round(thickness * surface_.scale));
    const bool level = from.y == to.y;
    const Point back = Point{level ? 0.0F : 0.5F, level ? 0.5F : 0.0F} * thickness;
    const ImVec2 low = surface_.snapped(Point{std::min(from.x, to.x), std::min(from.y, to.y)} - back);
    const ImVec2 high = surface_.snapped({std::max(from.x, to.x), std::max(from.y, to.y)});
    ImGui::GetWindowDrawList()->AddRectFilled(
        low, level ? ImVec2{high.x, low.y + pixels} : ImVec2{low.x + pixels, high.y}, packed(colour));
}

void Canvas::dashed_line(Point from, Point to, Colour colour, float thickness) {
    stroke_dashes(*this, std::array{from, to}, 5, colour, thickness);
}

void Canvas::polyline(std::span<const Point> points, Colour colour, float thickness) {
    if (surface_.record) surface_.record->strokes.push_back({{points.begin(), points.end()}, colour});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Point point : points) list.PathLineToMergeDuplicate(surface_.exact(point));
    list.PathStroke(packed(colour), 0, thickness * surface_.scale);
}

void Canvas::polygon(std::span<const Point> corners, Colour colour) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const Point corner : corners) list.PathLineTo(surface_.exact(corner));
    list.PathFillConvex(packed(colour));
}

void Canvas::disc(Point centre, float radius, Colour colour) {
    ImGui::GetWindowDrawList()->AddCircleFilled(surface_.exact(centre), radius * surface_.scale, packed(colour));
}

void Canvas::arrow(Point from, Point to, Colour colour, float thickness) {
    if (from == to) return;
    const Point along = (to - from) * (1 / length_of(to - from));
    const Point across = Point{-along.y, along.x} * (thickness * 1.5F);
    const Point neck = to - along * (thickness * 2.2F);
    polyline(std::array{from, neck + along * 0.5F}, colour, thickness);
    polygon(std::array{to, neck + across, neck - across}, colour);
}

}  // namespace fifteen
