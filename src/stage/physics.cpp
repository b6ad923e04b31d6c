#include <skiff/nodes/physics.hpp>

#include "stage/followed_tiles.hpp"
#include "stage/node_bodies.hpp"
#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>

namespace skiff {

using detail::NodeBodies;

Physics::Physics(Stage& stage) : stage_(stage), bodies_(std::make_unique<NodeBodies>(world_)) {}

Physics::~Physics() = default;

BodyId Physics::add(Node node, BodyOptions options) {
    return bodies_->add(node, options);
}

BodyId Physics::addTiles(Node node, TileGrid tiles) {
    return bodies_->addTiles(node, std::move(tiles));
}

BodyId Physics::addTiles(const TileMapView& view, std::string_view layer,
                         const Function<bool(const TileKind&)>& isSolid) {
    const Group group = view.layer(layer);
    return group.alive() ? addTiles(group, detail::solidTilesOf(view, layer, isSolid)) : BodyId{};
}

BodyId Physics::bodyOf(Node node) const {
    return bodies_->bodyOf(node);
}

Node Physics::nodeOf(BodyId body) const {
    return bodies_->nodeOf(body);
}

void Physics::setVelocity(Node node, Vec2 velocity) {
    if (const BodyId body = bodies_->bodyOf(node)) return world_.setVelocity(body, velocity);
    if (!node.alive()) return;
    const std::string name = node.tag().empty() ? "a node" : concat("the node \"", node.tag(), '"');
    detail::StageState::of(stage_).services.warnings.add(
        concat("setVelocity was given ", name, ", which has no body; call Physics::add for it first"));
}

void Physics::afterUpdate() {
    bodies_->step();
}

Subscription Physics::onCollide(Node first, Node second, PairHandler handler) {
    return bodies_->listen(NodeBodies::Colliding, first, second, std::move(handler));
}

Subscription Physics::onOverlap(Node first, Node second, PairHandler handler) {
    return bodies_->listen(NodeBodies::Overlapping, first, second, std::move(handler));
}

void Physics::off(Subscription subscription) {
    bodies_->handlers.remove(subscription);
}

void Physics::stop(Node node) {
    bodies_->stop(node);
}

} // namespace skiff
