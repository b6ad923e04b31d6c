#include "physics/map_shapes.hpp"
#include "rigid/fixtures.hpp"
#include "scene/transforms.hpp"

#include <cmath>

namespace skiff {

RigidShape RigidShape::circle(float radius, Vec2 center) {
    return {Kind::Circle, {center}, radius};
}

RigidShape RigidShape::box(const Rect& box) {
    return polygon(
        {box.position(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}});
}

RigidShape RigidShape::polygon(std::vector<Vec2> corners) {
    return {Kind::Polygon, std::move(corners)};
}

RigidShape RigidShape::chain(std::vector<Vec2> points) {
    return {Kind::Chain, std::move(points)};
}

RigidShape RigidShape::loop(std::vector<Vec2> points) {
    return {Kind::Loop, std::move(points)};
}

RigidShape RigidShape::loop(const Rect& box) {
    return loop(RigidShape::box(box).points);
}

RigidShape RigidShape::of(const MapObject& object) {
    using Form = MapObject::Shape;
    RigidShape shape;
    if (object.shape == Form::Polyline || object.shape == Form::Polygon) {
        shape = {object.shape == Form::Polyline ? Kind::Chain : Kind::Polygon, object.points};
    } else if (object.shape == Form::Ellipse && object.points.empty() &&
               object.box.width == object.box.height) {
        shape = circle(object.box.width / 2, object.box.center() - object.position);
    } else {
        shape = polygon(detail::physics::cornersOfShape(object));
    }
    for (Vec2& point : shape.points) point = rotated(point, object.rotation);
    return shape;
}

RigidShape detail::rigid::shapeOf(Node node, bool round) {
    const NodeRef found = NodeStore::find(node);
    Rect box = ownBox(found);
    node.as<Group>().forEach([&box](Node member) {
        const Rect inner = member.visible() ? member.bounds() : Rect{};
        if (!inner.empty()) box = box.empty() ? inner : enclosing(box, inner);
    });
    const Transform scaled{{node.scale().x, 0}, {0, node.scale().y}, {}};
    box = scaled(box);
    const float radius = std::min(box.width, box.height) / 2;

    std::vector<Vec2> outline;
    if (const Content* content = found.content())
        content->addOutline(found.store->records[found.index], outline);
    for (Vec2& point : outline) point = scaled(point);
    const auto isOnCircle = [&](Vec2 point) {
        return std::fabs(distance(point, box.center()) - radius) < radius / 1000;
    };
    if (round || (outline.size() >= 24 && std::ranges::all_of(outline, isOnCircle)))
        return RigidShape::circle(radius, box.center());
    if (outline.empty()) return RigidShape::box(box);
    // A line's outline goes there and back again.
    if (!std::equal(outline.begin() + 1, outline.end(), outline.rbegin()))
        return RigidShape::polygon(std::move(outline));
    outline.resize(outline.size() / 2 + 1);
    return RigidShape::chain(std::move(outline));
}

} // namespace skiff
