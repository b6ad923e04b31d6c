#include "physics/state.hpp"

namespace skiff {

using namespace detail::physics;

void World::hash(Hasher& hasher) const {
    hasher.add(state_->options.gravity, state_->options.bounds);
    for (int index = 0; index < state_->size(); ++index) {
        const Body& body = (*state_)[index];
        const BodyOptions& is = body.options;
        const Box& box = state_->boxes[index];
        hasher.add(body.generation, box.left, box.top, box.right, box.bottom, is.velocity, body.remainder);
        hasher.add(is.type, is.drag, is.maxSpeed, is.gravityScale, is.bounce, is.mass, body.rise, is.layers);
        hasher.add(is.mask, is.value, is.pushable, is.oneWay, bool{is.sensor}, is.round, body.ground.index);
        hasher.add(body.hasTarget ? body.target : Vec2i{}, body.hasTarget, body.dropping);
        if (is.crowd) hasher.add(true);
    }
    for (const TileBody& grid : state_->tileBodies) hasher.add(grid.tiles->hash());
}

} // namespace skiff
