#include "assets/sheet.hpp"
#include "nodes/stage_state.hpp"

#include <algorithm>

namespace skiff {

using detail::NodeRef;
using detail::NodeStore;

namespace {

void show(NodeRef node, Frame frame) {
    if (node->frame == frame.data()) return;
    node->frame = frame.data();
    node.store->refreshPicture(node.index);
}

/// Null, with a warning, for a sprite that has no frame.
const detail::Sheet* sheetOf(NodeRef node) {
    if (!node) return nullptr;
    const detail::Sheet* sheet = node->frame != nullptr ? node->frame->sheet : nullptr;
    if (sheet == nullptr)
        node.store->stage.services.warnings.add("A sprite without a frame has no atlas to look in");
    return sheet;
}

void advance(Sprite sprite) {
    const NodeRef node = NodeStore::find(sprite);
    detail::Playback& playback = node.extras().playback;
    const Animation& animation = playback.animation->animation;
    playback.shown += 1;
    while (playback.step < animation.steps.size()) {
        const Animation::Step& step = animation.steps[playback.step];
        const float length = std::max(static_cast<float>(step.time / ticks(1)), 0.1F);
        show(node, step.frame);
        if (playback.shown < length - 1e-3F) return;
        playback.shown -= length;
        if (++playback.step == animation.steps.size() && animation.loop) playback.step = 0;
    }
    const Function<void()> onEnd = std::move(playback.onEnd);
    sprite.stop();
    if (onEnd) onEnd();
}

} // namespace

Sprite Factory::sprite(Vec2 position, Frame frame) const {
    const auto sprite = NodeStore::create(parent_, Sprite::kind, position).as<Sprite>();
    sprite.setFrame(frame);
    return sprite;
}

Sprite Factory::sprite(Vec2 position, std::string_view key, std::string_view frame) const {
    const NodeRef home = NodeStore::find(parent_);
    return home ? sprite(position, home.store->stage.services.assets.frame(key, frame)) : Sprite();
}

Frame Sprite::frame() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? Frame(node->frame) : Frame();
}

void Sprite::setFrame(Frame frame) const {
    stop();
    if (const NodeRef node = NodeStore::find(*this)) show(node, frame);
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

void Sprite::setScroll(Vec2 offset) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    detail::Scroll& scroll = node.extras().scroll;
    const int tick = node.store->stage.tasks.now();
    if (std::exchange(scroll.tick, tick) != tick) scroll.before = scroll.now;
    if ((node.picture().flags & detail::Picture::Jumped) != 0) scroll.before = offset;
    scroll.now = offset;
}

void Sprite::play(std::string_view animation, Function<void()> onEnd) const {
    const NodeRef node = NodeStore::find(*this);
    const detail::Sheet* sheet = playing() == animation ? nullptr : sheetOf(node);
    const detail::NamedAnimation* found = sheet != nullptr ? sheet->animation(animation) : nullptr;
    if (found == nullptr || found->animation.steps.empty()) return;
    setFrame(found->animation.steps.front().frame);
    const Task task = node.store->stage.tasks.addTimer(*this, 1, true, [sprite = *this] { advance(sprite); });
    node.extras().playback = {.animation = found, .onEnd = std::move(onEnd), .task = task};
}

std::string_view Sprite::playing() const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || !node->extras || node->extras->playback.animation == nullptr) return {};
    return node->extras->playback.animation->name;
}

void Sprite::stop() const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || !node->extras) return;
    node->extras->playback.task.cancel();
    node->extras->playback = {};
}

} // namespace skiff
