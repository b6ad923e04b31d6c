#pragma once

#include "scene/scene_graph.hpp"

#include <algorithm>

namespace skiff::detail {

/// A decorator that keeps something of a group's drawing from frame to frame.
class KeptGroup : public Decorator {
public:
    using Decorator::Decorator;

    /// Has it look at the members anew.
    void refresh() { groups_.clear(); }

protected:
    /// Whether members have come, gone or changed places, at any depth, since it last said so.
    bool membersChanged(NodeRef group);

    /// What it keeps for the view that is being drawn, each of which may have its own zoom. `T` has a `view`.
    template <class T>
    static T& forThisView(std::vector<T>& kept, const SceneGraph& graph) {
        std::erase_if(kept, [&graph](const T& each) {
            return std::ranges::count(graph.views, each.view, &CameraState::id) == 0;
        });
        const auto found = std::ranges::find(kept, graph.seenThrough->id, &T::view);
        if (found != kept.end()) return *found;
        kept.emplace_back().view = graph.seenThrough->id;
        return kept.back();
    }

private:
    struct Seen {
        Node group;
        std::uint32_t revision;
    };

    void note(NodeRef group);

    std::vector<Seen> groups_;
};

} // namespace skiff::detail
