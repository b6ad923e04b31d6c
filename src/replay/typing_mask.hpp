#pragma once

#include "input/event.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace skiff::detail {

/// Keeps what is typed out of a recording until the game reads it, which may be ticks later. Text is recorded
/// as an empty stand-in, and a key that types a character as one that no keyboard has. That key is still
/// held and released at the same ticks, so that other keys repeat as they did.
class TypingMask {
public:
    /// What to record for an event of any type; nothing if it has no effect. Gives `event` its `standIn`
    /// number if it is masked.
    std::optional<Event> mask(Event& event);
    int standIns() const { return standIns_; }

    /// What a Reveal entry holds for a masked event.
    static std::string contentOf(const Event& event);

private:
    struct HeldKey {
        /// As it is recorded.
        int code = 0;
        int standIn = 0;
    };

    int freeCode() const;

    std::array<std::optional<HeldKey>, 256> held_;
    int standIns_ = 0;
};

/// Puts back what a recording reveals.
class TypingUnmask {
public:
    /// For a new stand-in, `content` is what it stands for, or else empty.
    void unmask(Event& event, std::string_view content);

private:
    /// By the code that stands in.
    std::array<std::string_view, 256> keys_;
};

/// Whether a recorded event starts a stand-in, which a Reveal entry may point back to.
bool isNewStandIn(const Event& event);

} // namespace skiff::detail
