#pragma once

#include "scene/node_store.hpp"

#include <skiff/physics/body.hpp>

#include <memory>
#include <vector>

namespace skiff::detail {

/// The handlers that wait for two nodes, or members of two groups, to meet. Finding those for a pair takes no
/// longer when there are thousands.
class PairHandlers {
public:
    using Handler = Function<void(Node, Node, const Impact&)>;
    /// There are two kinds of meeting, which the owner names.
    using Topic = unsigned;
    /// A set of `firstIn` and `secondIn`.
    using Roles = unsigned;

    static constexpr Roles firstIn(Topic topic) { return 1U << (2 * topic); }
    static constexpr Roles secondIn(Topic topic) { return 2U << (2 * topic); }

    /// A node with a body.
    struct Party {
        Node node;
        Roles roles = 0;
        bool isTiles = false;
    };

    struct Meeting {
        Party a;
        Party b;
        /// As `a` sees it.
        Impact impact;
        /// When in the step it was.
        float fraction = 0;
    };

    Subscription add(Topic topic, Node first, Node second, Handler handler);
    void remove(Subscription subscription);
    /// Has a node stand for the tiles in it, and not for the other bodies in it.
    void standForTiles(Node node);

    /// Starts a step's meetings, and returns the roles that any handler has.
    Roles begin();
    /// The roles of a node and of its groups. They hold until handlers are called.
    Party partyOf(Node node, bool isTiles);
    static bool mayMatch(Topic topic, Roles a, Roles b) {
        return ((a & firstIn(topic)) != 0 && (b & secondIn(topic)) != 0) ||
               ((b & firstIn(topic)) != 0 && (a & secondIn(topic)) != 0);
    }
    void offer(Topic topic, const Meeting& meeting);
    /// Calls the handlers of the meetings that were offered, earliest first. Before each, it asks whether the
    /// meeting `stands`. A meeting keeps its address meanwhile.
    void call(const Function<bool(const Meeting&)>& stands);

private:
    struct Entry {
        Subscription id;
        Topic topic;
        Node first;
        Node second;
        Handler handler;
        bool ended = false;

        bool live() const { return !ended && first.alive() && second.alive(); }
    };

    struct Filed {
        std::uint64_t slots;
        const Entry* entry;
    };

    struct Call {
        float fraction;
        const Entry* entry;
        std::size_t meeting;
        bool swapped;
    };

    Roles rolesAt(NodeIndex slot) const { return slot < roles_.size() ? roles_[slot] : 0; }
    bool standsFor(NodeRef node, bool isTiles) const;
    void match(Topic topic, const Party& first, const Party& second, Call call);

    /// In the order of their IDs.
    std::vector<std::unique_ptr<Entry>> entries_;
    /// In the order of their nodes' slots.
    std::vector<Filed> filed_;
    bool changed_ = false;
    std::uint32_t newest_ = 0;
    Roles allRoles_ = 0;
    /// By the node's slot.
    std::vector<std::uint8_t> roles_;
    std::vector<Node> forTiles_;

    NodeRef lastGroup_;
    Roles lastRoles_ = 0;
    std::vector<Meeting> meetings_;
    std::vector<Call> calls_;
};

} // namespace skiff::detail
