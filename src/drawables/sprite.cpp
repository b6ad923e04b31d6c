#include "animation/frame_animation.hpp"
#include "assets/sheet.hpp"
#include "drawables/resources.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/nodes/factory.hpp>

namespace skiff {

using detail::NodeRef;
using detail::NodeStore;

namespace {

/// Null, with a warning, for a sprite that has no frame.
const detail::Sheet* sheetOf(NodeRef node) {
    if (!node) return nullptr;
    const detail::Sheet* sheet = node->frame != nullptr ? node->frame->sheet : nullptr;
    if (sheet == nullptr)
        detail::DrawableResources::of(node).assets.warnings.add(
            "A sprite without a frame has no atlas to look in");
    return sheet;
}

} // namespace

Sprite Factory::sprite(Vec2 position, Frame frame) const {
    const auto sprite = NodeStore::create(parent_, Sprite::kind, position).as<Sprite>();
    sprite.setFrame(frame);
    return sprite;
}

Frame Factory::frameOf(std::string_view key, std::string_view frame) const {
    const NodeRef home = NodeStore::find(parent_);
    return home ? Assets(detail::DrawableResources::of(home).assets).frame(key, frame) : Frame();
}

Sprite Factory::sprite(Vec2 position, std::string_view key, std::string_view frame) const {
    return sprite(position, frameOf(key, frame));
}

Frame Sprite::frame() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? Frame(node->frame) : Frame();
}

void Sprite::setFrame(Frame frame) const {
    stop();
    if (const NodeRef node = NodeStore::find(*this)) node.store->setFrame(node.index, frame.data());
}

void Sprite::setFrame(std::string_view name) const {
    const detail::Sheet* sheet = sheetOf(NodeStore::find(*this));
    setFrame(sheet != nullptr ? sheet->frame(name) : Frame(&detail::missingFrame()));
}

void Sprite::setFrame(int index) const {
    const detail::Sheet* sheet = sheetOf(NodeStore::find(*this));
    setFrame(sheet != nullptr ? sheet->frame(index) : Frame(&detail::missingFrame()));
}

void Sprite::setFlip(bool horizontal, bool vertical) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || (node->flipX == horizontal && node->flipY == vertical)) return;
    node->flipX = horizontal;
    node->flipY = vertical;
    node.store->refreshPicture(node.index);
}

void Sprite::play(std::string_view animation, Function<void()> onEnd) const {
    const NodeRef node = NodeStore::find(*this);
    const detail::Sheet* sheet = playing() == animation ? nullptr : sheetOf(node);
    const detail::NamedAnimation* found = sheet != nullptr ? sheet->animation(animation) : nullptr;
    if (found != nullptr) detail::playFrames(*this, *found, std::move(onEnd));
}

void Sprite::onFrame(std::string_view animation, int step, Function<void()> handler) const {
    const detail::Sheet* sheet = sheetOf(NodeStore::find(*this));
    const detail::NamedAnimation* found = sheet != nullptr ? sheet->animation(animation) : nullptr;
    if (found != nullptr && (step < 0 || step >= std::ssize(found->animation.steps))) {
        sheet->warnings->add(concat("The animation \"", animation, "\" has no step ", step,
                                    "; its steps are 0 to ", std::ssize(found->animation.steps) - 1));
    }
    detail::onFrameStep(*this, animation, static_cast<std::size_t>(step), std::move(handler));
}

std::string_view Sprite::playing() const {
    const detail::NamedAnimation* animation = detail::playingFrames(*this);
    return animation != nullptr ? std::string_view(animation->name) : std::string_view();
}

void Sprite::stop() const {
    detail::stopFrames(*this);
}

} // namespace skiff
