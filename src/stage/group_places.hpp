#pragma once

#include "scene/transforms.hpp"

#include <utility>

namespace skiff::detail {

/// Where a group's members lie for physics: in the world, with no camera and no parallax.
struct GroupPlace {
    Transform toWorld;
    /// Without its offset.
    Transform fromWorld;
    /// It is neither scaled nor turned.
    bool plain = true;
    /// It is scaled to nothing, so no point of the world has a place in it.
    bool flat = false;

    Vec2 worldOf(Vec2 local) const { return plain ? toWorld.offset + local : toWorld(local); }
    Vec2 localOf(Vec2 world) const {
        return plain ? world - toWorld.offset : fromWorld(world - toWorld.offset);
    }
    Transform stretch() const { return {toWorld.across, toWorld.down, {}}; }
};

/// Finds the places of nodes' groups. Neighbours mostly share a group, so the last answer is kept: use one
/// for a single pass over the nodes.
class GroupPlaces {
public:
    /// For a living node.
    const GroupPlace& around(NodeRef node) {
        if (node.store != parent_.store || node->parent != parent_.index) find({node.store, node->parent});
        return place_;
    }

private:
    void find(NodeRef group);

    NodeRef parent_;
    GroupPlace place_;
};

/// From a living node's own coordinates to the world's, in the same way.
Transform ownToWorld(NodeRef node);

/// Whether a node has teleported since this was last asked.
inline bool takeTeleport(NodeRef node) {
    return std::exchange(node->teleported, false);
}

/// A node's slot in its store, also after it is destroyed.
inline NodeIndex slotOf(Node node) {
    struct Slot : Owner {
        explicit Slot(Owner owner) : Owner(owner) {}
        NodeIndex index() const { return index_; }
    };
    return Slot(node).index();
}

} // namespace skiff::detail
