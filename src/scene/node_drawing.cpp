#include "scene/node_drawing.hpp"

#include "scene/sprite_writer.hpp"
#include "scene/transforms.hpp"

#include <cmath>

namespace skiff::detail {
namespace {

/// Draws members from `next` on, up to the first visible one that is not a plain sprite or that the batch
/// had to make room for, and returns that place.
[[gnu::noinline]] const NodeIndex* drawSprites(const NodeStore& store, const Brush& brush,
                                               const NodeIndex* next, const NodeIndex* end, float leap) {
    const Picture* pictures = store.pictures.data();
    const Vec2* from = store.previousPositions.data();
    const Vec2* to = store.positions.data();
    const Pose* fromPoses = store.previousPoses.data();
    const Pose* toPoses = store.poses.data();
    const Posed* posed = store.posed.data();
    const float progress = brush.progress;
    const Float4 rest = Float4{} + (1 - progress);
    const Float4 leaps = Float4{} + leap;

    SpriteWriter writer(brush, static_cast<std::size_t>(end - next));
    for (; next != end; ++next) {
        const NodeIndex index = *next;
        const Picture& picture = pictures[index];
        if ((~picture.flags & (Picture::Visible | Picture::Quad)) != 0) {
            if ((picture.flags & Picture::Visible) == 0) continue;
            return next;
        }
        const Float4 position = pairedBetween(from[index], to[index], rest, leaps);
        Float4 axes = writer.axes();
        auto tint = loadLanes<std::uint32_t>(&picture.tint);
        if (posed[index] == Posed::Yes) {
            const Float4 pose = poseBetween(fromPoses[index], toPoses[index], progress);
            axes = writer.axes(pose);
            if (pose[3] < 1) tint = std::bit_cast<std::uint32_t>(SpriteWriter::faded(picture.tint, pose[3]));
        }
        if (!writer.add(position, axes, picture.box, picture.texture, picture.uvs, tint, picture.blend))
            break;
    }
    if (next != end) writer.admit(pictures[*next].texture, pictures[*next].blend);
    return next;
}

void drawGroup(NodeRef node, const Brush& brush, const Viewpoint& viewpoint) {
    const GroupData& group = node->extras->group;
    Batcher& batcher = brush.context->batcher;
    const Rect outerClip = batcher.clip();
    if (group.clip) {
        const Rect clip = intersection(outerClip, toWholePixels(brush.transform(*group.clip)));
        if (clip.empty()) return;
        batcher.setClip(clip);
    }
    const NodeIndex* end = group.members.data() + group.members.size();
    for (const NodeIndex* next = group.members.data(); next != end;) {
        if ((node.store->pictures[*next].flags & Picture::Quad) != 0) {
            next = drawSprites(*node.store, brush, next, end, viewpoint.leap);
        } else {
            drawNode({node.store, *next++}, brush, viewpoint);
        }
    }
    batcher.setClip(outerClip);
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

Rect toWholePixels(const Rect& box) {
    const Vec2 low = toVec2(toCell(box.position() + Vec2{0.5F, 0.5F}));
    return Rect::at(low, toVec2(toCell(box.position() + box.size() + Vec2{0.5F, 0.5F})) - low);
}

Transform drawnTransform(NodeRef node, float progress, const Viewpoint& viewpoint) {
    return placeOf(node, poseOf(node, progress), progress, viewpoint);
}

void drawNode(NodeRef node, const Brush& parent, const Viewpoint& viewpoint) {
    const Picture& picture = node.picture();
    if ((picture.flags & Picture::Visible) == 0) return;
    const NodeRecord& record = node.store->records[node.index];
    const Pose pose = poseOf(node, parent.progress);

    Brush brush = parent;
    brush.transform = parent.transform * placeOf(node, pose, parent.progress, viewpoint);
    if (node.index == viewpoint.snapped) brush.transform.offset = nearestPixel(brush.transform.offset);
    brush.tint = modulate(parent.tint, SpriteWriter::faded(picture.tint, pose.alpha));
    if (picture.blend != Blend::Normal) brush.blend = picture.blend;
    if (brush.tint.a == 0) return;
    if (record.frame != nullptr && record.frame->missing)
        return brush.addMissingPicture(cornersOf(record.box()));
    if (record.isGroup()) drawGroup(node, brush, viewpoint);
    if (Content* content = record.content()) content->draw(brush, record);
}

} // namespace skiff::detail
