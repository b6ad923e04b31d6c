#include "drawables/resources.hpp"

#include <skiff/nodes/sprite.hpp>

namespace skiff {
namespace {

bool opaqueAt(Node sprite, Vec2 point) {
    constexpr int leastAlpha = 26;
    const detail::NodeRef node = detail::NodeStore::find(sprite);
    const detail::FrameData* frame = node->frame;
    if (frame == nullptr || node.content() != nullptr) return frame != nullptr;
    // The picture's box is the stored part of the frame, after any flip and stretch.
    const Rect box = node.picture().box;
    if (!box.contains(point) && !frame->missing) return false;
    Vec2 share = (point - box.position()) / box.size();
    if (node->flipX) share.x = 1 - share.x;
    if (node->flipY) share.y = 1 - share.y;
    // The middle of its unit, so that a recording needs one answer for each.
    const Vec2 within = toVec2(toCell(share * frame->stored.size() * 0.99999F)) + Vec2{0.5F, 0.5F};
    return detail::DrawableResources::of(node).assets.alphaAt(*frame, frame->stored.position() + within) >=
           leastAlpha;
}

} // namespace

void Sprite::setHitArea(HitArea area) const {
    const detail::NodeRef node = detail::NodeStore::find(*this);
    if (!node) return;
    node.extras().covers = area == HitArea::OpaquePixels ? opaqueAt : nullptr;
    // A browser reads the pixels in the background, from the first question on.
    if (area == HitArea::OpaquePixels) opaqueAt(*this, node.picture().box.center());
}

} // namespace skiff
