#include "core/transform.hpp"

#include <cmath>

namespace skiff::detail {

Rect Transform::operator()(const Rect& box) const {
    const Vec2 size{std::fabs(across.x * box.width) + std::fabs(down.x * box.height),
                    std::fabs(across.y * box.width) + std::fabs(down.y * box.height)};
    return Rect::around((*this)(box.center()), size);
}

Transform Transform::inverse() const {
    const float determinant = across.x * down.y - across.y * down.x;
    if (determinant == 0) return {{}, {}, {}};
    Transform undo{Vec2{down.y, -across.y} / determinant, Vec2{-down.x, across.x} / determinant, {}};
    undo.offset = -undo(offset);
    return undo;
}

Transform operator*(const Transform& outer, const Transform& inner) {
    const auto turn = [&outer](Vec2 v) { return outer.across * v.x + outer.down * v.y; };
    return {turn(inner.across), turn(inner.down), outer(inner.offset)};
}

} // namespace skiff::detail
