// Keeps nodes and their bodies together.
#include "rigid/state.hpp"

#include "stage/stage_state.hpp"

#include <skiff/core/strings.hpp>

#include <cmath>

namespace skiff::detail::rigid {
namespace {

std::string describe(Node node) {
    return node.tag().empty() ? "a node" : concat("the node \"", node.tag(), '"');
}

/// How a group turns what is in it: by `angle`, and the other way round if `sense` is -1.
struct GroupTurn {
    explicit GroupTurn(const GroupPlace& place) {
        if (place.plain) return;
        angle = angleOf(place.toWorld.across).radians();
        sense = b2Cross(toB2(place.toWorld.across), toB2(place.toWorld.down)) < 0 ? -1 : 1;
        scale = {length(place.toWorld.across), length(place.toWorld.down) * sense};
    }

    float worldOf(float rotation) const { return sane(angle + sense * rotation, -1e8F, 1e8F); }
    float localOf(float world) const { return (world - angle) * sense; }

    float angle = 0;
    float sense = 1;
    Vec2 scale{1, 1};
};

/// Box2D wakes nothing when a body is put elsewhere.
void wakeWithNeighbours(b2Body& body) {
    body.SetAwake(true);
    for (b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next)
        edge->other->SetAwake(true);
    for (b2JointEdge* edge = body.GetJointList(); edge != nullptr; edge = edge->next)
        edge->other->SetAwake(true);
}

void setMotion(const Record& record, b2Vec2 velocity, float spin) {
    record.forEachBody([&](b2Body& body) {
        // Only a kinematic body pushes and carries.
        body.SetType(b2_kinematicBody);
        body.SetLinearVelocity(velocity);
        body.SetAngularVelocity(spin);
    });
}

} // namespace

State::State(Stage& stage) : stage(stage) {
    const b2BodyDef fixed;
    ground = world.CreateBody(&fixed);
    world.SetGravity(toMeters(options.gravity));
    world.SetContactFilter(this);
    world.SetContactListener(this);
    world.SetDestructionListener(this);
}

void State::warn(std::string message) const {
    StageState::of(stage).services.warnings.add(std::move(message));
}

Record* State::find(Node node) {
    if (!node.alive() || slotOf(node) >= slotOfNode.size()) return nullptr;
    Record& record = records[slotOfNode[slotOf(node)]];
    return record.node == node ? &record : nullptr;
}

Record* State::need(Node node, std::string_view call) {
    Record* record = find(node);
    if (record != nullptr) {
        GroupPlaces places;
        takeMove(*record, places);
    } else if (node.alive()) {
        warn(concat(call, " was given ", describe(node),
                    ", which has no rigid body; call RigidPhysics::add for it first"));
    }
    return record;
}

Record& State::create(Node node) {
    if (Record* old = find(node)) destroy(*old);
    if (freeSlots.empty()) {
        freeSlots.push_back(static_cast<std::uint32_t>(records.size()));
        records.emplace_back();
    }
    const NodeRef found = NodeStore::find(node);
    const GroupPlace place = GroupPlaces().around(found);
    Record& record = records[freeSlots.back()];
    record.node = node;
    record.nodeAt = place.worldOf(node.position());
    record.nodeAngle = GroupTurn(place).worldOf(found.pose().rotation);
    takeTeleport(found);

    b2BodyDef body;
    body.position = toMeters(record.nodeAt);
    body.angle = record.nodeAngle;
    body.userData.slot = freeSlots.back();
    freeSlots.pop_back();
    record.body = world.CreateBody(&body);
    if (found.index >= slotOfNode.size()) slotOfNode.resize(found.index + 1);
    slotOfNode[found.index] = body.userData.slot;
    return record;
}

void State::destroy(Record& record) {
    record.node = {};
    freeSlots.push_back(slotOfBody(record.body));
    record.forEachBody([this](b2Body& body) { world.DestroyBody(&body); });
    record = {};
}

Transform State::toBody(const Record& record) const {
    const Vec2 scale = record.scale / options.unitsPerMeter;
    return {{scale.x, 0}, {0, scale.y}, {}};
}

void State::shape(Record& record) {
    const GroupPlace place = GroupPlaces().around(NodeStore::find(record.node));
    record.scale = GroupTurn(place).scale * (record.tiles ? record.node.scale() : Vec2{1, 1});
    if (record.tiles) {
        record.tiles->bodies.forEachCell([&](Vec2i block) { record.tiles->stale.push_back(block); });
        tilesChanged = true;
        return;
    }
    b2Body& body = *record.body;
    const b2Vec2 velocity = body.GetLinearVelocity();
    while (body.GetFixtureList() != nullptr) body.DestroyFixture(body.GetFixtureList());
    for (const RigidShape& part : record.options.shapes) {
        const bool made =
            forEachPiece(part, toBody(record), skinInset, [&](const b2Shape& piece, float weight) {
                b2FixtureDef fixture = fixtureFor(record.options);
                const float density = std::exchange(fixture.density, 0.0F) * weight;
                fixture.shape = &piece;
                // With a density, each would have the body's mass added up anew.
                body.CreateFixture(&fixture)->SetDensity(density);
            });
        // A group may be growing from nothing.
        if (!made && place.plain) {
            warn(concat("A rigid shape of ", describe(record.node),
                        " was left out: it has no size, is not finite, or has over 2,000 corners"));
        }
        if (part.kind >= RigidShape::Kind::Chain && record.options.type == BodyType::Dynamic)
            warn(concat("A chain has no mass and meets no other, so make ", describe(record.node),
                        " static or moving, or give it a polygon"));
    }
    body.ResetMassData();
    body.SetLinearVelocity(velocity);
}

void State::takeMove(Record& record, GroupPlaces& places) {
    const NodeRef node = NodeStore::find(record.node);
    const GroupPlace& place = places.around(node);
    if (place.flat) return;
    const GroupTurn turn(place);
    const Vec2 change = turn.scale * (record.tiles ? node.pose().scale : Vec2{1, 1}) - record.scale;
    // A group that only turns has a scale that wavers in its last bits.
    if (dot(change, change) > 1e-8F * dot(record.scale, record.scale)) shape(record);

    const Vec2 at = place.worldOf(node.store->positions[node.index]);
    const float angle = turn.worldOf(node.pose().rotation);
    if (at == record.nodeAt && angle == record.nodeAngle && !record.driven) return;
    record.nodeAt = at;
    record.nodeAngle = angle;
    const b2Vec2 way = toMeters(at) - record.body->GetPosition();
    const float swing = std::remainder(angle - record.body->GetAngle(), 2 * b2_pi);
    const bool jumps = takeTeleport(node) || record.fresh || way.Length() > b2_maxTranslation ||
                       std::fabs(swing) > b2_maxRotation;
    if (!jumps && record.options.type != BodyType::Dynamic) {
        record.driven = true;
        return setMotion(record, ticksPerSecond * way, ticksPerSecond * swing);
    }
    if (std::exchange(record.driven, false)) setMotion(record, {0, 0}, 0);
    record.forEachBody([&](b2Body& body) {
        wakeWithNeighbours(body);
        body.SetTransform(toMeters(at), angle);
    });
}

void State::moveNodes() {
    GroupPlaces places;
    for (Record& record : records) {
        record.fresh = false;
        if (record.body == nullptr) continue;
        if (std::exchange(record.driven, false)) {
            setMotion(record, {0, 0}, 0);
            continue;
        }
        const b2Body& body = *record.body;
        if (record.options.type == BodyType::Static) continue;
        const NodeRef node = NodeStore::find(record.node);
        const GroupPlace& place = places.around(node);
        if (place.flat) continue;
        const GroupTurn turn(place);
        const Vec2 position = node.store->positions[node.index] = place.localOf(toUnits(body.GetPosition()));
        const float rotation = turn.localOf(body.GetAngle());
        if (rotation != node.pose().rotation) node.editPose().rotation = rotation;
        record.nodeAt = place.worldOf(position);
        record.nodeAngle = turn.worldOf(rotation);
    }
}

void State::step() {
    GroupPlaces places;
    for (Record& record : records) {
        if (record.node.alive()) {
            takeMove(record, places);
        } else if (record.body != nullptr) {
            destroy(record);
        }
    }
    refreshTiles();
    world.Step(tickSeconds, options.iterations, (options.iterations + 4) / 4);
    moveNodes();
    breakJoints();
    if (listening) tellHandlers();
}

bool State::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    const RigidOptions& one = recordOf(a).options;
    const RigidOptions& two = recordOf(b).options;
    return (one.layers & two.mask) != 0 && (two.layers & one.mask) != 0;
}

} // namespace skiff::detail::rigid
