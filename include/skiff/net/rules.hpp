#pragma once

#include <skiff/core/hasher.hpp>
#include <skiff/input/player_input.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

namespace skiff {

class RigidPhysics;

/// What each player does in one tick, by seat.
using Inputs = std::span<const PlayerInput>;

/// A session runs at most this many ticks on guesses of what the others do, and then waits for them.
inline constexpr int maxPredictedTicks = 8;

namespace detail {

/// A session's copies of the rules, by their slots, for the code that needs not know their type.
class RulesStates {
public:
    static constexpr int slots = maxPredictedTicks + 1;

    /// Puts the rules as they began in slot 0.
    virtual void restart() = 0;
    virtual void step(int from, int to, Inputs inputs) = 0;
    virtual void addHash(int slot, Hasher& hasher) const = 0;

    /// \name The events of the step that led to a slot
    /// @{
    /// They are about to be rolled back. An equal one until tick `until` is not news.
    virtual void retract(int slot, int until) = 0;
    virtual void announce(int slot, int tick) = 0;
    virtual void confirm(int slot) = 0;
    /// @}

protected:
    ~RulesStates() = default;
};

struct NoEvent {
    friend bool operator==(NoEvent, NoEvent) = default;
};

template <class Rules>
decltype(auto) eventsOf(const Rules& rules) {
    if constexpr (requires { rules.events(); }) {
        return rules.events();
    } else {
        return std::span<const NoEvent>();
    }
}

// An aggregate shows the types of its members by what it can be initialised from.
struct AnyMember {
    template <class T>
    operator T() const;
};
template <class Exact>
struct MemberOfType {
    template <std::same_as<Exact> T>
    operator T() const;
};

template <class Rules, class Last, std::size_t... before>
constexpr bool takesAfter(std::index_sequence<before...> /*places*/) {
    return requires { Rules{std::conditional_t<before != 0, AnyMember, AnyMember>()..., Last()}; };
}

/// Whether one of an aggregate's first members points to rigid bodies, which its copies would then share.
template <class Rules, std::size_t place = 0>
constexpr bool pointsToRigidBodies() {
    if constexpr (!std::is_aggregate_v<Rules> || place == 32) {
        return false;
    } else {
        constexpr std::make_index_sequence<place> before;
        return (takesAfter<Rules, MemberOfType<RigidPhysics*>>(before) &&
                !takesAfter<Rules, MemberOfType<NoEvent>>(before)) ||
               pointsToRigidBodies<Rules, place + 1>();
    }
}

} // namespace detail
} // namespace skiff
