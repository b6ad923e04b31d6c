#pragma once

#include <skiff/nodes/pair_handler.hpp>
#include <skiff/nodes/stage.hpp>
#include <skiff/physics/tile_grid.hpp>
#include <skiff/rigid/joints.hpp>
#include <skiff/rigid/rigid_body.hpp>

#include <memory>
#include <string_view>

namespace skiff {

class TileMapView;
struct TileKind;

namespace detail::rigid {
struct State;
} // namespace detail::rigid

/// Something that a rigid body touches.
struct RigidContact {
    Node other;
    Vec2 point;
    /// Of length 1, pointing out of `other`.
    Vec2 normal;
    /// How hard they pressed on each other in the last step; 0 if either is a sensor.
    float force = 0;
};

/// Where a ray first met a rigid body.
struct RigidHit {
    Node node;
    Vec2 point;
    /// Of length 1, pointing out of the surface.
    Vec2 normal;
    /// How far along the ray, from 0 to 1.
    float fraction = 0;
};

/// Gives a scene's nodes bodies that turn, tumble and are jointed: `use<RigidPhysics>().add(crate)`. The game
/// must link `Skiff::Rigid`. It steps once a tick, after the scene's `update` and tweens, with equal results
/// on every host. Unlike a `World` it cannot be copied, and so it cannot be rolled back.
///
/// A node follows its body, which ends with it. Moving or turning the node teleports a dynamic body; a static
/// or moving body goes after it and pushes what is in its way, unless the node was teleported. Points,
/// directions and velocities are in the world's coordinates.
///
/// Given a living node that has no body, a setter warns. A getter gives the default.
class RigidPhysics final : public Extension {
public:
    explicit RigidPhysics(Stage& stage);
    RigidPhysics(const RigidPhysics&) = delete;
    RigidPhysics& operator=(const RigidPhysics&) = delete;
    ~RigidPhysics() override;

    RigidWorldOptions options() const;
    void setOptions(const RigidWorldOptions& options);

    /// \name Bodies
    /// @{

    /// Gives a node a body, in place of any that it had.
    void add(Node node, RigidOptions options = {});
    /// Makes a tile layer of a view solid, as `solidTiles` does, with chains along its outlines. They follow
    /// the view's `setTile`. The layer's group gets the body, which is static.
    void addTiles(const TileMapView& view, std::string_view layer,
                  const Function<bool(const TileKind&)>& isSolid = {});
    /// The same for any tiles, which lie in the node's own coordinates.
    void addTiles(Node node, TileGrid tiles);
    /// The same for the shapes of an object layer, but for points, text and tiles.
    void addObjects(const TileMapView& view, std::string_view layer);
    /// Removes a node's body and its joints, and leaves the node.
    void remove(Node node);
    bool contains(Node node) const;

    /// A body's options, with its shapes and its present velocity and spin.
    RigidOptions options(Node node) const;
    /// Changes anything about a body, and keeps its joints. With no `shapes`, it keeps those too.
    void setOptions(Node node, RigidOptions options);
    void setType(Node node, BodyType type);

    Vec2 velocity(Node node) const;
    void setVelocity(Node node, Vec2 velocity);
    Angle spin(Node node) const;
    void setSpin(Node node, Angle spin);
    /// 0 unless it is dynamic.
    float mass(Node node) const;
    /// A kick, which adds `impulse / mass` to the velocity. At a point off the centre of mass, it also spins
    /// it.
    void applyImpulse(Node node, Vec2 impulse);
    void applyImpulse(Node node, Vec2 impulse, Vec2 point);
    /// These push for the next step only.
    void applyForce(Node node, Vec2 force);
    void applyForce(Node node, Vec2 force, Vec2 point);
    void applyTorque(Node node, float torque);
    /// Whether a body has come to rest, with all that it leans on; and whether all bodies have.
    bool asleep(Node node) const;
    bool allAsleep() const;
    /// @}

    /// \name Joints
    /// Each joins `node` to `base` as they lie now, and ends with either. For the fixed world, `base` is
    /// `{}`.
    /// @{

    /// Pins them together at a point, about which they turn.
    JointId addHinge(Node node, Node base, Vec2 point, const HingeOptions& options = {});
    /// Lets `node` only slide along an axis of `base`.
    JointId addSlider(Node node, Node base, Vec2 axis, const SliderOptions& options = {});
    /// A rod, rope or spring between a point of each.
    JointId addDistance(Node node, Node base, Vec2 point, Vec2 basePoint,
                        const DistanceOptions& options = {});
    /// Lets `node` turn about its position, on a suspension.
    JointId addWheel(Node node, Node base, const WheelOptions& options = {});
    /// Glues them together at `node`'s position.
    JointId addWeld(Node node, Node base, const WeldOptions& options = {});
    /// Takes hold of a dynamic body at a point, and pulls that toward `setTarget`'s.
    JointId addMouse(Node node, Vec2 point, const MouseOptions& options = {});
    void remove(JointId joint);
    bool contains(JointId joint) const;

    void setTarget(JointId mouse, Vec2 target);
    /// Runs the motor of a hinge or wheel, or of a slider. At a speed of zero it is a brake.
    void setMotor(JointId joint, Angle speed);
    void setMotor(JointId slider, float speed);
    /// Lets it run free.
    void stopMotor(JointId joint);
    /// How far a hinge or wheel has turned.
    Angle angle(JointId joint) const;
    /// How far a slider or suspension has gone, or the length of a distance joint.
    float travel(JointId joint) const;
    /// What it bore in the last step.
    float force(JointId joint) const;
    /// @}

    /// \name Contacts
    /// Handlers run after the step, so they may add and destroy anything. `first` and `second` are as in
    /// `Physics::onCollide`.
    /// @{

    /// Calls `handler` when two bodies begin to touch, or one enters a sensor. If they touch already and hit
    /// each other in another place, it is called again, with `Impact::began` false.
    Subscription onTouch(Node first, Node second, PairHandler handler);
    /// Calls `handler` when they touch no more, unless that is because one was removed.
    Subscription onSeparate(Node first, Node second, PairHandler handler);
    void off(Subscription subscription);
    /// All that a body touches, once for each pair of shapes.
    std::vector<RigidContact> contacts(Node node) const;
    /// @}

    /// \name Queries
    /// They find bodies that are on a layer in `mask`. Chains and tiles are only their outlines.
    /// @{

    /// The first body that the line meets, but for sensors and what it starts inside.
    std::optional<RigidHit> raycast(Vec2 from, Vec2 to, Layers mask = allLayers) const;
    /// The bodies that share area with a shape in the world, each once.
    std::vector<Node> query(const RigidShape& area, Layers mask = allLayers) const;
    /// A body that covers a point, a dynamic one if there is any; a handle to no node if there is none.
    Node nodeAt(Vec2 point, Layers mask = allLayers) const;
    /// @}

    /// Draws every body's shapes, the joints and the contacts over the world.
    void setDebugOverlay(bool shown);

    /// Adds where every body is and how it moves. Replays check this.
    void hash(Hasher& hasher) const override;

private:
    void afterUpdate() override;

    std::unique_ptr<detail::rigid::State> state_;
};

} // namespace skiff
