#pragma once

#include <cstdint>
#include <vector>

namespace skiff {

namespace detail {
class NodeStore;

/// The current generation of each slot of a store. A handle is stale once its slot's generation moves on.
struct Generations {
    std::vector<std::uint32_t> generations;
};
} // namespace detail

/// What a subscription, timer or script belongs to, and ends with. Every node is one, and a scene converts
/// to one. It must not outlive the running game.
class Owner {
public:
    /// An owner that is already gone.
    Owner() = default;

    /// False once the owner is destroyed.
    bool alive() const { return slots_ != nullptr && slots_->generations[index_] == generation_; }

    friend bool operator==(const Owner&, const Owner&) = default;

protected:
    /// \cond
    friend class detail::NodeStore;
    Owner(detail::Generations* slots, std::uint32_t index)
        : slots_(slots), index_(index), generation_(slots->generations[index]) {}

    detail::Generations* slots_ = nullptr;
    std::uint32_t index_ = 0;
    std::uint32_t generation_ = 0;
    /// \endcond
};

} // namespace skiff
