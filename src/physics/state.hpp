#pragma once

#include "physics/broad_phase.hpp"
#include "physics/tiles.hpp"

#include <skiff/physics/world.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace skiff::detail::physics {

inline constexpr int noBody = -1;
inline constexpr float notStopped = 2;

struct Body {
    /// All but `box`, which the broad phase holds.
    BodyOptions options;
    /// Odd while the slot is in use.
    std::uint32_t generation = 0;
    /// The part of a unit that it was due to move and has not, so that slow speeds add up truly.
    Vec2 remainder;
    Vec2i target;
    int rise = 0;
    BodyId ground;
    Touching touching;
    bool onSlope = false;
    bool hasTarget = false;
    bool obeyedTarget = false;
    bool dropping = false;
    /// It was put somewhere, and may be inside a solid.
    bool placed = false;
    /// It was added or teleported since the last step.
    bool jumped = false;
    bool isTiles = false;
    /// The fraction of the last step at which `stopAt` ended its way, and the same for the step before.
    float stoppedAt = notStopped;
    float stoppedBefore = notStopped;

    // The rest has meaning only within a step.
    bool stepped = false;
    bool carried = false;
    /// It was put where it starts.
    bool fresh = false;
    /// It has a way of its own to go, unlike a crate.
    bool walking = false;
    /// `touching` as the last step left it.
    Touching touched;
    /// A bit for each `Way` in which it is part of a jam, and gives way no more.
    std::uint8_t jammed = 0;
    /// How many bodies have tried to push it, and the last of them.
    std::uint8_t pushers = 0;
    int lastPusher = noBody;
    /// What its crowd adds to its move.
    Vec2i nudge;
    Vec2i start;
    /// How far it went in this phase of the step, and how much of that it was pushed.
    Vec2i moved;
    Vec2i pushed;
    int lastContact = -1;
    std::uint32_t reachStamp = 0;
    int reach = 0;

    bool alive() const { return (generation & 1U) != 0; }
    bool dynamic() const { return options.type == BodyType::Dynamic; }
    bool meets(const Body& other) const {
        return (options.layers & other.options.mask) != 0 && (other.options.layers & options.mask) != 0;
    }
    bool collides(const Body& other) const { return meets(other) && !other.options.sensor; }
    Among obstacles() const { return options.crowd ? Among::Solids : Among::All; }
};

struct TileBody {
    int index = noBody;
    std::shared_ptr<Tiles> tiles;
};

/// Memory that a step reuses, and that a copy of the world has no need of.
struct Workspace {
    struct Contents {
        virtual ~Contents() = default;
    };

    Workspace() = default;
    Workspace(const Workspace& /*other*/) {}
    Workspace& operator=(const Workspace& /*other*/) { return *this; }

    std::unique_ptr<Contents> contents;
};

/// All of a World.
struct State {
    static State& of(World& world) { return *world.state_; }

    WorldOptions options;
    Box bounds;
    std::vector<Body> bodies;
    BroadPhase boxes;
    std::vector<TileBody> tileBodies;
    std::vector<int> freeSlots;

    std::vector<Contact> contacts;
    /// For each contact, the one before it with the same `body`, or -1.
    std::vector<int> earlierContacts;
    std::vector<Overlap> overlaps;
    /// The same by their bodies' indices, for the next step to know which ones begin.
    std::vector<Overlap> oldOverlaps;
    std::vector<int> scratch;
    Workspace crowd;

    int size() const { return static_cast<int>(bodies.size()); }
    Body& operator[](int index) { return bodies[static_cast<std::size_t>(index)]; }
    const Body& operator[](int index) const { return bodies[static_cast<std::size_t>(index)]; }

    /// The slot of a body, or `noBody` if it is gone.
    int find(BodyId id) const {
        const bool found = id && id.index < bodies.size() && bodies[id.index].generation == id.generation;
        return found && bodies[id.index].alive() ? static_cast<int>(id.index) : noBody;
    }
    BodyId idOf(int index) const {
        return index == noBody ? BodyId{}
                               : BodyId{static_cast<std::uint32_t>(index), (*this)[index].generation};
    }
    Solid solidOf(int index) const {
        const Body& body = (*this)[index];
        return {boxes[index], body.rise, body.options.oneWay && !body.dynamic()};
    }

    /// Calls `visit(index, solid, cell)` for each body and piece of a tile whose box overlaps `area`, if
    /// `wanted(index)`.
    template <class Wanted, class Visit>
    void forEachSolid(const Box& area, const Wanted& wanted, const Visit& visit,
                      Among among = Among::All) const {
        // By reference, so that neither is ever copied to the heap.
        search(area, std::cref(wanted), std::cref(visit), among);
    }
    void search(const Box& area, const Function<bool(int)>& wanted,
                const Function<void(int, const Solid&, Vec2i)>& visit, Among among) const;

    /// As `forEachSolid`, for what one body collides with.
    template <class Visit>
    void forEachObstacle(int index, const Box& area, const Visit& visit) const {
        const Body& body = (*this)[index];
        forEachSolid(
            area, [&](int other) { return other != index && body.collides((*this)[other]); }, visit,
            body.obstacles());
    }
};

/// Advances by one tick.
void step(State& state);
/// Whether a body could be at `box`.
bool fits(const State& state, int index, const Box& box);
/// Moves a body out of whatever it is inside; false if there is no room for it nearby.
bool eject(State& state, int index);

} // namespace skiff::detail::physics
