#include <skiff/physics/world.hpp>

// Whether a body would land within a second. The real world is untouched.
bool wouldLand(skiff::World world, skiff::BodyId body) {
    for (int tick = 0; tick < 60 && !world.ground(body); ++tick) world.step();
    return static_cast<bool>(world.ground(body));
}
