#pragma once

#include "scene/content.hpp"
#include "scene/decorator.hpp"

#include <skiff/core/type_key.hpp>
#include <skiff/nodes/group.hpp>

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace skiff::detail {

using NodeIndex = std::uint32_t;
/// Slot 0 holds no node and is never visible, so it also marks the place of a member that has left its group.
inline constexpr NodeIndex noNode = 0;

/// Drawing and hit testing go down the groups by recursion.
inline constexpr int maxGroupDepth = 256;

/// All that drawing a plain sprite reads, besides its position and pose.
struct Picture {
    enum Flag : std::uint8_t {
        Visible = 1,
        /// It is a plain sprite with a frame.
        Quad = 2,
        Listens = 4,
        /// It is new or has teleported, and is in the store's list of those.
        Jumped = 8,
        /// It may have a decorator that is not idle.
        Decorated = 16,
        /// It is, or was, in a still group.
        Frozen = 32,
        /// It is a plain sprite that `NodeStore::flashes` may be colouring.
        Flashing = 64,
    };

    /// The stored part of the frame, in the node's own coordinates.
    Rect box;
    QuadUvs uvs{};
    Color tint;
    platform::TextureId texture = 0;
    Blend blend = Blend::Normal;
    std::uint8_t flags = 0;
};

struct GroupData {
    /// Back to front once sorted; until then it may have gaps and be out of order.
    std::vector<NodeIndex> members;
    int count = 0;
    std::uint32_t lastOrder = 0;
    /// Changes when members come, go or change places.
    std::uint32_t revision = 0;
    /// Its members may have gaps; they may be out of order too; it is in the store's list of such groups.
    bool unsorted = false;
    bool shuffled = false;
    bool listed = false;
    /// Some member has had a depth.
    bool layered = false;
    bool byY = false;
    bool still = false;
    std::optional<Rect> clip;
    Vec2 parallax{1, 1};
};

/// State that a later module keeps on a node, and that ends with it.
struct NodeAttachment {
    virtual ~NodeAttachment() = default;
};

/// What few nodes have.
struct NodeExtras {
    std::unique_ptr<Content> content;
    GroupData group;
    Decorators decorators;
    /// Its frame animation, once it has played one.
    std::unique_ptr<NodeAttachment> playback;
    std::string tag;
    Signal<const PointerEvent&> pointer;
    bool tappable = false;
    /// Whether a point of a plain sprite's box hits it; null if all do.
    bool (*covers)(Node sprite, Vec2 point) = nullptr;
};

/// The rest of a node, which the drawing of plain sprites never reads.
struct NodeRecord {
    NodeIndex parent = noNode;
    /// Its rank among the parent's members of equal depth.
    std::uint32_t order = 0;
    float depth = 0;
    int value = 0;
    /// The first of its tween tracks.
    std::uint32_t track = 0;
    Vec2 origin{0.5F, 0.5F};
    Vec2 size;
    /// It is the root or one of the layers, which stay where they are.
    bool fixed = false;
    /// Whether size and origin were set, rather than taken from the frame.
    bool sized = false;
    bool anchored = false;
    bool flipX = false;
    bool flipY = false;
    /// It was moved by `teleport`. Physics clears this when it has put the node's body there.
    bool teleported = false;
    const NodeKind* kind = nullptr;
    const FrameData* frame = nullptr;
    std::unique_ptr<NodeExtras> extras;

    bool isGroup() const { return kind == &Group::kind; }
    Rect box() const { return Rect::at(-(origin * size), size); }
    Content* content() const { return extras ? extras->content.get() : nullptr; }
};

/// A node's place in its store, for the code behind the handles. It is false for a stale handle.
struct NodeRef {
    NodeStore* store = nullptr;
    NodeIndex index = noNode;

    explicit operator bool() const { return store != nullptr; }
    NodeRecord* operator->() const;
    Picture& picture() const;
    const Pose& pose() const;
    Pose& editPose() const;
    NodeExtras& extras() const;
    /// Its decorators, to add one or wake one.
    Decorators& decorate() const {
        picture().flags |= Picture::Decorated;
        return extras().decorators;
    }
    /// Null unless it is alive and has a content.
    Content* content() const { return store != nullptr ? (*this)->content() : nullptr; }
};

/// The nodes of one scene, as parallel arrays that are split by how often drawing reads them.
class NodeStore : public NodeTable {
public:
    NodeStore();

    /// Every owner is a node.
    static NodeRef find(const Owner& node) {
        return node.alive() ? NodeRef{static_cast<NodeStore*>(node.slots_), node.index_} : NodeRef{};
    }
    Node handle(NodeIndex index) { return index == noNode ? Node() : Node(this, index); }
    /// Makes a node in front of the others in `parent`. Without a living parent it makes none.
    static Node create(Group parent, const NodeKind& kind, Vec2 position,
                       std::unique_ptr<Content> content = {});
    Group createRoot();
    void destroy(NodeIndex index);

    /// Whether `levels` more groups fit in one another under this one. It warns if not.
    bool hasRoomBelow(NodeIndex group, int levels) const;
    void attach(NodeIndex index, NodeIndex parent);
    void detach(NodeIndex index);
    void markUnsorted(NodeIndex group);
    void markShuffled(NodeIndex group);
    /// Closes the gaps among a group's members, and sorts them.
    void sortMembers(NodeIndex group);
    /// As `Group::sortBy`.
    void rankMembers(NodeIndex group, const Function<float(Node)>& key);
    GroupData& group(NodeIndex index) const { return records[index].extras->group; }

    void setFrame(NodeIndex index, const FrameData* frame) {
        if (std::exchange(records[index].frame, frame) != frame) refreshPicture(index);
    }
    /// Brings a sprite's Picture up to date with its record.
    void refreshPicture(NodeIndex index);
    /// Has a node drawn at this tick's values without gliding to them.
    void jump(NodeIndex index);

    /// Keeps the present values as the previous ones.
    void beginTick();
    /// Leaves the store ready for drawing.
    void endTick();
    /// Of all in a group. Still groups' members do not change, and count only by their number.
    std::uint64_t hashOfMembers(NodeIndex parent) const;
    int count() const { return static_cast<int>(records.size() - free_.size()) - 1; }

    /// A handle leads only to its store, so the systems that work on a scene's nodes are listed here, by
    /// type. The store knows nothing else of them. A system must be added before it is asked for.
    template <class System>
    void addSystem(System& system) {
        systems_.push_back({&typeKey<System>, &system});
    }
    template <class System>
    System& system() const {
        return *static_cast<System*>(findSystem(&typeKey<System>));
    }

    std::vector<Vec2> previousPositions;
    std::vector<Pose> previousPoses;
    std::vector<Picture> pictures;
    std::vector<NodeRecord> records;
    /// While this is above zero, someone is walking a group, and members stay in their places.
    int walking = 0;

    /// Those of plain sprites, which are too many to give each a decorator.
    class Flashes {
    public:
        /// A flashing sprite that a loop has passed, and the quads that it got: one or none.
        struct Passed {
            NodeIndex sprite;
            std::size_t firstQuad;
            std::size_t endQuad;
        };

        virtual ~Flashes() = default;
        /// Colours the quads of those that were passed, and forgets them.
        virtual void apply(NodeStore& store, const Brush& brush) = 0;

        /// Where the loop notes the next. There is room for every sprite.
        Passed* next = nullptr;
    };
    std::unique_ptr<Flashes> flashes;

    /// The slots from `first` up to but not including `end`.
    struct Run {
        NodeIndex first;
        NodeIndex end;
    };

    /// In order, the slots of still groups' members, whose previous places need no keeping. All are dropped,
    /// and `thaws` counts up, when one of them leaves its group.
    std::vector<Run> frozen;
    std::uint32_t thaws = 0;
    void thaw() {
        frozen.clear();
        ++thaws;
    }

private:
    struct Rank {
        std::uint32_t key;
        NodeIndex index;
    };

    /// Fills `ranks_` with a group's members, in their order but for depths.
    void listRanks(const GroupData& home);
    /// Ties keep their order.
    void sortRanks(std::vector<Rank>& ranks);

    NodeIndex allocate(const NodeKind& kind);
    void release(NodeIndex index);
    void* findSystem(const void* key) const;

    std::vector<std::pair<const void*, void*>> systems_;
    std::vector<NodeIndex> free_;
    std::vector<NodeIndex> jumped_;
    std::vector<NodeIndex> unsorted_;
    /// Each node's place in its parent's members.
    std::vector<std::uint32_t> places_;
    std::vector<Rank> ranks_;
    std::vector<Rank> spareRanks_;
    /// Kept to the end of the tick, because one of their handlers may be running.
    std::vector<std::unique_ptr<NodeExtras>> retired_;
};

inline NodeRecord* NodeRef::operator->() const {
    return &store->records[index];
}

inline Picture& NodeRef::picture() const {
    return store->pictures[index];
}

inline const Pose& NodeRef::pose() const {
    return store->poses[index];
}

inline Pose& NodeRef::editPose() const {
    return store->editPose(index);
}

} // namespace skiff::detail
