#include "platformer/rules/simulation.hpp"

namespace platformer {

using namespace skiff;

namespace {

// Spikes hurt only well inside the hero's outline, so that a graze is forgiven.
constexpr float mercy = 3;
constexpr std::size_t queryRoom = 16;

} // namespace

Simulation::Simulation(const Level& level)
    : level_(&level), world_(level.terrain), hero_(world_, level.start), checkpoint_(level.start),
      found_(queryRoom) {
    for (const Thing& thing : level.things) {
        addBody(thing, things_.emplace_back(ThingState{.box = thing.box.moved(thing.offsetAt(0))}));
    }
}

Vec2 Simulation::feet() const {
    const Rect box = world_.box(hero_.body());
    return {box.center().x, box.bottom()};
}

void Simulation::step(Buttons buttons) {
    eventCount_ = 0;
    if (finished_) return;
    ++tick_;
    if (deadLeft_ > 0 && --deadLeft_ == 0) respawn();
    lastFeet_ = feet();
    if (deadLeft_ == 0) {
        const Hero::Leap leap = hero_.steer(world_, buttons);
        if (leap != Hero::Leap::None)
            emit(leap == Hero::Leap::Wall ? Event::WallJump : Event::Jump, lastFeet_);
    }
    for (std::size_t index = 0; index < things_.size(); ++index) move(level_->things[index], things_[index]);

    world_.step();

    for (ThingState& state : things_) state.box = state.body ? world_.box(state.body) : state.box;
    if (deadLeft_ == 0) {
        if (const float speed = hero_.settle(world_); speed > 0)
            emit(Event::Land, feet(), speed / feel::fallSpeed);
    }
    channels_ = 0;
    for (std::size_t index = 0; index < things_.size(); ++index) react(level_->things[index], things_[index]);
    if (buttons.retry) die();
    checkDangers();
    found_.resize(queryRoom);
}

void Simulation::checkDangers() {
    const Rect box = world_.box(hero_.body());
    world_.query(box.grown(-mercy), found_, layer::spikes);
    if (!found_.empty() || box.y > level_->bounds.bottom()) die();
    for (const Contact& contact : world_.contacts()) {
        if (contact.crushed && contact.body == hero_.body()) die();
    }
}

void Simulation::die() {
    if (deadLeft_ > 0 || finished_) return;
    deadLeft_ = respawnTicks;
    ++deaths_;
    world_.setVelocity(hero_.body(), {});
    emit(Event::Die, world_.box(hero_.body()).center());
}

void Simulation::respawn() {
    for (std::size_t index = 0; index < things_.size(); ++index)
        restore(level_->things[index], things_[index]);
    hero_.reset(world_, checkpoint_);
    emit(Event::Respawn, checkpoint_);
}

void Simulation::setLayers(BodyId body, Layers layers) {
    BodyOptions options = world_.options(body);
    options.layers = layers;
    world_.setOptions(body, options);
}

void Simulation::emit(Event::Kind kind, Vec2 position, float strength) {
    // In a tick so busy that the list is full, the latest events are the ones that matter: death and the
    // goal.
    if (eventCount_ == events_.size()) --eventCount_;
    events_[eventCount_++] = {kind, position, strength};
}

void Simulation::hash(Hasher& hasher) const {
    world_.hash(hasher);
    hero_.hash(hasher);
    hasher.add(checkpoint_, channels_, tick_, coins_, deaths_, deadLeft_, finished_);
    for (const ThingState& state : things_) hasher.add(state.on, state.timer, state.facing);
}

} // namespace platformer
