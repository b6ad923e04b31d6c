#include "rigid/state.hpp"

namespace skiff {

using detail::rigid::Record;
using detail::rigid::sane;
using detail::rigid::State;

namespace {

void configureBody(State& state, Record& record, RigidOptions options) {
    if (record.tiles) options.type = BodyType::Static;
    b2Body& body = *record.body;
    body.SetType(options.type == BodyType::Dynamic
                     ? b2_dynamicBody
                     : (options.type == BodyType::Moving ? b2_kinematicBody : b2_staticBody));
    body.SetLinearDamping(sane(options.damping, 0, 1e6F));
    body.SetAngularDamping(sane(options.spinDamping, 0, 1e6F));
    body.SetGravityScale(sane(options.gravityScale, -1e4F, 1e4F));
    body.SetFixedRotation(options.fixedRotation);
    body.SetBullet(options.bullet);
    record.options = std::move(options);
    state.shape(record);
    body.SetLinearVelocity(state.toMeters(record.options.velocity));
    body.SetAngularVelocity(sane(record.options.spin.radians()));
    body.SetAwake(true);
}

} // namespace

RigidPhysics::RigidPhysics(Stage& stage) : state_(std::make_unique<State>(stage)) {}

RigidPhysics::~RigidPhysics() = default;

RigidWorldOptions RigidPhysics::options() const {
    return state_->options;
}

void RigidPhysics::setOptions(const RigidWorldOptions& options) {
    State& state = *state_;
    float unitsPerMeter = sane(options.unitsPerMeter, 1e-3F, 1e6F);
    if (unitsPerMeter != state.options.unitsPerMeter && state.freeSlots.size() != state.records.size()) {
        state.warn(
            "RigidWorldOptions::unitsPerMeter stays as it was; it can change only before any body is added");
        unitsPerMeter = state.options.unitsPerMeter;
    }
    const bool pullChanges = options.gravity != state.options.gravity;
    state.options = {options.gravity, unitsPerMeter, std::clamp(options.iterations, 1, 100), options.sleep};
    state.world.SetGravity(state.toMeters(options.gravity));
    state.world.SetAllowSleeping(options.sleep);
    for (b2Body* body = state.world.GetBodyList(); body != nullptr && pullChanges; body = body->GetNext())
        body->SetAwake(true);
}

void RigidPhysics::add(Node node, RigidOptions options) {
    if (!node.alive()) return;
    if (options.shapes.empty()) options.shapes = {detail::rigid::shapeOf(node, options.round)};
    configureBody(*state_, state_->create(node), std::move(options));
}

void RigidPhysics::remove(Node node) {
    if (Record* record = state_->find(node)) state_->destroy(*record);
}

bool RigidPhysics::contains(Node node) const {
    return state_->find(node) != nullptr;
}

RigidOptions RigidPhysics::options(Node node) const {
    const Record* record = state_->find(node);
    if (record == nullptr) return {};
    RigidOptions options = record->options;
    options.velocity = velocity(node);
    options.spin = spin(node);
    return options;
}

void RigidPhysics::setOptions(Node node, RigidOptions options) {
    Record* record = state_->need(node, "setOptions");
    if (record == nullptr) return;
    if (options.shapes.empty()) options.shapes = record->options.shapes;
    // Where its node was just put is where it goes on from.
    if (std::exchange(record->driven, false))
        record->forEachBody([&](b2Body& body) {
            body.SetType(b2_staticBody);
            body.SetTransform(state_->toMeters(record->nodeAt), record->nodeAngle);
        });
    configureBody(*state_, *record, std::move(options));
}

void RigidPhysics::setType(Node node, BodyType type) {
    if (state_->need(node, "setType") == nullptr) return;
    RigidOptions changed = options(node);
    if (std::exchange(changed.type, type) != type) setOptions(node, std::move(changed));
}

Vec2 RigidPhysics::velocity(Node node) const {
    const Record* record = state_->find(node);
    return record != nullptr && !record->driven ? state_->toUnits(record->body->GetLinearVelocity()) : Vec2{};
}

void RigidPhysics::setVelocity(Node node, Vec2 velocity) {
    Record* record = state_->need(node, "setVelocity");
    if (record != nullptr && record->options.type != BodyType::Static)
        record->body->SetLinearVelocity(state_->toMeters(velocity));
}

Angle RigidPhysics::spin(Node node) const {
    const Record* record = state_->find(node);
    return radians(record != nullptr && !record->driven ? record->body->GetAngularVelocity() : 0);
}

void RigidPhysics::setSpin(Node node, Angle spin) {
    Record* record = state_->need(node, "setSpin");
    if (record != nullptr && record->options.type != BodyType::Static)
        record->body->SetAngularVelocity(sane(spin.radians()));
}

float RigidPhysics::mass(Node node) const {
    const Record* record = state_->find(node);
    return record != nullptr ? record->body->GetMass() : 0;
}

void RigidPhysics::applyImpulse(Node node, Vec2 impulse) {
    if (Record* record = state_->need(node, "applyImpulse"))
        record->body->ApplyLinearImpulseToCenter(state_->toMeters(impulse), true);
}

void RigidPhysics::applyImpulse(Node node, Vec2 impulse, Vec2 point) {
    if (Record* record = state_->need(node, "applyImpulse"))
        record->body->ApplyLinearImpulse(state_->toMeters(impulse), state_->toMeters(point), true);
}

void RigidPhysics::applyForce(Node node, Vec2 force) {
    if (Record* record = state_->need(node, "applyForce"))
        record->body->ApplyForceToCenter(state_->toMeters(force), true);
}

void RigidPhysics::applyForce(Node node, Vec2 force, Vec2 point) {
    if (Record* record = state_->need(node, "applyForce"))
        record->body->ApplyForce(state_->toMeters(force), state_->toMeters(point), true);
}

void RigidPhysics::applyTorque(Node node, float torque) {
    const float meter = state_->options.unitsPerMeter;
    if (Record* record = state_->need(node, "applyTorque"))
        record->body->ApplyTorque(sane(torque) / (meter * meter), true);
}

bool RigidPhysics::asleep(Node node) const {
    const Record* record = state_->find(node);
    return record != nullptr && !record->body->IsAwake();
}

bool RigidPhysics::allAsleep() const {
    return std::ranges::none_of(state_->records, [](const Record& record) {
        return record.node.alive() && record.options.type == BodyType::Dynamic && record.body->IsAwake();
    });
}

void RigidPhysics::afterUpdate() {
    state_->step();
}

void RigidPhysics::hash(Hasher& hasher) const {
    for (const Record& record : state_->records) {
        if (record.body == nullptr) continue;
        const b2Body& body = *record.body;
        hasher.add(body.GetPosition().x, body.GetPosition().y, body.GetAngle());
        hasher.add(body.GetLinearVelocity().x, body.GetLinearVelocity().y, body.GetAngularVelocity());
    }
}

} // namespace skiff
