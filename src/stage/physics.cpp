#include "scene/transforms.hpp"

#include <skiff/nodes/physics.hpp>

#include <utility>

namespace skiff {
namespace {

struct NodeSlot : Owner {
    explicit NodeSlot(Owner node) : Owner(node) {}
    std::uint32_t index() const { return index_; }
};

// Where a node's group is in the world. Neighbours mostly share a group, so the last answer is kept.
class Origins {
public:
    Vec2 of(Node node) {
        const detail::NodeRef found = detail::NodeStore::find(node);
        if (!found) return {};
        if (found.store == parent_.store && found->parent == parent_.index) return origin_;
        parent_ = {found.store, found->parent};
        origin_ = {};
        for (Node group = node.parent(); group.alive(); group = group.parent()) origin_ += group.position();
        return origin_;
    }

private:
    detail::NodeRef parent_;
    Vec2 origin_;
};

Vec2 worldPosition(Node node) {
    return Origins().of(node) + node.position();
}

/// Whether a node has teleported since this was last asked.
bool takeTeleport(Node node) {
    return std::exchange(detail::NodeStore::find(node)->teleported, false);
}

} // namespace

Physics::Physics(Stage& stage) : stage_(stage) {}

BodyId Physics::add(Node node, BodyOptions options) {
    if (!node.alive()) return {};
    if (options.box.empty()) options.box = node.bounds().moved(-node.position());
    options.box = options.box.moved(worldPosition(node));
    return link(node, world_.add(options));
}

BodyId Physics::addTiles(Node node, TileGrid tiles) {
    if (!node.alive()) return {};
    tiles.position += worldPosition(node);
    return link(node, world_.addTiles(std::move(tiles)));
}

BodyId Physics::link(Node node, BodyId body) {
    if (const BodyId old = bodyOf(node)) {
        world_.remove(old);
        links_[old.index] = {};
    }
    const std::uint32_t slot = NodeSlot(node).index();
    if (slot >= bodyOfNode_.size()) bodyOfNode_.resize(slot + 1);
    if (body.index >= links_.size()) links_.resize(body.index + 1);
    // The slot's last body may have been removed in this very tick, and its node must still go with it.
    if (const Node orphan = links_[body.index].node; orphan != node) orphan.destroy();

    takeTeleport(node);
    const Vec2 nodeAt = worldPosition(node);
    const Vec2 bodyAt = world_.box(body).position();
    links_[body.index] = {node, body, bodyAt - nodeAt, nodeAt, bodyAt};
    return bodyOfNode_[slot] = body;
}

BodyId Physics::bodyOf(Node node) const {
    const std::uint32_t slot = NodeSlot(node).index();
    return node.alive() && slot < bodyOfNode_.size() && nodeOf(bodyOfNode_[slot]) == node ? bodyOfNode_[slot]
                                                                                          : BodyId{};
}

Node Physics::nodeOf(BodyId body) const {
    const bool linked = body.index < links_.size() && links_[body.index].body == body;
    return linked && world_.contains(body) ? links_[body.index].node : Node{};
}

void Physics::afterUpdate() {
    takeMoves();
    world_.step();
    moveNodes();
    stepped_.emit();
}

void Physics::takeMoves() {
    // Destroying a node takes its members too, so all of that comes before any body is removed.
    for (const Link& link : links_) {
        if (link.body && !world_.contains(link.body)) link.node.destroy();
    }
    Origins origins;
    for (Link& link : links_) {
        if (!link.node.alive()) {
            world_.remove(std::exchange(link, {}).body);
            continue;
        }
        const Vec2 origin = origins.of(link.node);
        const Vec2 nodeAt = origin + link.node.position();
        if (const Vec2 bodyAt = world_.box(link.body).position(); bodyAt != link.bodyAt) {
            link.node.teleport(bodyAt - link.offset - origin);
            takeTeleport(link.node);
        } else if (nodeAt == link.nodeAt) {
            continue;
        } else if (takeTeleport(link.node) || world_.options(link.body).type == BodyType::Dynamic) {
            world_.teleport(link.body, nodeAt + link.offset);
        } else {
            world_.moveTo(link.body, nodeAt + link.offset);
        }
    }
}

void Physics::moveNodes() {
    Origins origins;
    for (Link& link : links_) {
        if (!link.body) continue;
        const Vec2 origin = origins.of(link.node);
        link.bodyAt = world_.box(link.body).position();
        const Vec2 position = link.bodyAt - link.offset - origin;
        link.node.setPosition(position);
        link.nodeAt = origin + position;
    }
}

void Physics::offer(BodyId one, BodyId two, Node first, Node second, const PairHandler& handler) const {
    const Node a = nodeOf(one);
    const Node b = nodeOf(two);
    if (detail::isWithin(a, first) && detail::isWithin(b, second)) {
        handler(a, b);
    } else if (detail::isWithin(b, first) && detail::isWithin(a, second)) {
        handler(b, a);
    }
}

void Physics::offerPassing(Node first, Node second, const PairHandler& handler) {
    // Handlers may add bodies, which moves the links.
    for (std::size_t index = 0, count = links_.size(); index < count; ++index) {
        const Link link = links_[index];
        if (!detail::isWithin(link.node, first)) continue;
        const BodyOptions body = world_.options(link.body);
        if (body.sensor) continue;
        if (body.round) {
            world_.query(Circle{body.box.center(), std::min(body.box.width, body.box.height) / 2}, found_);
        } else {
            world_.query(body.box, found_);
        }
        for (const BodyId other : found_) {
            const Node node = nodeOf(other);
            const bool seenFromThere =
                other.index <= index && detail::isWithin(node, first) && detail::isWithin(link.node, second);
            if (other == link.body || seenFromThere || world_.options(other).sensor) continue;
            if (link.node.alive() && detail::isWithin(node, second)) handler(link.node, node);
        }
    }
}

Subscription Physics::onCollide(Node first, Node second, PairHandler handler) {
    return stepped_.on(first, [this, first, second, handler = std::move(handler)] {
        // A handler that adds a body may move the list, so it is looked up afresh each time.
        for (std::size_t index = 0; index != world_.contacts().size(); ++index) {
            const Contact contact = world_.contacts()[index];
            offer(contact.body, contact.other, first, second, handler);
        }
    });
}

Subscription Physics::onOverlap(Node first, Node second, PairHandler handler) {
    return stepped_.on(first, [this, first, second, handler = std::move(handler)] {
        for (std::size_t index = 0; index != world_.overlaps().size(); ++index) {
            const Overlap pair = world_.overlaps()[index];
            offer(pair.sensor, pair.other, first, second, handler);
        }
        offerPassing(first, second, handler);
    });
}

} // namespace skiff
