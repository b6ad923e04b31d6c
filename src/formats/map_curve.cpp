#include "core/transform.hpp"

#include <skiff/core/curve.hpp>
#include <skiff/formats/tile_map.hpp>

#include <algorithm>

namespace skiff {

Curve MapObject::curve() const {
    const Vec2 corner = box.position() - position;
    std::vector<Vec2> outline = points;
    if (outline.empty() && shape != Shape::Point)
        outline = {corner, corner + Vec2{box.width, 0}, corner + box.size(), corner + Vec2{0, box.height}};
    if (shape == Shape::Ellipse && outline.size() == 4) {
        // A circle that is as large as the ellipse has as many points as that needs. The box may be slanted.
        const float side = std::max({box.width, box.height, 1.0F});
        const detail::Transform onto{(outline[1] - outline[0]) / side, (outline[3] - outline[0]) / side,
                                     outline[0]};
        const Curve circle = Curve({side / 2, 0}).arcAround({side / 2, side / 2}, 360_deg);
        outline.resize(circle.points().size());
        std::ranges::transform(circle.points(), outline.begin(), onto);
    }
    if (outline.empty()) return Curve(position);
    for (Vec2& point : outline) point = position + rotated(point, rotation);
    return Curve::polyline(outline, shape != Shape::Polyline);
}

} // namespace skiff
