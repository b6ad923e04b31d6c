#pragma once

#include <skiff/assets/assets.hpp>
#include <skiff/core/ease.hpp>
#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <string_view>

namespace arcade {

/// The key of the atlas that cards draw from.
inline constexpr std::string_view cardArt = "arcade/cards";

/// Draws a card in its own units: zero is the middle, and 200 x 170 around it is always inside.
class Canvas {
public:
    /// Fills the card with a gradient.
    Canvas(const skiff::Painter& painter, const skiff::Assets& assets, const skiff::Rect& area,
           skiff::Color top, skiff::Color bottom);

    /// The whole card, in its units.
    const skiff::Rect& bounds() const { return bounds_; }
    /// The radius of its corners, which a picture must stay inside.
    float corner() const;

    void box(const skiff::Rect& area, skiff::ShapeStyle style) const;
    void disc(skiff::Vec2 center, float radius, skiff::ShapeStyle style) const;
    /// These two change their points.
    void strip(std::span<skiff::Vec2> upper, std::span<skiff::Vec2> lower,
               const skiff::ShapeStyle& style) const;
    void line(std::span<skiff::Vec2> points, skiff::Color color, float width) const;
    void image(std::string_view frame, skiff::Vec2 center, skiff::Vec2 size, float alpha = 1) const;
    void text(skiff::Vec2 center, std::string_view text, float size, skiff::Color color) const;

private:
    skiff::Vec2 place(skiff::Vec2 point) const { return center_ + point * scale_; }

    const skiff::Painter& painter_;
    const skiff::Assets& assets_;
    skiff::Vec2 center_;
    float scale_;
    skiff::Rect bounds_;
};

/// From 0 at `start` to 1 at `start + length`.
float ramp(float time, float start, float length);
/// The time since a loop of `period` last began.
float looped(float time, float period);
/// A sine that takes `period` for a cycle.
float wave(float time, float period);

} // namespace arcade
