#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

#include <algorithm>

namespace skiff {

using detail::NodeRef;
using detail::NodeStore;
using detail::Picture;

bool Node::is(const detail::NodeKind& kind) const {
    const NodeRef node = NodeStore::find(*this);
    return node && node->kind == &kind;
}

void Node::destroy() const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    if (node->fixed) return as<Group>().clear();
    node.store->destroy(node.index);
}

void Node::teleport(Vec2 position) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    if (position != this->position()) {
        node->teleported = true;
        for (detail::CameraState* view : detail::SceneGraph::of(node).views)
            view->jumped = view->jumped || (view->steering && view->steering->sticksTo(*this));
    }
    setPosition(position);
    node.store->jump(node.index);
}

Vec2 Node::size() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? detail::ownBox(node).size() : Vec2{};
}

void Node::setSize(Vec2 size) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    node->size = size;
    node->sized = true;
    node.store->refreshPicture(node.index);
}

Vec2 Node::origin() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node->origin : Vec2{};
}

void Node::setOrigin(Vec2 origin) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    node->origin = origin;
    node->anchored = true;
    node.store->refreshPicture(node.index);
}

float Node::alpha() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node.pose().alpha : 1;
}

void Node::setAlpha(float alpha) const {
    if (const NodeRef node = NodeStore::find(*this)) node.editPose().alpha = std::clamp(alpha, 0.0F, 1.0F);
}

Color Node::tint() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node.picture().tint : colors::white;
}

void Node::setTint(Color tint) const {
    if (const NodeRef node = NodeStore::find(*this)) node.picture().tint = tint;
}

void Node::setBlend(Blend blend) const {
    if (const NodeRef node = NodeStore::find(*this)) node.picture().blend = blend;
}

bool Node::visible() const {
    const NodeRef node = NodeStore::find(*this);
    return node && (node.picture().flags & Picture::Visible) != 0;
}

void Node::setVisible(bool visible) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || visible == this->visible()) return;
    node.picture().flags ^= Picture::Visible;
    // A node that was hidden has nowhere to glide from.
    if (visible) node.store->jump(node.index);
}

float Node::depth() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node->depth : 0;
}

void Node::setDepth(float depth) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node || node->depth == depth || node->fixed) return;
    node->depth = depth;
    node.store->group(node->parent).layered = true;
    node.store->markShuffled(node->parent);
}

std::string_view Node::tag() const {
    const NodeRef node = NodeStore::find(*this);
    return node && node->extras ? std::string_view(node->extras->tag) : std::string_view();
}

void Node::setTag(std::string_view tag) const {
    if (const NodeRef node = NodeStore::find(*this)) node.extras().tag = tag;
}

int Node::value() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node->value : 0;
}

void Node::setValue(int value) const {
    if (const NodeRef node = NodeStore::find(*this)) node->value = value;
}

Group Node::parent() const {
    const NodeRef node = NodeStore::find(*this);
    return node && !node->fixed ? node.store->handle(node->parent).as<Group>() : Group();
}

Rect Node::bounds() const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return {};
    Rect box = detail::ownBox(node);
    as<Group>().forEach([&box](Node member) {
        const Rect inner = member.visible() ? member.bounds() : Rect{};
        if (!inner.empty()) box = box.empty() ? inner : enclosing(box, inner);
    });
    return detail::transformOf(position(), node.pose())(box);
}

Vec2 Node::toScreen(Vec2 local) const {
    const NodeRef node = NodeStore::find(*this);
    return node ? detail::toScreen(node)(local) : Vec2{};
}

Vec2 Node::fromScreen(Vec2 screen) const {
    const NodeRef node = NodeStore::find(*this);
    return node ? detail::toScreen(node).inverse()(screen) : Vec2{};
}

} // namespace skiff
