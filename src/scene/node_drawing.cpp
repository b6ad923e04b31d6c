#include "scene/node_drawing.hpp"

#include "scene/scene_graph.hpp"
#include "scene/sprite_runs.hpp"
#include "scene/sprite_writer.hpp"
#include "scene/transforms.hpp"
#include "scene/upright_writer.hpp"

#include <cmath>

namespace skiff::detail {
namespace {

bool isPlainSprite(const Picture& picture) {
    return (picture.flags & (Picture::Quad | Picture::Decorated)) == Picture::Quad;
}

Transform placeOf(NodeRef node, const Pose& pose, float progress, const Viewpoint& viewpoint) {
    const NodeStore& store = *node.store;
    Vec2 position = positionBetween(store.previousPositions[node.index], store.positions[node.index],
                                    progress, viewpoint.leap);
    if (node->isGroup()) position += viewpoint.camera * (Vec2{1, 1} - node->extras->group.parallax);
    return transformOf(position, pose);
}

Pose poseOf(NodeRef node, float progress) {
    return std::bit_cast<Pose>(poseBetween(node.store->previousPoses[node.index], node.pose(), progress));
}

} // namespace

void drawBody(NodeRef node, const Brush& brush, const Viewpoint& viewpoint) {
    const NodeRecord& record = node.store->records[node.index];
    if (record.frame != nullptr && record.frame->missing)
        return brush.addMissingPicture(cornersOf(record.box()));
    if (const Picture& picture = node.picture(); (picture.flags & Picture::Quad) != 0) {
        std::array<Vec2, 4> corners = cornersOf(picture.box);
        for (Vec2& corner : corners) corner = brush.transform(corner);
        const Vec2 snap = brush.context->pixelArt ? nearestPixel(corners[0]) - corners[0] : Vec2{};
        for (Vec2& corner : corners) corner += snap;
        return brush.addImage(picture.texture, corners, picture.uvs, colors::white);
    }
    if (record.isGroup()) drawMembers(node, record.extras->group.members, brush, viewpoint);
    if (Content* content = record.content()) content->draw(brush, record);
}

Rect toWholePixels(const Rect& box) {
    const Vec2 low = toVec2(toCell(box.position() + Vec2{0.5F, 0.5F}));
    return Rect::at(low, toVec2(toCell(box.position() + box.size() + Vec2{0.5F, 0.5F})) - low);
}

Transform drawnTransform(NodeRef node, float progress, const Viewpoint& viewpoint) {
    return placeOf(node, poseOf(node, progress), progress, viewpoint);
}

void drawMembers(NodeRef group, std::span<const NodeIndex> members, const Brush& brush,
                 const Viewpoint& viewpoint) {
    Batcher& batcher = brush.context->batcher;
    const Rect outerClip = batcher.clip();
    if (const std::optional<Rect>& area = group->extras->group.clip) {
        const Rect clip = intersection(outerClip, toWholePixels(brush.transform(*area)));
        if (clip.empty()) return;
        batcher.setClip(clip);
    }
    const NodeIndex* end = members.data() + members.size();
    std::ptrdiff_t pause = 4;
    for (const NodeIndex* next = members.data(); next != end;) {
        const Picture& picture = group.store->pictures[*next];
        if (!isPlainSprite(picture)) {
            drawNode({group.store, *next++}, brush, viewpoint);
        } else {
            // The fewer that were upright, the longer it is until the next try.
            const NodeIndex* first = next;
            if (UprightWriter::suits(brush))
                next = drawUprightSprites(*group.store, brush, next, end, viewpoint.leap);
            pause = next - first > 16 ? 4 : std::min<std::ptrdiff_t>(2 * pause, 1024);
            next = drawSprites(*group.store, brush, next, next + std::min(end - next, pause), viewpoint.leap);
            if (group.store->flashes) group.store->flashes->apply(*group.store, brush);
        }
    }
    batcher.setClip(outerClip);
}

void drawNode(NodeRef node, const Brush& parent, const Viewpoint& viewpoint) {
    if ((node.picture().flags & Picture::Visible) != 0) drawEvenIfHidden(node, parent, viewpoint);
}

void drawEvenIfHidden(NodeRef node, const Brush& parent, const Viewpoint& viewpoint) {
    Picture& picture = node.picture();
    const Pose pose = poseOf(node, parent.progress);

    Brush brush = parent;
    brush.transform = parent.transform * placeOf(node, pose, parent.progress, viewpoint);
    if (node.index == viewpoint.snapped && (picture.flags & Picture::Quad) == 0)
        brush.transform.offset = nearestPixel(brush.transform.offset);
    brush.tint = modulate(parent.tint, SpriteWriter::faded(picture.tint, pose.alpha));
    if (picture.blend != Blend::Normal) brush.blend = picture.blend;
    if (brush.tint.a == 0) return;
    Decorator* decorator =
        (picture.flags & Picture::Decorated) != 0 ? node->extras->decorators.active() : nullptr;
    if (decorator == nullptr) {
        picture.flags &= ~Picture::Decorated & 0xff;
        return drawBody(node, brush, viewpoint);
    }
    decorator->draw(brush,
                    {SceneGraph::of(node), Subject::OneNode, decorator->inner.get(), &node, &viewpoint});
}

} // namespace skiff::detail
