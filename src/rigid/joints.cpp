#include "rigid/state.hpp"

#include <skiff/core/strings.hpp>

#include <cmath>

namespace skiff {

using detail::rigid::Record;
using detail::rigid::sane;
using detail::rigid::State;

namespace {

/// In metres a second squared: how hard a motor or mouse joint with no strength given can speed its bodies
/// up.
constexpr float easyAcceleration = 1000;

/// The two bodies of a new joint. Box2D measures its B against its A.
struct Ends {
    Ends(State& state, Node node, Node base, std::string_view call) {
        const Record* own = state.need(node, call);
        const Record* other = base == Node() ? nullptr : state.need(base, call);
        if (own == nullptr || (other == nullptr && base != Node())) return;
        if (own == other) {
            state.warn(concat(call, " cannot join a body to itself"));
            return;
        }
        a = other != nullptr ? other->body : state.ground;
        b = own->body;
    }

    explicit operator bool() const { return b != nullptr; }

    float force(float given, float meter) const {
        return given > 0 ? sane(given) / meter : easyAcceleration * (a->GetMass() + b->GetMass());
    }

    /// About a point; the lever is how far B's mass lies from it.
    float torque(float given, float meter, b2Vec2 point) const {
        if (given > 0) return sane(given) / (meter * meter);
        const float mass = b->GetMass();
        const float own = mass > 0 ? b->GetInertia() / mass - b->GetLocalCenter().LengthSquared() : 1;
        return force(0, meter) *
               std::sqrt(std::max(own, 0.0F) + (b->GetWorldCenter() - point).LengthSquared());
    }

    template <class Joint>
    void spring(Joint& joint, const Spring& spring, bool turning = false) const {
        (turning ? b2AngularStiffness : b2LinearStiffness)(joint.stiffness, joint.damping,
                                                           sane(spring.frequency, 0, 30),
                                                           sane(spring.damping, 0, 100), a, b);
    }

    b2Body* a = nullptr;
    b2Body* b = nullptr;
};

b2Vec2 axisOf(Vec2 axis) {
    const Vec2 along = normalized({sane(axis.x), sane(axis.y)});
    return along == Vec2{} ? b2Vec2{1, 0} : detail::rigid::toB2(along);
}

template <class Kind>
Kind* as(b2Joint* joint, b2JointType type) {
    return joint != nullptr && joint->GetType() == type ? static_cast<Kind*>(joint) : nullptr;
}

template <class Motor>
bool runMotor(Motor* joint, std::optional<float> speed) {
    if (joint == nullptr) return false;
    joint->EnableMotor(speed.has_value());
    joint->SetMotorSpeed(sane(speed.value_or(0)));
    return true;
}

} // namespace

JointId State::addJoint(b2JointDef& joint, float breakForce) {
    if (freeJoints.empty()) {
        freeJoints.push_back(static_cast<std::uint32_t>(joints.size()));
        joints.emplace_back();
    }
    const std::uint32_t slot = joint.userData.slot = freeJoints.back();
    freeJoints.pop_back();
    joints[slot] = {world.CreateJoint(&joint), joints[slot].generation + 1,
                    breakForce / options.unitsPerMeter};
    joint.bodyA->SetAwake(true);
    joint.bodyB->SetAwake(true);
    return {slot, joints[slot].generation};
}

b2Joint* State::findJoint(JointId id) const {
    b2Joint* joint = id.index < joints.size() && joints[id.index].generation == id.generation
                         ? joints[id.index].joint
                         : nullptr;
    const auto lives = [this](b2Body* body) {
        return body == ground || records[slotOfBody(body)].node.alive();
    };
    return joint != nullptr && lives(joint->GetBodyA()) && lives(joint->GetBodyB()) ? joint : nullptr;
}

void State::SayGoodbye(b2Joint* joint) {
    joints[joint->GetUserData().slot].joint = nullptr;
    freeJoints.push_back(joint->GetUserData().slot);
}

void State::removeJoint(b2Joint* joint) {
    SayGoodbye(joint);
    // Box2D would not let the two collide until they had parted and met again.
    for (b2Fixture* fixture = joint->GetBodyB()->GetFixtureList(); fixture != nullptr;
         fixture = fixture->GetNext())
        fixture->Refilter();
    world.DestroyJoint(joint);
}

void State::breakJoints() {
    for (JointRecord& record : joints) {
        if (record.joint == nullptr) continue;
        record.solved =
            record.solved || record.joint->GetBodyA()->IsAwake() || record.joint->GetBodyB()->IsAwake();
        if (record.solved && record.breakForce > 0 &&
            record.joint->GetReactionForce(ticksPerSecond).Length() > record.breakForce)
            removeJoint(record.joint);
    }
}

JointId RigidPhysics::addHinge(Node node, Node base, Vec2 point, const HingeOptions& options) {
    const Ends ends(*state_, node, base, "addHinge");
    if (!ends) return {};
    b2RevoluteJointDef joint;
    joint.Initialize(ends.a, ends.b, state_->toMeters(point));
    if (options.lower < options.upper) {
        joint.enableLimit = true;
        joint.lowerAngle = sane(options.lower.radians());
        joint.upperAngle = sane(options.upper.radians());
    }
    joint.enableMotor = options.motorSpeed.has_value();
    joint.motorSpeed = sane(options.motorSpeed.value_or(Angle()).radians());
    joint.maxMotorTorque =
        ends.torque(options.maxTorque, state_->options.unitsPerMeter, state_->toMeters(point));
    joint.collideConnected = options.collide;
    return state_->addJoint(joint, options.breakForce);
}

JointId RigidPhysics::addSlider(Node node, Node base, Vec2 axis, const SliderOptions& options) {
    const Ends ends(*state_, node, base, "addSlider");
    if (!ends) return {};
    const float meter = state_->options.unitsPerMeter;
    b2PrismaticJointDef joint;
    joint.Initialize(ends.a, ends.b, ends.b->GetPosition(), axisOf(axis));
    if (options.lower < options.upper) {
        joint.enableLimit = true;
        joint.lowerTranslation = sane(options.lower) / meter;
        joint.upperTranslation = sane(options.upper) / meter;
    }
    joint.enableMotor = options.motorSpeed.has_value();
    joint.motorSpeed = sane(options.motorSpeed.value_or(0)) / meter;
    joint.maxMotorForce = ends.force(options.maxForce, meter);
    joint.collideConnected = options.collide;
    return state_->addJoint(joint, options.breakForce);
}

JointId RigidPhysics::addDistance(Node node, Node base, Vec2 point, Vec2 basePoint,
                                  const DistanceOptions& options) {
    const Ends ends(*state_, node, base, "addDistance");
    if (!ends) return {};
    b2DistanceJointDef joint;
    joint.Initialize(ends.a, ends.b, state_->toMeters(basePoint), state_->toMeters(point));
    if (options.length > 0)
        joint.length = joint.minLength = joint.maxLength =
            sane(options.length) / state_->options.unitsPerMeter;
    if (options.rope) {
        joint.minLength = 0;
    } else if (options.spring.frequency > 0) {
        joint.minLength = 0;
        joint.maxLength = b2_maxFloat;
        ends.spring(joint, options.spring);
    }
    joint.collideConnected = options.collide;
    return state_->addJoint(joint, options.breakForce);
}

JointId RigidPhysics::addWheel(Node node, Node base, const WheelOptions& options) {
    const Ends ends(*state_, node, base, "addWheel");
    if (!ends) return {};
    b2WheelJointDef joint;
    joint.Initialize(ends.a, ends.b, ends.b->GetPosition(), axisOf(options.axis));
    // The spring carries the car, not the wheel.
    Ends carried = ends;
    if (ends.a->GetMass() > ends.b->GetMass()) carried.b = state_->ground;
    carried.spring(joint, options.spring);
    joint.enableLimit = !(joint.stiffness > 0);
    joint.enableMotor = options.motorSpeed.has_value();
    joint.motorSpeed = sane(options.motorSpeed.value_or(Angle()).radians());
    // More than a wheel can grip would only turn the car over.
    joint.maxMotorTorque =
        ends.torque(options.maxTorque, state_->options.unitsPerMeter, ends.b->GetPosition()) /
        (options.maxTorque > 0 ? 1 : 50);
    return state_->addJoint(joint, options.breakForce);
}

JointId RigidPhysics::addWeld(Node node, Node base, const WeldOptions& options) {
    const Ends ends(*state_, node, base, "addWeld");
    if (!ends) return {};
    b2WeldJointDef joint;
    joint.Initialize(ends.a, ends.b, ends.b->GetPosition());
    ends.spring(joint, options.spring, true);
    return state_->addJoint(joint, options.breakForce);
}

JointId RigidPhysics::addMouse(Node node, Vec2 point, const MouseOptions& options) {
    const Ends ends(*state_, node, {}, "addMouse");
    if (!ends || ends.b->GetType() != b2_dynamicBody) return {};
    b2MouseJointDef joint;
    joint.bodyA = ends.a;
    joint.bodyB = ends.b;
    joint.target = state_->toMeters(point);
    joint.maxForce = ends.force(options.maxForce, state_->options.unitsPerMeter);
    ends.spring(joint, options.spring.frequency > 0 ? options.spring : Spring{30, 1});
    return state_->addJoint(joint, 0);
}

void RigidPhysics::remove(JointId joint) {
    if (b2Joint* found = state_->findJoint(joint)) state_->removeJoint(found);
}

bool RigidPhysics::contains(JointId joint) const {
    return state_->findJoint(joint) != nullptr;
}

void RigidPhysics::setTarget(JointId mouse, Vec2 target) {
    b2Joint* found = state_->findJoint(mouse);
    if (auto* joint = as<b2MouseJoint>(found, e_mouseJoint))
        return joint->SetTarget(state_->toMeters(target));
    if (found != nullptr) state_->warn("setTarget is for a joint that addMouse made");
}

void RigidPhysics::setMotor(JointId joint, Angle speed) {
    b2Joint* found = state_->findJoint(joint);
    if (found != nullptr && !runMotor(as<b2RevoluteJoint>(found, e_revoluteJoint), speed.radians()) &&
        !runMotor(as<b2WheelJoint>(found, e_wheelJoint), speed.radians()))
        state_->warn("setMotor with an Angle is for a hinge or a wheel");
}

void RigidPhysics::setMotor(JointId slider, float speed) {
    b2Joint* found = state_->findJoint(slider);
    if (found != nullptr &&
        !runMotor(as<b2PrismaticJoint>(found, e_prismaticJoint), speed / state_->options.unitsPerMeter))
        state_->warn(
            "setMotor with a number is for a slider; give a hinge or a wheel an Angle, such as 90_deg");
}

void RigidPhysics::stopMotor(JointId joint) {
    b2Joint* found = state_->findJoint(joint);
    runMotor(as<b2RevoluteJoint>(found, e_revoluteJoint), {});
    runMotor(as<b2WheelJoint>(found, e_wheelJoint), {});
    runMotor(as<b2PrismaticJoint>(found, e_prismaticJoint), {});
}

Angle RigidPhysics::angle(JointId joint) const {
    b2Joint* found = state_->findJoint(joint);
    if (const auto* hinge = as<b2RevoluteJoint>(found, e_revoluteJoint))
        return radians(hinge->GetJointAngle());
    if (const auto* wheel = as<b2WheelJoint>(found, e_wheelJoint)) return radians(wheel->GetJointAngle());
    return {};
}

float RigidPhysics::travel(JointId joint) const {
    b2Joint* found = state_->findJoint(joint);
    float meters = 0;
    if (const auto* slider = as<b2PrismaticJoint>(found, e_prismaticJoint))
        meters = slider->GetJointTranslation();
    if (const auto* wheel = as<b2WheelJoint>(found, e_wheelJoint)) meters = wheel->GetJointTranslation();
    if (const auto* rod = as<b2DistanceJoint>(found, e_distanceJoint)) meters = rod->GetCurrentLength();
    return meters * state_->options.unitsPerMeter;
}

float RigidPhysics::force(JointId joint) const {
    const b2Joint* found = state_->findJoint(joint);
    return found != nullptr && state_->joints[joint.index].solved
               ? found->GetReactionForce(ticksPerSecond).Length() * state_->options.unitsPerMeter
               : 0;
}

} // namespace skiff
