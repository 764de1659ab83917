#pragma once

#include <algorithm>
#include <functional>

namespace fifteen {

/// Screens measure in layout units, which the canvas scales. Unless it is compact, the window is at least 1280×800.
struct Point {
    float x = 0;
    float y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    Point operator*(float factor) const { return {x * factor, y * factor}; }
    bool operator==(const Point&) const = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    [[nodiscard]] float right() const { return x + w; }
    [[nodiscard]] float bottom() const { return y + h; }
    [[nodiscard]] Point centre() const { return {x + w / 2, y + h / 2}; }
    [[nodiscard]] bool empty() const { return w <= 0 || h <= 0; }
    [[nodiscard]] bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    [[nodiscard]] Rect inset(float across, float down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
    [[nodiscard]] Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    [[nodiscard]] Rect centred(float width, float height) const {
        return {x + (w - width) / 2, y + (h - height) / 2, width, height};
    }
    [[nodiscard]] Rect overlap(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }

    /// The i-th of `count` equal parts.
    [[nodiscard]] Rect column(int i, int count, float gap = 0) const {
        const float pitch = (w + gap) / static_cast<float>(count);
        return {x + pitch * static_cast<float>(i), y, pitch - gap, h};
    }
    [[nodiscard]] Rect row(int i, int count, float gap = 0) const {
        const float pitch = (h + gap) / static_cast<float>(count);
        return {x, y + pitch * static_cast<float>(i), w, pitch - gap};
    }

    /// Each takes a strip off one side and returns it; this rectangle keeps what lies beyond the strip and the gap.
    Rect cut_top(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    Rect cut_bottom(float height, float gap = 0) {
        const Rect strip{x, bottom() - height, w, height};
        h -= height + gap;
        return strip;
    }
    Rect cut_left(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    Rect cut_right(float width, float gap = 0) {
        const Rect strip{right() - width, y, width, h};
        w -= width + gap;
        return strip;
    }
};

/// Places boxes of one height from left to right, wrapping at the edge.
class Flow {
public:
    Flow(Rect area, float row_height, float gap) : area_(area), next_{area.x, area.y, 0, row_height}, gap_(gap) {}

    Rect place(float width) {
        if (next_.x > area_.x && next_.x + width > area_.right() + 0.5F)
            next_ = {area_.x, next_.bottom() + gap_, 0, next_.h};
        const Rect box{next_.x, next_.y, std::min(width, area_.w), next_.h};
        next_.x += width + gap_;
        return box;
    }
    [[nodiscard]] float height() const { return next_.bottom() - area_.y; }

private:
    Rect area_;
    Rect next_;
    float gap_;
};

/// Where a control goes: a given area, or one that is as wide as the control needs.
class Place {
public:
    Place(Rect area) : take_([area](float) { return area; }) {}
    Place(Flow& flow) : take_([&flow](float width) { return flow.place(width); }) {}
    /// These cut it, and a gap, off that end of the row.
    static Place left_of(Rect& row, float gap = 0) {
        return Place([&row, gap](float width) { return row.cut_left(width, gap); });
    }
    static Place right_of(Rect& row, float gap = 0) {
        return Place([&row, gap](float width) { return row.cut_right(width, gap); });
    }

    /// An empty area hides the control, and leaves it its key.
    explicit Place(std::function<Rect(float)> take) : take_(std::move(take)) {}

    [[nodiscard]] Rect take(float width) const { return take_(width); }

private:
    std::function<Rect(float)> take_;
};

}  // namespace fifteen
