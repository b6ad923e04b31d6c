#include "lighting/casters.hpp"

#include "render/outline.hpp"
#include "render/shapes.hpp"
#include "scene/drawn_places.hpp"
#include "scene/node_drawing.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff::detail {

float shownAlpha(Node node) {
    float alpha = node.alive() ? 1 : 0;
    for (; node.alive(); node = node.parent()) alpha *= node.visible() ? node.alpha() : 0;
    return alpha;
}

void Casters::addTiles(Node node, Node owner, Function<TileGrid()> tiles,
                       Function<std::uint64_t()> revision) {
    tiles_.push_back({node, owner, std::move(tiles), std::move(revision)});
}

void Casters::addShape(Node node) {
    if (std::ranges::count(shapes_, node) == 0) shapes_.push_back(node);
}

void Casters::remove(Node node) {
    std::erase_if(tiles_, [node](const Tiles& each) { return each.owner == node || !each.node.alive(); });
    std::erase_if(shapes_, [node](Node each) { return each == node || !each.alive(); });
}

void Casters::locate(const Brush& brush, NodeRef here) {
    remove({});
    for (Tiles& each : tiles_) {
        const std::uint64_t revision = each.revision ? each.revision() : 0;
        if (std::exchange(each.madeFor, revision) != revision || !each.edges)
            each.edges = std::make_unique<TileEdges>(each.make());
        each.toPixels = brush.transform * drawnInto(NodeStore::find(each.node), here, brush.progress);
    }
    outlines_.clear();
    corners_.clear();
    for (const Node shape : shapes_) {
        if (shownAlpha(shape) == 0) continue;
        const NodeRef node = NodeStore::find(shape);
        locateShape(node, brush.transform * drawnInto(node, here, brush.progress), brush.progress);
    }
}

void Casters::locateShape(NodeRef node, const Transform& toPixels, float progress) {
    if (node->isGroup()) {
        const Viewpoint viewpoint = viewpointOf(SceneGraph::of(node), progress);
        for (const NodeIndex index : node->extras->group.members) {
            const NodeRef member{node.store, index};
            if ((member.picture().flags & Picture::Visible) != 0)
                locateShape(member, toPixels * drawnTransform(member, progress, viewpoint), progress);
        }
        return;
    }
    scratch_.clear();
    if (const Content* content = node.content())
        content->addOutline(node.store->records[node.index], scratch_);
    if (const Rect box = ownBox(node); scratch_.empty() && !box.empty()) {
        for (const Vec2 corner : cornersOf(box)) scratch_.push_back(corner);
    }
    for (Vec2& corner : scratch_) corner = toPixels(corner);
    if (doubledArea(scratch_) < 0) std::ranges::reverse(scratch_);
    outlines_.push_back({corners_.size(), scratch_.size(), boundsOf(scratch_)});
    corners_.insert(corners_.end(), scratch_.begin(), scratch_.end());
}

void Casters::addIfFar(ShadowEdge edge, Vec2 light, float radius) {
    const Vec2 along = edge.to - edge.from;
    if (dot({-along.y, along.x}, light - edge.from) <= 0) return;
    const float share = std::clamp(dot(light - edge.from, along) / dot(along, along), 0.0F, 1.0F);
    const Vec2 gap = edge.from + along * share - light;
    if (dot(gap, gap) < radius * radius) found_.push_back(edge);
}

std::span<const ShadowEdge> Casters::farEdges(Vec2 light, float radius) {
    found_.clear();
    const Rect reach = Rect::at(light, {}).grown(radius);
    for (const Tiles& each : tiles_) {
        const Transform& place = each.toPixels;
        const bool mirrored = place.across.x * place.down.y < place.across.y * place.down.x;
        const auto add = [&](std::span<const ShadowEdge> edges) {
            for (const ShadowEdge& edge : edges)
                addIfFar({place(mirrored ? edge.to : edge.from), place(mirrored ? edge.from : edge.to)},
                         light, radius);
        };
        each.edges->forEachNear(place.inverse()(reach),
                                [&add](std::span<const ShadowEdge> edges) { add(edges); });
    }
    for (const Outline& outline : outlines_) {
        const std::span<const Vec2> corners = std::span(corners_).subspan(outline.first, outline.count);
        if (!overlap(outline.box.grown(1), reach) || isInside(light, corners)) continue;
        for (std::size_t index = 0; index < corners.size(); ++index)
            addIfFar({corners[index], corners[(index + 1) % corners.size()]}, light, radius);
    }
    return found_;
}

} // namespace skiff::detail
