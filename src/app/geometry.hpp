#pragma once

#include <algorithm>
#include <cmath>

namespace lockstep::app {

struct Point {
    float x = 0;
    float y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
    friend bool operator==(const Point&, const Point&) = default;
};

inline float length(Point point) {
    return std::sqrt(point.x * point.x + point.y * point.y);
}
inline Point mix(Point from, Point to, float share) {
    return from + (to - from) * share;
}

/// Layout is done by cutting strips off rectangles: `takeTop(40, 8)` returns the top 40 and drops 8 more.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] float right() const { return x + width; }
    [[nodiscard]] float bottom() const { return y + height; }
    [[nodiscard]] Point corner() const { return {x, y}; }
    [[nodiscard]] Point centre() const { return {x + width / 2, y + height / 2}; }
    [[nodiscard]] bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] Rect inset(float sides, float ends) const;
    [[nodiscard]] Rect inset(float margin) const { return inset(margin, margin); }
    /// A rectangle of this size with the same centre.
    [[nodiscard]] Rect centred(float newWidth, float newHeight) const;
    [[nodiscard]] Rect clippedTo(const Rect& clip) const;
    /// One of `count` equal columns.
    [[nodiscard]] Rect column(int index, int count, float gap = 0) const;

    Rect takeLeft(float size, float gap = 0);
    Rect takeRight(float size, float gap = 0);
    Rect takeTop(float size, float gap = 0);
    Rect takeBottom(float size, float gap = 0);

    friend bool operator==(const Rect&, const Rect&) = default;
};

}  // namespace lockstep::app
