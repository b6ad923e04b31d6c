#include "render/shapes.hpp"
#include "scene/node_store.hpp"
#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Brush;
using detail::NodeRecord;
using detail::NodeStore;

struct ShapeContent : detail::Content {
    void hash(Hasher& hasher) const override { hasher.add(std::bit_cast<std::uint32_t>(style.fill)); }

    ShapeStyle style;
    std::vector<Vec2> points;
};

struct RectangleContent final : ShapeContent {
    void draw(const Brush& brush, const NodeRecord& node) override {
        Painter(brush).rectangle(node.box(), style);
    }
};

struct CircleContent final : ShapeContent {
    void draw(const Brush& brush, const NodeRecord& node) override {
        detail::drawRoundedBox(brush, node.box(), node.size / 2, style);
    }

    bool covers(Vec2 point, const Rect& box) const override {
        return length((point - box.center()) / box.size()) <= 0.5F;
    }

    void addOutline(const NodeRecord& node, std::vector<Vec2>& outline) const override {
        for (int angle = 0; angle < 360; angle += 15)
            outline.push_back(node.box().center() +
                              direction(degrees(static_cast<float>(angle))) * node.size / 2);
    }
};

struct PolygonContent final : ShapeContent {
    void draw(const Brush& brush, const NodeRecord& /*node*/) override {
        detail::drawPolygon(brush, points, holes, style, &triangles);
    }

    std::optional<Rect> box(const NodeRecord& /*node*/) override { return detail::boundsOf(points); }

    bool covers(Vec2 point, const Rect& /*box*/) const override {
        const auto holds = [point](const std::vector<Vec2>& ring) { return detail::isInside(point, ring); };
        return holds(points) && std::ranges::none_of(holes, holds);
    }

    void addOutline(const NodeRecord& /*node*/, std::vector<Vec2>& outline) const override {
        outline = points;
    }

    std::vector<std::vector<Vec2>> holes;
    detail::Triangulation triangles;
};

struct LineContent final : ShapeContent {
    void draw(const Brush& brush, const NodeRecord& /*node*/) override {
        Painter(brush).line(points, style.stroke, style.strokeWidth);
    }

    std::optional<Rect> box(const NodeRecord& /*node*/) override {
        return detail::boundsOf(points).grown(style.strokeWidth / 2);
    }

    bool covers(Vec2 point, const Rect& /*box*/) const override {
        return detail::isNearLine(point, points, style.strokeWidth / 2);
    }

    /// There and back again.
    void addOutline(const NodeRecord& /*node*/, std::vector<Vec2>& outline) const override {
        outline = points;
        for (std::size_t back = 2; back < points.size(); ++back)
            outline.push_back(points[points.size() - back]);
    }
};

class Drawing final : public detail::Content {
public:
    explicit Drawing(Function<void(const Painter&)> paint) : paint_(std::move(paint)) {}
    void draw(const Brush& brush, const NodeRecord& /*node*/) override { paint_(Painter(brush)); }

private:
    Function<void(const Painter&)> paint_;
};

ShapeContent* contentOf(const Shape& shape) {
    return static_cast<ShapeContent*>(NodeStore::find(shape).content());
}

Shape makeShape(Group parent, Vec2 position, std::unique_ptr<detail::Content> content,
                const ShapeStyle& style) {
    const auto shape = NodeStore::create(parent, Shape::kind, position, std::move(content)).as<Shape>();
    shape.setStyle(style);
    return shape;
}

} // namespace

ShapeStyle Shape::style() const {
    const ShapeContent* content = contentOf(*this);
    return content != nullptr ? content->style : ShapeStyle{};
}

void Shape::setStyle(const ShapeStyle& style) const {
    if (ShapeContent* content = contentOf(*this)) content->style = style;
}

void Shape::setPoints(std::span<const Vec2> points) const {
    if (ShapeContent* content = contentOf(*this)) content->points.assign(points.begin(), points.end());
}

Shape Factory::rectangle(Vec2 position, Vec2 size, const ShapeStyle& style) const {
    const Shape shape = makeShape(parent_, position, std::make_unique<RectangleContent>(), style);
    shape.setSize(size);
    return shape;
}

Shape Factory::circle(Vec2 position, float radius, const ShapeStyle& style) const {
    const Shape shape = makeShape(parent_, position, std::make_unique<CircleContent>(), style);
    shape.setSize({2 * radius, 2 * radius});
    return shape;
}

Shape Factory::polygon(Vec2 position, std::span<const Vec2> points, const ShapeStyle& style) const {
    return polygon(position, points, {}, style);
}

Shape Factory::polygon(Vec2 position, std::span<const Vec2> points, std::span<const std::vector<Vec2>> holes,
                       const ShapeStyle& style) const {
    auto content = std::make_unique<PolygonContent>();
    content->holes.assign(holes.begin(), holes.end());
    const Shape shape = makeShape(parent_, position, std::move(content), style);
    shape.setPoints(points);
    return shape;
}

Shape Factory::line(Vec2 position, std::span<const Vec2> points, Color color, float width) const {
    const Shape shape = makeShape(parent_, position, std::make_unique<LineContent>(),
                                  {.stroke = color, .strokeWidth = width});
    shape.setPoints(points);
    return shape;
}

Node Factory::drawing(Vec2 position, Function<void(const Painter&)> draw) const {
    static constinit detail::NodeKind kind{.origin = {0, 0}};
    return NodeStore::create(parent_, kind, position, std::make_unique<Drawing>(std::move(draw)));
}

} // namespace skiff
