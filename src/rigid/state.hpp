#pragma once

#include "rigid/fixtures.hpp"
#include "stage/group_places.hpp"
#include "stage/pair_handlers.hpp"

#include <skiff/rigid/rigid_physics.hpp>

namespace skiff::detail::rigid {

/// A layer of tiles, as one of Box2D's bodies for each square block of cells, so that a change redoes few.
struct TileBlocks {
    static constexpr int side = 16;

    std::shared_ptr<const TileGrid> grid;
    /// Null where there is nothing.
    Grid<b2Body*> bodies;
    std::vector<Vec2i> stale;
};

/// A node's body.
struct Record {
    Node node;
    /// Null in a free slot. For tiles it has no shapes, and the blocks go where it goes.
    b2Body* body = nullptr;
    /// The node's place in the world, when it last agreed with the body's.
    Vec2 nodeAt;
    float nodeAngle = 0;
    /// The scale of its groups, and for tiles of itself too, that its shapes were made for.
    Vec2 scale;
    /// It has not been through a step, so wherever its node is put is where it starts.
    bool fresh = true;
    /// It is going after its node in this step.
    bool driven = false;
    /// It is a layer of a map, for which the view stands in handlers.
    bool terrain = false;
    RigidOptions options;
    std::unique_ptr<TileBlocks> tiles;

    template <class Visit>
    void forEachBody(Visit visit) const {
        visit(*body);
        if (!tiles) return;
        for (b2Body* block : tiles->bodies) {
            if (block != nullptr) visit(*block);
        }
    }
};

struct JointRecord {
    b2Joint* joint = nullptr;
    std::uint32_t generation = 0;
    float breakForce = 0;
    /// Until it has been through a step, Box2D leaves some of what its force is made of unset.
    bool solved = false;
};

/// Two bodies' shapes began to touch, or the last of them ended to.
struct Touch {
    /// By their slots, the lower first.
    std::array<std::uint32_t, 2> slots;
    std::array<Node, 2> nodes;
    std::size_t order;
    bool ends;
    Impact impact;
};

/// All of a `RigidPhysics`.
struct State final : b2ContactFilter, b2ContactListener, b2DestructionListener {
    enum Topic : PairHandlers::Topic { Touching, Separating };

    explicit State(Stage& stage);

    b2Vec2 toMeters(Vec2 units) const {
        return {sane(units.x) / options.unitsPerMeter, sane(units.y) / options.unitsPerMeter};
    }
    Vec2 toUnits(b2Vec2 meters) const { return Vec2{meters.x, meters.y} * options.unitsPerMeter; }
    Record& recordOf(const b2Fixture* fixture) { return records[slotOfBody(fixture->GetBody())]; }
    static std::uint32_t slotOfBody(const b2Body* body) {
        return const_cast<b2Body*>(body)->GetUserData().slot;
    }
    void warn(std::string message) const;

    /// Null if the node has no body.
    Record* find(Node node);
    /// The same for a change: it warns in the name of the `call`, and takes in any move of the node first.
    Record* need(Node node, std::string_view call);
    Record& create(Node node);
    void destroy(Record& record);
    /// Makes a body's shapes anew from its options or tiles.
    void shape(Record& record);
    /// From the coordinates of a record's shapes or tiles to its body's, in metres.
    Transform toBody(const Record& record) const;
    void takeMove(Record& record, GroupPlaces& places);
    void moveNodes();
    void step();

    JointId addJoint(b2JointDef& joint, float breakForce);
    b2Joint* findJoint(JointId id) const;
    void removeJoint(b2Joint* joint);
    void breakJoints();

    /// Where two shapes touch, with the normal pointing from the contact's B to its A.
    Impact impactOf(b2Contact& contact) const;
    void tellHandlers();

    Stage& stage;
    RigidWorldOptions options;
    b2World world{{0, 0}};
    /// What joints to the world hold on to.
    b2Body* ground;
    std::vector<Record> records;
    std::vector<std::uint32_t> freeSlots;
    /// By the slot of the node.
    std::vector<std::uint32_t> slotOfNode;
    std::vector<JointRecord> joints;
    std::vector<std::uint32_t> freeJoints;
    PairHandlers handlers;
    bool listening = false;
    std::vector<Touch> touches;
    Node overlay;
    /// Redoes the blocks of tiles that have changed, and finds the cell at a point. They are set by
    /// `addTiles`, so that other games do not link them.
    void (*layTiles)(State&) = nullptr;
    Vec2i (*cellAt)(const State&, const Record&, Vec2) = nullptr;
    bool tilesChanged = false;
    void refreshTiles() {
        if (std::exchange(tilesChanged, false)) layTiles(*this);
    }

private:
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override;
    void BeginContact(b2Contact* contact) override;
    void EndContact(b2Contact* contact) override;
    void SayGoodbye(b2Joint* joint) override;
    void SayGoodbye(b2Fixture* /*fixture*/) override {}
    void note(b2Contact& contact, bool ends);
};

} // namespace skiff::detail::rigid
