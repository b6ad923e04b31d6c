#include "render/shapes.hpp"
#include "scene/node_store.hpp"

#include <skiff/nodes/factory.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Brush;
using detail::NodeRecord;
using detail::NodeStore;

struct MeshContent final : detail::Content {
    void draw(const Brush& brush, const NodeRecord& /*node*/) override {
        Painter(brush).mesh(frame, vertices, indices);
    }

    std::optional<Rect> box(const NodeRecord& /*node*/) override {
        Rect all = Rect::at(vertices.empty() ? Vec2{} : vertices[0].position, {});
        for (const MeshVertex& vertex : vertices) all = enclosing(all, Rect::at(vertex.position, {}));
        return all;
    }

    bool covers(Vec2 point, const Rect& /*box*/) const override {
        const std::size_t count = indices.empty() ? vertices.size() : indices.size();
        for (std::size_t first = 0; first + 3 <= count; first += 3) {
            int turns = 0;
            for (std::size_t side = 0; side < 3; ++side) {
                const std::size_t from = vertexAt(first + side);
                const std::size_t to = vertexAt(first + (side + 1) % 3);
                if (std::max(from, to) >= vertices.size()) break;
                const Vec2 edge = vertices[to].position - vertices[from].position;
                turns += dot({-edge.y, edge.x}, point - vertices[from].position) < 0 ? -1 : 1;
            }
            if (turns == 3 || turns == -3) return true;
        }
        return false;
    }

    std::size_t vertexAt(std::size_t place) const {
        return indices.empty() ? place : static_cast<std::size_t>(indices[place]);
    }

    Frame frame;
    std::vector<MeshVertex> vertices;
    std::vector<int> indices;
};

struct RopeContent final : detail::Content {
    void draw(const Brush& brush, const NodeRecord& /*node*/) override { Painter(brush).rope(points, style); }

    std::optional<Rect> box(const NodeRecord& /*node*/) override {
        return detail::boundsOf(points).grown(reach());
    }
    bool covers(Vec2 point, const Rect& /*box*/) const override {
        return detail::isNearLine(point, points, reach());
    }

    float reach() const {
        return std::max(style.width > 0 ? style.width : style.frame.size().y, style.endWidth.value_or(0)) / 2;
    }

    std::vector<Vec2> points;
    RopeStyle style;
};

/// `items` may be some of the list's own, which a copy toward the front leaves whole.
template <class T>
void replaceItems(std::vector<T>& list, std::span<const T> items) {
    list.resize(std::max(list.size(), items.size()));
    for (std::size_t index = 0; index < items.size(); ++index) list[index] = items[index];
    list.resize(items.size());
}

MeshContent* meshOf(const Mesh& mesh) {
    return static_cast<MeshContent*>(NodeStore::find(mesh).content());
}

RopeContent* ropeOf(const Rope& rope) {
    return static_cast<RopeContent*>(NodeStore::find(rope).content());
}

} // namespace

Mesh Factory::mesh(Vec2 position, Frame frame, std::span<const MeshVertex> vertices,
                   std::span<const int> indices) const {
    const auto mesh =
        NodeStore::create(parent_, Mesh::kind, position, std::make_unique<MeshContent>()).as<Mesh>();
    mesh.setFrame(frame);
    mesh.setTriangles(vertices, indices);
    return mesh;
}

std::span<MeshVertex> Mesh::vertices() const {
    MeshContent* content = meshOf(*this);
    return content != nullptr ? std::span(content->vertices) : std::span<MeshVertex>();
}

void Mesh::setTriangles(std::span<const MeshVertex> vertices, std::span<const int> indices) const {
    MeshContent* content = meshOf(*this);
    if (content == nullptr) return;
    replaceItems(content->vertices, vertices);
    content->indices.assign(indices.begin(), indices.end());
}

void Mesh::setFrame(Frame frame) const {
    if (MeshContent* content = meshOf(*this)) content->frame = frame;
}

Rope Factory::rope(Vec2 position, std::span<const Vec2> points, const RopeStyle& style) const {
    const auto rope =
        NodeStore::create(parent_, Rope::kind, position, std::make_unique<RopeContent>()).as<Rope>();
    rope.setPoints(points);
    rope.setStyle(style);
    return rope;
}

std::span<Vec2> Rope::points() const {
    RopeContent* content = ropeOf(*this);
    return content != nullptr ? std::span(content->points) : std::span<Vec2>();
}

void Rope::setPoints(std::span<const Vec2> points) const {
    if (RopeContent* content = ropeOf(*this)) replaceItems(content->points, points);
}

RopeStyle Rope::style() const {
    const RopeContent* content = ropeOf(*this);
    return content != nullptr ? content->style : RopeStyle{};
}

void Rope::setStyle(const RopeStyle& style) const {
    if (RopeContent* content = ropeOf(*this)) content->style = style;
}

} // namespace skiff
