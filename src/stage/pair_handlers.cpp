#include "stage/pair_handlers.hpp"

#include "core/sort.hpp"
#include "stage/group_places.hpp"

namespace skiff::detail {
namespace {

std::uint64_t bothSlots(NodeIndex first, NodeIndex second) {
    return std::uint64_t{first} << 32 | second;
}

} // namespace

Subscription PairHandlers::add(Topic topic, Node first, Node second, Handler handler) {
    if (!handler) return Subscription::None;
    const Subscription id{++newest_};
    entries_.push_back(std::make_unique<Entry>(Entry{id, topic, first, second, std::move(handler)}));
    changed_ = true;
    return id;
}

void PairHandlers::remove(Subscription subscription) {
    const auto found = std::ranges::lower_bound(entries_, subscription, {}, &Entry::id);
    if (found != entries_.end() && (*found)->id == subscription) (*found)->ended = true;
}

void PairHandlers::standForTiles(Node node) {
    if (slotOf(node) >= forTiles_.size()) forTiles_.resize(slotOf(node) + 1);
    forTiles_[slotOf(node)] = node;
}

bool PairHandlers::standsFor(NodeRef node, bool isTiles) const {
    return isTiles || node.index >= forTiles_.size() || !forTiles_[node.index].alive();
}

PairHandlers::Roles PairHandlers::begin() {
    meetings_.clear();
    calls_.clear();
    lastGroup_ = {};
    const bool anyEnded = std::erase_if(entries_, [](const auto& entry) { return !entry->live(); }) > 0;
    if (!std::exchange(changed_, false) && !anyEnded) return allRoles_;

    filed_.clear();
    roles_.clear();
    allRoles_ = 0;
    for (const auto& entry : entries_) {
        const NodeIndex first = slotOf(entry->first);
        const NodeIndex second = slotOf(entry->second);
        roles_.resize(std::max<std::size_t>(roles_.size(), std::max(first, second) + 1));
        roles_[first] |= static_cast<std::uint8_t>(firstIn(entry->topic));
        roles_[second] |= static_cast<std::uint8_t>(secondIn(entry->topic));
        allRoles_ |= firstIn(entry->topic) | secondIn(entry->topic);
        filed_.push_back({bothSlots(first, second), entry.get()});
    }
    sortItems(filed_, [](const Filed& a, const Filed& b) { return a.slots < b.slots; });
    return allRoles_;
}

PairHandlers::Party PairHandlers::partyOf(Node node, bool isTiles) {
    const NodeRef found = NodeStore::find(node);
    if (!found) return {};
    const auto inherited = [&] {
        Roles roles = 0;
        for (NodeRef group{found.store, found->parent}; group.index != noNode; group.index = group->parent)
            roles |= standsFor(group, isTiles) ? rolesAt(group.index) : 0;
        return roles;
    };
    if (isTiles) return {node, rolesAt(found.index) | inherited(), true};
    if (lastGroup_.store != found.store || lastGroup_.index != found->parent) {
        lastGroup_ = {found.store, found->parent};
        lastRoles_ = inherited();
    }
    return {node, rolesAt(found.index) | lastRoles_, false};
}

void PairHandlers::match(Topic topic, const Party& first, const Party& second, Call call) {
    if ((first.roles & firstIn(topic)) == 0 || (second.roles & secondIn(topic)) == 0) return;
    const auto eachWith = [this](Roles role, const Party& party, const auto& visit) {
        const NodeRef own = NodeStore::find(party.node);
        for (NodeRef at = own; at.index != noNode; at.index = at->parent) {
            if ((rolesAt(at.index) & role) != 0 && standsFor(at, party.isTiles || at.index == own.index))
                visit(at);
        }
    };
    eachWith(firstIn(topic), first, [&](NodeRef a) {
        eachWith(secondIn(topic), second, [&](NodeRef b) {
            for (const Filed& filed :
                 std::ranges::equal_range(filed_, bothSlots(a.index, b.index), {}, &Filed::slots)) {
                call.entry = filed.entry;
                // A node of another scene may have the same slot.
                if (call.entry->topic == topic && call.entry->first == a.store->handle(a.index) &&
                    call.entry->second == b.store->handle(b.index))
                    calls_.push_back(call);
            }
        });
    });
}

void PairHandlers::offer(Topic topic, const Meeting& meeting) {
    const std::size_t before = calls_.size();
    match(topic, meeting.a, meeting.b, {meeting.fraction, nullptr, meetings_.size(), false});
    match(topic, meeting.b, meeting.a, {meeting.fraction, nullptr, meetings_.size(), true});
    if (calls_.size() > before) meetings_.push_back(meeting);
}

void PairHandlers::call(const Function<bool(const Meeting&)>& stands) {
    sortItems(calls_, [](const Call& a, const Call& b) {
        if (a.fraction != b.fraction) return a.fraction < b.fraction;
        if (a.entry != b.entry) return a.entry->id < b.entry->id;
        return a.meeting != b.meeting ? a.meeting < b.meeting : b.swapped && !a.swapped;
    });
    const Call* last = nullptr;
    for (const Call& call : calls_) {
        // A pair that fits a handler both ways round is told once.
        const bool repeats = last != nullptr && last->entry == call.entry && last->meeting == call.meeting;
        last = &call;
        const Meeting& meeting = meetings_[call.meeting];
        if (repeats || !call.entry->live() || !meeting.a.node.alive() || !meeting.b.node.alive() ||
            !stands(meeting))
            continue;
        Impact impact = meeting.impact;
        if (call.swapped) impact.normal = Vec2{} - impact.normal;
        call.entry->handler((call.swapped ? meeting.b : meeting.a).node,
                            (call.swapped ? meeting.a : meeting.b).node, impact);
    }
}

} // namespace skiff::detail
