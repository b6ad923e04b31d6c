#include "stage/group_places.hpp"

namespace skiff::detail {

Transform ownToWorld(NodeRef node) {
    Transform toWorld;
    for (; node.index != noNode; node.index = node->parent) {
        const Vec2 position = node.store->positions[node.index];
        if (node.store->posed[node.index] == Posed::No) {
            toWorld.offset += position;
        } else {
            toWorld = transformOf(position, node.pose()) * toWorld;
        }
    }
    return toWorld;
}

void GroupPlaces::find(NodeRef group) {
    parent_ = group;
    place_.toWorld = ownToWorld(group);
    place_.plain = place_.stretch() == Transform{};
    place_.fromWorld = place_.plain ? Transform{} : place_.stretch().inverse();
    place_.flat = place_.fromWorld.across == Vec2{};
}

} // namespace skiff::detail
