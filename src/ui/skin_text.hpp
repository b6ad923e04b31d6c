#pragma once

#include "drawables/text_content.hpp"

#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>
#include <memory>

namespace skiff::detail {

struct UiState;

/// The multiple of `step` that is nearest to `length`, and at least `step`.
inline float nearestMultiple(float length, float step) {
    return step * std::max(1.0F, std::floor(length / step + 0.5F));
}

/// Moves `position` so that a corner, which is `fromCorner` before it, lies on whole units. Pixel art that
/// starts between two has pixels of uneven size.
inline Vec2 onWholeUnits(Vec2 position, Vec2 fromCorner = {}) {
    const Vec2 corner = position - fromCorner;
    return Vec2{std::floor(corner.x + 0.5F), std::floor(corner.y + 0.5F)} + fromCorner;
}

/// Text in the skin's bitmap font. All of it needs the skin to have one.
class SkinText {
public:
    explicit SkinText(UiState& ui) : ui_(ui) {}

    Text makeNode(Group parent) const;
    /// Gives a style the font, and a size that the font looks right at.
    void adapt(TextStyle& style) const;
    void draw(const Painter& painter, Vec2 position, std::string_view text, const TextStyle& style,
              Vec2 origin);

private:
    std::unique_ptr<TextContent> makeContent() const;

    UiState& ui_;
    /// Lays out what `draw` draws. It belongs to no node, since drawing must not change the game's state.
    std::unique_ptr<TextContent> scratch_;
};

} // namespace skiff::detail
