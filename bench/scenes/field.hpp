#pragma once

#include <skiff/skiff.hpp>

#include <cstdint>

namespace bench {

using namespace skiff;

inline constexpr Vec2 field{800, 600};

inline Config config() {
    return {.id = "bench", .size = field, .parameters = {"n", "shadows", "soft"}};
}

/// The `n` parameter.
inline int countOf(const Stage& stage, int usual) {
    return static_cast<int>(parseInteger(stage.system().parameter("n")).value_or(usual));
}

/// Lets the R key start a scene over, so that its picture can be compared with a peer's after as many ticks.
inline void restartOnKey(Scene& scene) {
    scene.every(scene, ticks(1), [&scene] {
        if (scene.input().pressed(Key::R)) scene.restart();
    });
}

/// The same numbers as peers/field.js gives, so that every framework draws the same picture.
class Scatter {
public:
    /// From 0 up to but not including `count`.
    int below(int count) {
        state_ = state_ * 1664525U + 1013904223U;
        return static_cast<int>((state_ >> 8) % static_cast<std::uint32_t>(count));
    }

    Vec2 place() { return toVec2({below(800), below(600)}); }
    /// Pixels a tick, in quarters, which floats and doubles add up alike.
    Vec2 velocity() { return toVec2({below(17) - 8, below(17) - 8}) / 4; }

private:
    std::uint32_t state_ = 1;
};

/// Moves a position by a velocity, which turns around at the edges of the field.
inline Vec2 bounced(Vec2 position, Vec2& velocity) {
    position += velocity;
    if (position.x < 0 || position.x > field.x) velocity.x = -velocity.x;
    if (position.y < 0 || position.y > field.y) velocity.y = -velocity.y;
    return position;
}

/// A node that bounces around the field.
struct Mover {
    Node node;
    Vec2 velocity;

    void move() { node.setPosition(bounced(node.position(), velocity)); }
};

} // namespace bench
