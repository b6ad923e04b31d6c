#include "scene/hit_test.hpp"

#include "scene/scene_graph.hpp"
#include "scene/transforms.hpp"

namespace skiff::detail {

NodeIndex hitTest(NodeRef node, Vec2 point, Vec2 screen, bool groupListens) {
    const std::uint8_t flags = node.picture().flags;
    const bool listens = groupListens || (flags & Picture::Listens) != 0;
    if ((flags & Picture::Visible) == 0 || (!listens && (flags & Picture::Quad) != 0)) return noNode;
    if ((!listens && !node->isGroup()) || node.pose().scale.x * node.pose().scale.y == 0) return noNode;
    if ((flags & Picture::Decorated) != 0 && !node->extras->decorators.admit(SceneGraph::of(node), screen))
        return noNode;
    const Vec2 local = toParent(node).inverse()(point);

    if (node->isGroup()) {
        const GroupData& group = node.extras().group;
        if (group.clip && !group.clip->contains(local)) return noNode;
        for (std::size_t place = group.members.size(); place-- > 0;) {
            const NodeIndex hit = hitTest({node.store, group.members[place]}, local, screen, listens);
            if (hit != noNode) return hit;
        }
    }
    if (!listens) return noNode;
    const Rect box = ownBox(node);
    const bool covered =
        box.contains(local) && (node.content() == nullptr || node.content()->covers(local, box));
    if (!covered) return noNode;
    const auto covers = node->extras ? node->extras->covers : nullptr;
    return covers == nullptr || covers(node.store->handle(node.index), local) ? node.index : noNode;
}

} // namespace skiff::detail
