#include "scene/node_store.hpp"

#include <skiff/nodes/factory.hpp>

namespace skiff {

// Each other kind of node has its call in its own file, so that a game links only the kinds that it makes.
Group Factory::group(Vec2 position) const {
    return detail::NodeStore::create(parent_, Group::kind, position).as<Group>();
}

} // namespace skiff
