#pragma once

#include <cstdint>

namespace skiff::detail {

/// What a frame's time goes on.
enum class FramePhase : std::uint8_t {
    Input,
    Update,
    Animation,
    Extensions,
    Scenes,
    Recording,
    Drawing,
    Graphics,
    None
};

/// Hears when one phase gives way to the next.
class PhaseClock {
public:
    virtual ~PhaseClock() = default;
    virtual void enter(FramePhase phase) = 0;
};

} // namespace skiff::detail
