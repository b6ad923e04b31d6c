#pragma once

#include "input/event.hpp"

#include <vector>

namespace skiff::detail {

/// The keys, pointers and gamepad controls that a stream of events has left held.
class HeldControls {
public:
    /// Takes an event of any type.
    void note(const Event& event);
    /// The events that lead from these to `others`, but for presses of pointers, which would be taps.
    std::vector<Event> changesTo(const HeldControls& others) const;

private:
    bool has(const Event& press) const;

    /// The event that began each.
    std::vector<Event> presses_;
};

} // namespace skiff::detail
