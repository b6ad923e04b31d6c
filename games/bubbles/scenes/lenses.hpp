#pragma once

#include "bubbles/rules/bubble.hpp"
#include "kit/screen.hpp"

#include <skiff/skiff.hpp>

#include <vector>

namespace bubbles {

/// Refraction. A bubble of air in water is a lens that shows more of what is behind it, squeezed toward its
/// rim. So the scenery is painted on a hidden canvas, and each bubble is a disc of triangles that warps that.
class Lenses {
public:
    Lenses() = default;
    /// `paintScenery` draws in the field's coordinates.
    Lenses(kit::Screen& screen, skiff::Function<void(const skiff::Painter&)> paintScenery);

    void paint(const skiff::Painter& painter, const Bubble& bubble) const;

private:
    skiff::Frame scenery_;
    std::vector<int> triangles_;
};

} // namespace bubbles
