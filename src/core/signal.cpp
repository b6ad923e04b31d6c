#include <skiff/core/signal.hpp>

#include <algorithm>
#include <memory>
#include <vector>

namespace skiff::detail {

/// Shared by the signal and the emits in progress, so that a handler may destroy the signal.
struct Handlers::List {
    struct Slot {
        Closure handler;
        Owner owner;
        Subscription id;
        bool once;
        bool ended = false;

        bool live() const { return !ended && owner.alive(); }
    };

    struct Release {
        void operator()(List* list) const {
            if (--list->users == 0) delete list;
        }
    };

    std::vector<std::unique_ptr<Slot>> slots;
    /// So many at the start have ended.
    std::size_t knownDead = 0;
    std::uint32_t newest = 0;
    int users = 1;
};

Handlers& Handlers::operator=(Handlers&& other) noexcept {
    Handlers taken(std::move(other));
    std::swap(list_, taken.list_);
    return *this;
}

Handlers::~Handlers() {
    if (list_ == nullptr) return;
    for (const auto& slot : list_->slots) slot->ended = true;
    List::Release()(list_);
}

Subscription Handlers::add(Owner owner, Closure&& handler, bool once) {
    if (!handler) return Subscription::None;
    if (list_ == nullptr) list_ = new List;
    auto& slots = list_->slots;
    // Sweeping only when the list is full, and leaving as much room again, keeps adding cheap.
    if (slots.size() == slots.capacity() && list_->users == 1) {
        std::erase_if(slots, [](const auto& slot) { return !slot->live(); });
        list_->knownDead = 0;
        slots.reserve(2 * slots.size());
    }
    const Subscription id{++list_->newest};
    slots.push_back(std::make_unique<List::Slot>(List::Slot{std::move(handler), owner, id, once}));
    return id;
}

void Handlers::remove(Subscription subscription) {
    if (list_ == nullptr) return;
    const auto found = std::ranges::lower_bound(list_->slots, subscription, {}, &List::Slot::id);
    if (found != list_->slots.end() && (*found)->id == subscription) (*found)->ended = true;
}

bool Handlers::empty() const {
    if (list_ == nullptr) return true;
    std::size_t& dead = list_->knownDead;
    while (dead < list_->slots.size() && !list_->slots[dead]->live()) ++dead;
    return dead == list_->slots.size();
}

void Handlers::forEach(const Function<void(const Closure&)>& call) {
    if (list_ == nullptr) return;
    ++list_->users;
    const std::unique_ptr<List, List::Release> list(list_);
    for (std::size_t index = 0, count = list->slots.size(); index < count; ++index) {
        List::Slot& slot = *list->slots[index];
        if (!slot.live()) continue;
        slot.ended = slot.once;
        call(slot.handler);
    }
}

} // namespace skiff::detail
