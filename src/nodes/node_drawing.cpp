#include "nodes/node_drawing.hpp"

#include "nodes/placement.hpp"
#include "nodes/sprite_writer.hpp"

#include <cmath>

namespace skiff::detail {
namespace {

/// The four numbers of a pose, in its order.
[[gnu::always_inline]] inline Float4 poseBetween(const Pose& from, const Pose& to, float progress) {
    const auto end = loadLanes<Float4>(&to);
    Float4 change = end - loadLanes<Float4>(&from);
    // An angle that wraps around, as from 179 to -179 degrees, takes the short way.
    constexpr float turn = 6.2831853F;
    if (std::abs(change[2]) > turn / 2) [[unlikely]]
        change[2] -= std::copysign(turn, change[2]);
    return end - change * (1 - progress);
}

/// Draws members from `next` on, up to the first visible one that is not a plain sprite or that the batch
/// had to make room for, and returns that place.
[[gnu::noinline]] const NodeIndex* drawSprites(const NodeStore& store, const Brush& brush,
                                               const NodeIndex* next, const NodeIndex* end) {
    const Picture* pictures = store.pictures.data();
    const Vec2* from = store.previousPositions.data();
    const Vec2* to = store.positions.data();
    const Pose* fromPoses = store.previousPoses.data();
    const Pose* toPoses = store.poses.data();
    const Posed* posed = store.posed.data();
    const float progress = brush.progress;

    SpriteWriter writer(brush, static_cast<std::size_t>(end - next));
    for (; next != end; ++next) {
        const NodeIndex index = *next;
        const Picture& picture = pictures[index];
        if ((picture.flags & Picture::Visible) == 0) continue;
        if ((picture.flags & Picture::Quad) == 0) return next;
        const Float4 start = SpriteWriter::paired(from[index]);
        const Float4 position = start + (SpriteWriter::paired(to[index]) - start) * progress;
        Float4 axes = writer.axes();
        Color tint = picture.tint;
        if (posed[index] == Posed::Yes) {
            const Float4 pose = poseBetween(fromPoses[index], toPoses[index], progress);
            axes = writer.axes(pose);
            tint = SpriteWriter::faded(tint, pose[3]);
        }
        if (!writer.add(position, axes, picture.box, picture.texture, picture.uvs, tint, picture.blend))
            break;
    }
    if (next != end) writer.admit(pictures[*next].texture, pictures[*next].blend);
    return next;
}

void drawGroup(NodeRef node, const Brush& brush, Vec2 camera) {
    const GroupData& group = node->extras->group;
    Batcher& batcher = brush.canvas->batcher;
    const Rect outerClip = batcher.clip();
    if (group.clip) {
        const Rect clip = intersection(outerClip, toWholePixels(brush.transform(*group.clip)));
        if (clip.empty()) return;
        batcher.setClip(clip);
    }
    const NodeIndex* end = group.members.data() + group.members.size();
    for (const NodeIndex* next = group.members.data(); next != end;) {
        if ((node.store->pictures[*next].flags & Picture::Quad) != 0) {
            next = drawSprites(*node.store, brush, next, end);
        } else {
            drawNode({node.store, *next++}, brush, camera);
        }
    }
    batcher.setClip(outerClip);
}

} // namespace

Rect toWholePixels(const Rect& box) {
    const Vec2 low = toVec2(toCell(box.position() + Vec2{0.5F, 0.5F}));
    return Rect::at(low, toVec2(toCell(box.position() + box.size() + Vec2{0.5F, 0.5F})) - low);
}

void drawNode(NodeRef node, const Brush& parent, Vec2 camera) {
    const Picture& picture = node.picture();
    if ((picture.flags & Picture::Visible) == 0) return;
    const NodeStore& store = *node.store;
    const auto pose =
        std::bit_cast<Pose>(poseBetween(store.previousPoses[node.index], node.pose(), parent.progress));
    Vec2 position = lerp(store.previousPositions[node.index], store.positions[node.index], parent.progress);
    const bool isGroup = node->kind == NodeKind::Group;
    if (isGroup) position += camera * (Vec2{1, 1} - node->extras->group.parallax);

    Brush brush = parent;
    brush.transform = parent.transform * transformOf(position, pose);
    brush.tint = modulate(parent.tint, SpriteWriter::faded(picture.tint, pose.alpha));
    if (picture.blend != Blend::Normal) brush.blend = picture.blend;
    if (brush.tint.a == 0) return;
    if (isGroup) drawGroup(node, brush, camera);
    if (Content* content = node.content()) content->draw(brush, store.records[node.index]);
}

} // namespace skiff::detail
