#include "effects/kept_group.hpp"

namespace skiff {

bool detail::KeptGroup::membersChanged(NodeRef group) {
    const auto isSame = [](const Seen& seen) {
        const NodeRef found = NodeStore::find(seen.group);
        return found && found->extras->group.revision == seen.revision;
    };
    if (!groups_.empty() && std::ranges::all_of(groups_, isSame)) return false;
    groups_.clear();
    note(group);
    return true;
}

void detail::KeptGroup::note(NodeRef group) {
    groups_.push_back({group.store->handle(group.index), group->extras->group.revision});
    for (const NodeIndex index : group->extras->group.members) {
        if (const NodeRef member{group.store, index}; member->isGroup()) note(member);
    }
}

void Group::refresh() const {
    const detail::NodeRef node = detail::NodeStore::find(*this);
    if (!node) return;
    for (const auto rank : {detail::Decorator::Rank::Cached, detail::Decorator::Rank::Still}) {
        if (detail::Decorator* kept = node.extras().decorators.find(rank))
            static_cast<detail::KeptGroup*>(kept)->refresh();
    }
}

} // namespace skiff
