// What each kind of thing does in a tick.

#include "platformer/rules/simulation.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>

namespace platformer {

using namespace skiff;

namespace {

constexpr float springSpeed = 930;
constexpr float stompSpeed = 680;
constexpr float beetleSpeed = 55;
constexpr float crateMass = 2;
// Pixels a tick.
constexpr float gateOpening = 5;
constexpr float gateClosing = 3;
// Feet that were this little below an enemy's top still stomp it.
constexpr float stompMercy = 9;

} // namespace

void Simulation::addBody(const Thing& thing, ThingState& state) {
    BodyOptions body{.type = BodyType::Static, .box = state.box, .layers = layer::ground};
    switch (thing.kind) {
    case Thing::Platform: body.oneWay = true; break;
    case Thing::Gate:
    case Thing::Crumble: break;
    case Thing::Crate:
        body = {.box = thing.box, .maxSpeed = {1000, 1000}, .mass = crateMass, .layers = layer::crate};
        body.mask = ~layer::spikes;
        break;
    case Thing::Beetle:
        body = {.box = thing.box, .maxSpeed = {1000, 1000}, .mass = 0.001F, .layers = layer::beetle};
        break;
    default: return;
    }
    state.body = world_.add(body);
}

// Coins and checkpoints last through a death. All else comes back, so a lost crate never ends an attempt.
void Simulation::restore(const Thing& thing, ThingState& state) {
    if (thing.kind == Thing::Coin || thing.kind == Thing::Checkpoint || thing.kind == Thing::Platform) return;
    state = {.box = state.body ? thing.box : state.box, .body = state.body};
    world_.teleport(state.body, thing.box.position());
    world_.setVelocity(state.body, {});
    if (thing.kind == Thing::Crumble) setLayers(state.body, layer::ground);
    if (thing.kind == Thing::Beetle) setLayers(state.body, layer::beetle);
}

void Simulation::move(const Thing& thing, ThingState& state) {
    switch (thing.kind) {
    case Thing::Platform: world_.moveTo(state.body, thing.box.position() + thing.offsetAt(tick_)); break;
    case Thing::Bee:
    case Thing::Saw: {
        const Rect box = thing.box.moved(thing.offsetAt(tick_));
        if (box.x != state.box.x) state.facing = box.x > state.box.x ? 1 : -1;
        state.box = box;
        break;
    }
    case Thing::Gate: {
        state.on = (channels_ >> thing.channel & 1U) != 0;
        const Vec2 rest = thing.box.position() + (state.on ? thing.travel : Vec2{}) - state.box.position();
        const float speed = state.on ? gateOpening : gateClosing;
        world_.moveTo(state.body, state.box.position() + normalized(rest) * std::min(length(rest), speed));
        break;
    }
    case Thing::Beetle: patrol(state); break;
    default: break;
    }
}

void Simulation::patrol(ThingState& beetle) {
    if (beetle.on) return;
    const Touching touching = world_.touching(beetle.body);
    const Vec2 toe{beetle.facing > 0 ? beetle.box.right() : beetle.box.x, beetle.box.center().y};
    const bool atEdge =
        touching.below && !world_.raycast(toe, toe + Vec2{0, 38}, layer::ground | layer::crate);
    if (atEdge || (beetle.facing > 0 ? touching.right : touching.left)) beetle.facing = -beetle.facing;
    const float across = touching.below ? static_cast<float>(beetle.facing) * beetleSpeed : 0;
    world_.setVelocity(beetle.body, {across, world_.velocity(beetle.body).y});
}

bool Simulation::underHero(const Rect& box) const {
    return deadLeft_ == 0 && overlap(world_.box(hero_.body()), box);
}

void Simulation::react(const Thing& thing, ThingState& state) {
    state.timer = std::max(state.timer - 1, 0);
    // Bees come back, because a level may need them as stepping stones.
    if (thing.kind == Thing::Bee && state.timer == 0 && !underHero(state.box.grown(16))) state.on = false;
    switch (thing.kind) {
    case Thing::Spring: return reactSpring(state);
    case Thing::Switch: return reactSwitch(thing, state);
    case Thing::Crumble: return reactCrumble(state);
    default:
        if (!state.on && underHero(state.box)) touch(thing, state);
    }
}

void Simulation::touch(const Thing& thing, ThingState& state) {
    const Vec2 middle = state.box.center();
    switch (thing.kind) {
    case Thing::Coin:
        state.on = true;
        ++coins_;
        return emit(Event::Coin, middle);
    case Thing::Checkpoint:
        state.on = true;
        checkpoint_ = {middle.x, state.box.bottom()};
        return emit(Event::Checkpoint, checkpoint_);
    case Thing::Goal: finished_ = state.on = true; return emit(Event::Goal, middle);
    case Thing::Saw:
        if (overlap(Circle{middle, state.box.width / 2 - 1}, world_.box(hero_.body()))) die();
        return;
    case Thing::Beetle:
    case Thing::Bee: return touchEnemy(state);
    default: return;
    }
}

void Simulation::touchEnemy(ThingState& enemy) {
    if (lastFeet_.y > enemy.box.y + stompMercy) {
        if (underHero(enemy.box.grown(-2))) die();
        return;
    }
    enemy.on = true;
    enemy.timer = regrowTicks;
    world_.setVelocity(enemy.body, {});
    setLayers(enemy.body, 0);
    hero_.launch(stompSpeed, true);
    emit(Event::Stomp, enemy.box.center());
}

void Simulation::reactSpring(ThingState& spring) {
    bool sprung = hero_.velocity().y >= 0 && underHero(spring.box);
    if (sprung) hero_.launch(springSpeed, false);
    world_.query(spring.box, found_, layer::crate);
    for (const BodyId crate : found_) {
        if (world_.velocity(crate).y < 0) continue;
        world_.setVelocity(crate, {0, -springSpeed});
        sprung = true;
    }
    if (!sprung) return;
    spring.timer = springTicks;
    emit(Event::Spring, spring.box.center());
}

void Simulation::reactSwitch(const Thing& thing, ThingState& state) {
    world_.query(state.box, found_, layer::crate | layer::beetle);
    if (!found_.empty() || underHero(state.box)) state.timer = thing.ticks + 1;
    if (state.on != (state.timer > 0)) emit(Event::Switch, state.box.center(), state.on ? 0 : 1);
    state.on = state.timer > 0;
    if (state.on) channels_ |= 1U << thing.channel;
}

void Simulation::reactCrumble(ThingState& block) {
    const bool trodden = hero_.grounded() && underHero(block.box.moved({0, -1}));
    if (!block.on && block.timer == 0 && trodden) {
        block.timer = crackTicks + 1;
        emit(Event::Crack, block.box.center());
    } else if (!block.on && block.timer == 1) {
        block.on = true;
        block.timer = regrowTicks;
        setLayers(block.body, 0);
        emit(Event::Crumble, block.box.center());
    } else if (block.on && block.timer == 0 && !underHero(block.box)) {
        block.on = false;
        setLayers(block.body, layer::ground);
    }
}

} // namespace platformer
