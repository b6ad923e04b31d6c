#include "scene/node_store.hpp"

#include "core/report.hpp"

#include <algorithm>
#include <utility>

namespace skiff::detail {

NodeExtras& NodeRef::extras() const {
    std::unique_ptr<NodeExtras>& extras = (*this)->extras;
    if (!extras) extras = std::make_unique<NodeExtras>();
    return *extras;
}

NodeStore::NodeStore() {
    static constinit NodeKind nothing;
    allocate(nothing);
    pictures[noNode].flags = 0;
    for (std::vector<NodeIndex>* list : {&free_, &jumped_, &unsorted_}) list->reserve(64);
}

void* NodeStore::findSystem(const void* key) const {
    return std::ranges::find(systems_, key, &std::pair<const void*, void*>::first)->second;
}

NodeIndex NodeStore::allocate(const NodeKind& kind) {
    if (free_.empty()) {
        free_.push_back(static_cast<NodeIndex>(records.size()));
        generations.push_back(0);
        positions.emplace_back();
        previousPositions.emplace_back();
        poses.emplace_back();
        posed.emplace_back();
        previousPoses.emplace_back();
        pictures.emplace_back();
        records.emplace_back();
        places_.push_back(0);
    }
    const NodeIndex index = free_.back();
    free_.pop_back();
    positions[index] = {};
    poses[index] = {};
    posed[index] = Posed::No;
    pictures[index] = {.flags = Picture::Visible};
    records[index].kind = &kind;
    records[index].origin = kind.origin;
    if (records[index].isGroup()) NodeRef{this, index}.extras();
    jump(index);
    return index;
}

Group NodeStore::createRoot() {
    const NodeIndex root = allocate(Group::kind);
    records[root].fixed = true;
    return handle(root).as<Group>();
}

Node NodeStore::create(Group parent, const NodeKind& kind, Vec2 position, std::unique_ptr<Content> content) {
    const NodeRef home = find(parent);
    if (!home) {
        if (parent == Group())
            warn("A node was added to a Group that was never made; make it with add.group()");
        return {};
    }
    NodeStore& store = *home.store;
    if (&kind == &Group::kind && !store.hasRoomBelow(home.index, 1)) return {};
    const NodeIndex index = store.allocate(kind);
    store.positions[index] = position;
    if (content) NodeRef{&store, index}.extras().content = std::move(content);
    store.attach(index, home.index);
    return store.handle(index);
}

void NodeStore::destroy(NodeIndex index) {
    detach(index);
    release(index);
}

void NodeStore::release(NodeIndex index) {
    if (records[index].isGroup()) {
        for (NodeIndex& member : group(index).members) {
            if (member != noNode) release(std::exchange(member, noNode));
        }
    }
    if (records[index].extras) retired_.push_back(std::move(records[index].extras));
    records[index] = {};
    pictures[index].flags = 0;
    ++generations[index];
    free_.push_back(index);
}

bool NodeStore::hasRoomBelow(NodeIndex group, int levels) const {
    for (; group != noNode && !records[group].fixed; group = records[group].parent) ++levels;
    if (levels > maxGroupDepth) warn("Groups may be nested at most 256 deep");
    return levels <= maxGroupDepth;
}

void NodeStore::attach(NodeIndex index, NodeIndex parent) {
    GroupData& home = group(parent);
    NodeRecord& record = records[index];
    home.layered = home.layered || record.depth != 0;
    if (home.layered && !home.members.empty() &&
        (home.members.back() == noNode || records[home.members.back()].depth > record.depth))
        markShuffled(parent);
    record.parent = parent;
    places_[index] = static_cast<std::uint32_t>(home.members.size());
    record.order = ++home.lastOrder;
    home.members.push_back(index);
    ++home.count;
    ++home.revision;
}

void NodeStore::detach(NodeIndex index) {
    const NodeIndex parent = std::exchange(records[index].parent, noNode);
    if (parent == noNode) return;
    if ((pictures[index].flags & Picture::Frozen) != 0) thaw();
    group(parent).members[places_[index]] = noNode;
    --group(parent).count;
    markUnsorted(parent);
}

void NodeStore::markUnsorted(NodeIndex index) {
    ++group(index).revision;
    group(index).unsorted = true;
    if (!std::exchange(group(index).listed, true)) unsorted_.push_back(index);
}

void NodeStore::markShuffled(NodeIndex index) {
    group(index).shuffled = true;
    markUnsorted(index);
}

void NodeStore::refreshPicture(NodeIndex index) {
    NodeRecord& record = records[index];
    Picture& picture = pictures[index];
    const FrameData* frame = record.frame;
    picture.flags &= ~Picture::Quad & 0xff;
    if (frame == nullptr) return;
    // The box for a frame that is missing takes the place of the one before.
    if (frame->missing && record.size != Vec2{}) return;
    if (!record.sized) record.size = frame->size;
    if (!record.anchored) {
        const Vec2 pivot = frame->pivot;
        record.origin = {record.flipX ? 1 - pivot.x : pivot.x, record.flipY ? 1 - pivot.y : pivot.y};
    }
    if (record.content() != nullptr || frame->stored.empty()) return;

    Rect part = frame->stored;
    picture.uvs = frame->uvsOf(part);
    if (record.flipX) {
        part.x = frame->size.x - part.right();
        picture.uvs = {picture.uvs[1], picture.uvs[0], picture.uvs[3], picture.uvs[2]};
    }
    if (record.flipY) {
        part.y = frame->size.y - part.bottom();
        std::ranges::reverse(picture.uvs);
    }
    const Vec2 stretch = record.size / frame->size;
    picture.box = Rect::at(record.box().position() + part.position() * stretch, part.size() * stretch);
    // Only the drawing of posed sprites knows what to do with a box that is inside out.
    if (stretch.x < 0 || stretch.y < 0) editPose(index);
    picture.texture = frame->texture;
    picture.flags |= Picture::Quad;
}

void NodeStore::jump(NodeIndex index) {
    if ((pictures[index].flags & Picture::Jumped) != 0) return;
    pictures[index].flags |= Picture::Jumped;
    jumped_.push_back(index);
}

void NodeStore::beginTick() {
    const bool posesToo = std::exchange(posesChanged, false);
    NodeIndex next = 0;
    const auto keepUpTo = [&](std::size_t end) {
        std::copy(positions.data() + next, positions.data() + end, previousPositions.data() + next);
        if (posesToo) std::copy(poses.data() + next, poses.data() + end, previousPoses.data() + next);
    };
    for (const Run run : frozen) {
        if (next < run.first) keepUpTo(run.first);
        next = std::max(next, run.end);
    }
    keepUpTo(positions.size());
}

void NodeStore::endTick() {
    // What a handler captured may destroy more nodes as it goes.
    while (!retired_.empty()) {
        const std::unique_ptr<NodeExtras> extras = std::move(retired_.back());
        retired_.pop_back();
    }
    // A slot that went to another group may be listed twice.
    std::size_t kept = 0;
    for (const NodeIndex index : unsorted_) {
        if (!records[index].isGroup() || !std::exchange(group(index).listed, false)) continue;
        sortMembers(index);
        if (group(index).unsorted) unsorted_[kept++] = index;
    }
    unsorted_.resize(kept);
    for (const NodeIndex index : unsorted_) group(index).listed = true;
    for (const NodeIndex index : jumped_) {
        previousPositions[index] = positions[index];
        previousPoses[index] = poses[index];
        pictures[index].flags &= ~Picture::Jumped & 0xff;
    }
    jumped_.clear();
}

std::uint64_t NodeStore::hashOfMembers(NodeIndex parent) const {
    const GroupData& home = group(parent);
    if (home.still) return static_cast<std::uint64_t>(home.count);
    // A sum, so that it does not matter which slot a node has. Frames count by name, as atlases get repacked.
    std::uint64_t sum = 0;
    const FrameData* frame = nullptr;
    Hasher ofFrame;
    for (const NodeIndex index : home.members) {
        if (index == noNode) continue;
        const NodeRecord& record = records[index];
        if (std::exchange(frame, record.frame) != record.frame)
            ofFrame = frame != nullptr ? Hasher().add(std::string_view(frame->name)) : Hasher();
        const Pose& pose = poses[index];
        const Picture& picture = pictures[index];
        Hasher node = ofFrame;
        node.add(positions[index], pose.scale, pose.rotation, pose.alpha, record.depth, record.size,
                 record.value, std::bit_cast<std::uint32_t>(picture.tint), picture.flags & Picture::Visible);
        if (const Content* content = record.content()) content->hash(node);
        sum += node.value() + (record.isGroup() ? hashOfMembers(index) : 0);
    }
    return sum;
}

} // namespace skiff::detail
