#include "scene/prefetch.hpp"
#include "scene/scene_graph.hpp"

#include <algorithm>

namespace skiff {

using detail::NodeIndex;
using detail::NodeRef;
using detail::NodeStore;

namespace {

/// How many groups deep it is, with itself.
int levelsOf(const NodeStore& store, NodeIndex node) {
    if (!store.records[node].isGroup()) return 0;
    int deepest = 0;
    for (const NodeIndex member : store.group(node).members)
        deepest = std::max(deepest, levelsOf(store, member));
    return deepest + 1;
}

} // namespace

void Group::add(Node node) const {
    const NodeRef home = NodeStore::find(*this);
    const NodeRef member = NodeStore::find(node);
    if (!home || !member) return;
    NodeStore& store = *home.store;
    bool allowed = member.store == &store && !member->fixed;
    for (NodeIndex above = home.index; above != detail::noNode; above = store.records[above].parent) {
        allowed = allowed && above != member.index;
    }
    if (!allowed) {
        return detail::SceneGraph::of(home).warnings.add(
            "A group cannot take a layer, a node of another scene, itself or a group that it is in");
    }
    if (!store.hasRoomBelow(home.index, levelsOf(store, member.index))) return;
    store.detach(member.index);
    store.attach(member.index, home.index);
    store.jump(member.index);
}

void Group::clear() const {
    forEach([](Node member) { member.destroy(); });
}

int Group::count() const {
    const NodeRef node = NodeStore::find(*this);
    return node ? node.extras().group.count : 0;
}

void Group::forEach(const Function<void(Node)>& visit) const {
    const NodeRef node = NodeStore::find(*this);
    if (!node) return;
    NodeStore& store = *node.store;
    store.sortMembers(node.index);
    const std::vector<NodeIndex>& members = store.group(node.index).members;
    ++store.walking;
    for (std::size_t place = 0, end = members.size(); place < end; ++place) {
        const std::size_t ahead = place + detail::prefetchDistance;
        if (ahead < end) detail::prefetch(&store.records[members[ahead]]);
        if (members[place] != detail::noNode) visit(store.handle(members[place]));
    }
    --store.walking;
}

std::vector<Node> Group::members(const Function<bool(Node)>& test) const {
    std::vector<Node> members;
    forEach([&](Node member) {
        if (!test || test(member)) members.push_back(member);
    });
    return members;
}

Node Group::find(std::string_view tag) const {
    struct {
        std::string_view tag;
        Node found;
    } search{tag, {}};
    forEach([&search](Node member) {
        if (search.found.alive()) return;
        search.found = member.tag() == search.tag ? member : member.as<Group>().find(search.tag);
    });
    return search.found;
}

Node Group::pick(Random& random) const {
    Node picked;
    int left = random.below(count());
    forEach([&](Node member) {
        if (left-- == 0) picked = member;
    });
    return picked;
}

void Group::sortBy(const Function<float(Node)>& key) const {
    if (const NodeRef node = NodeStore::find(*this); node && key) node.store->rankMembers(node.index, key);
}

void Group::setSortedByY(bool on) const {
    const NodeRef node = NodeStore::find(*this);
    if (node && std::exchange(node.extras().group.byY, on) != on) node.store->markShuffled(node.index);
}

void Group::setClip(std::optional<Rect> area) const {
    if (const NodeRef node = NodeStore::find(*this)) node.extras().group.clip = area;
}

void Group::setParallax(Vec2 factor) const {
    if (const NodeRef node = NodeStore::find(*this)) node.extras().group.parallax = factor;
}

} // namespace skiff
