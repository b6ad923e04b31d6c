#include "bubbles/rules/cursor.hpp"

#include <algorithm>

namespace bubbles {

using namespace skiff;

namespace {

constexpr float topSpeed = 7.5F;
constexpr float latchReach = 20;

/// The bubble whose skin is nearest, if that is within reach.
const Bubble* latchFor(Vec2 position, const Bubbles& bubbles) {
    const Bubble* nearest = nullptr;
    float least = latchReach;
    for (const Bubble& bubble : bubbles) {
        const float gap = distance(bubble.position, position) - bubble.radius;
        if (bubble.kind == Kind::Urchin || gap >= least) continue;
        least = gap;
        nearest = &bubble;
    }
    return nearest;
}

} // namespace

void Cursor::step(Vec2 steering, const Bubbles& bubbles) {
    const Vec2 before = position;
    const bool idle = steering == Vec2{};
    if (length(steering) > 1) steering = normalized(steering);
    velocity = lerp(velocity, steering * topSpeed, idle ? 0.5F : 0.22F);
    if (idle && length(velocity) < 0.05F) velocity = {};
    position += velocity;
    if (const Bubble* latch = idle ? latchFor(position, bubbles) : nullptr)
        position = lerp(position + latch->motion, latch->position, 0.3F);
    position = {std::clamp(position.x, 0.0F, field.width), std::clamp(position.y, 0.0F, field.height)};
    motion = position - before;
}

} // namespace bubbles
