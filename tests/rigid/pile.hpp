#pragma once

#include <skiff/rigid/rigid_physics.hpp>
#include <skiff/skiff.hpp>

namespace skiff {

/// What `tumblePile` gives on every host.
inline constexpr std::uint64_t pileHash = 1125200743345900095U;

/// Turns a drum with boxes, circles, concave hooks and a jointed pair in it for 10,000 ticks, and hashes
/// every body in each of them.
inline std::uint64_t tumblePile(Scene& scene) {
    RigidPhysics& rigid = scene.use<RigidPhysics>();
    rigid.add(scene.add.group(),
              {.type = BodyType::Moving,
               .shapes = {RigidShape::loop({-120, -120, 240, 240}), RigidShape::box({60, -5, 60, 10})},
               .spin = 40_deg});
    const RigidShape hook =
        RigidShape::polygon({{-12, -12}, {12, -12}, {12, -4}, {-4, -4}, {-4, 12}, {-12, 12}});
    const std::array shapes{RigidShape::box({-12, -8, 24, 16}), RigidShape::circle(11), hook};
    std::vector<Node> pile;
    for (int piece = 0; piece < 24; ++piece) {
        pile.push_back(scene.add.group(toVec2({piece % 6, piece / 6}) * 27 - Vec2{100, 100}));
        rigid.add(pile.back(), {.shapes = {shapes[pile.size() % 3]}, .bounce = 0.2F, .bullet = piece == 0});
    }
    rigid.addHinge(pile[1], pile[2], pile[1].position());

    Hasher hasher;
    for (int tick = 0; tick < 10'000; ++tick) {
        static_cast<Extension&>(rigid).afterUpdate();
        rigid.hash(hasher);
    }
    // A pile that had leaked out, or come to rest, would prove little.
    for (const Node piece : pile) {
        if (length(piece.position()) > 170 || rigid.asleep(piece)) return 1;
    }
    return hasher.value();
}

} // namespace skiff
