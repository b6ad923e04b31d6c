#pragma once

#include <skiff/core/function.hpp>
#include <skiff/input/gesture.hpp>

#include <array>

namespace skiff::detail {

/// How far a press may wander and still be a tap, in points.
inline constexpr float tapSlop = 10;
inline constexpr int longPressTicks = 21;

/// Turns the pointer events of one listener into gestures.
class GestureReader {
public:
    /// Where and when a pointer was.
    struct Sample {
        int pointer = 0;
        Vec2 position;
        MouseButton button = MouseButton::Left;
        int tick = 0;
        /// The size of a point in screen units.
        float point = 1;
    };

    explicit GestureReader(Function<void(const Gesture&)> emit) : emit_(std::move(emit)) {}

    void down(const Sample& sample);
    /// Call it also when a finger has been still for `longPressTicks`.
    void move(const Sample& sample);
    void up(const Sample& sample, bool cancelled);
    void wheel(const Sample& sample, Vec2 distance, bool zooms);

    /// Without them, a finger that has rested can still tap, drag or pinch.
    bool readsLongPresses = true;

private:
    enum class Mode : std::uint8_t { Idle, Pressed, Dragging, Pinching, Spent };

    void send(Gesture::Kind kind, Gesture details = {}) const;
    void pinch(const Sample& sample);
    Vec2 velocity(const Sample& now) const;

    Function<void(const Gesture&)> emit_;
    Mode mode_ = Mode::Idle;
    Sample start_;
    /// The latest sample of the first pointer, and of the second while pinching.
    std::array<Sample, 2> latest_;
    /// Two earlier samples, a few ticks apart, from which the speed of a flick is taken.
    std::array<Sample, 2> trail_;
    bool pinched_ = false;
};

} // namespace skiff::detail
