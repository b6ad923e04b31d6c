#include "cards/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace arcade {

using namespace skiff;

namespace {
constexpr float cornerRadius = 16;
} // namespace

Canvas::Canvas(const Painter& painter, const Assets& assets, const Rect& area, Color top, Color bottom)
    : painter_(painter), assets_(assets), center_(area.center()),
      scale_(std::max(0.01F, std::min(area.width / 200, area.height / 170))),
      bounds_(Rect::around({}, area.size() / scale_)) {
    painter.rectangle(area, {.fill = top, .fillBottom = bottom, .cornerRadius = cornerRadius});
}

float Canvas::corner() const {
    return cornerRadius / scale_;
}

void Canvas::box(const Rect& area, ShapeStyle style) const {
    style.cornerRadius = std::min({style.cornerRadius, area.width / 2, area.height / 2}) * scale_;
    style.strokeWidth *= scale_;
    style.softness *= scale_;
    if (!area.empty()) painter_.rectangle(Rect::at(place(area.position()), area.size() * scale_), style);
}

void Canvas::disc(Vec2 center, float radius, ShapeStyle style) const {
    style.cornerRadius = radius;
    box(Rect::around(center, {2 * radius, 2 * radius}), style);
}

void Canvas::strip(std::span<Vec2> upper, std::span<Vec2> lower, const ShapeStyle& style) const {
    for (const std::span<Vec2> line : {upper, lower}) {
        for (Vec2& point : line) point = place(point);
    }
    painter_.strip(upper, lower, style);
}

void Canvas::line(std::span<Vec2> points, Color color, float width) const {
    for (Vec2& point : points) point = place(point);
    painter_.line(points, color, width * scale_);
}

void Canvas::image(std::string_view frame, Vec2 center, Vec2 size, float alpha) const {
    if (alpha <= 0 || size.x <= 0) return;
    painter_.image(assets_.frame(cardArt, frame), Rect::around(place(center), size * scale_),
                   colors::white.withAlpha(alpha));
}

void Canvas::text(Vec2 center, std::string_view text, float size, Color color) const {
    painter_.text(place(center), text, {.size = size * scale_, .color = color, .bold = true});
}

float ramp(float time, float start, float length) {
    return std::clamp((time - start) / length, 0.0F, 1.0F);
}

float looped(float time, float period) {
    return std::max(0.0F, time - std::floor(time / period) * period);
}

float wave(float time, float period) {
    return sin(degrees(360 * looped(time, period) / period));
}

} // namespace arcade
