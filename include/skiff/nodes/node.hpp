#pragma once

#include <skiff/core/color.hpp>
#include <skiff/core/function.hpp>
#include <skiff/core/geometry.hpp>
#include <skiff/core/math.hpp>
#include <skiff/core/signal.hpp>
#include <skiff/core/time.hpp>
#include <skiff/input/gesture.hpp>
#include <skiff/render/style.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace skiff {

class Effect;
class EffectKind;
class Group;
struct DragOptions;
struct PointerEvent;

/// Which side of a mask is shown.
enum class MaskMode : std::uint8_t { Inside, Outside };

namespace detail {
class NodeStore;

/// Each class of handle has one, as `kind`, whose address tells its nodes from all others.
struct NodeKind {
    /// What its nodes start with.
    Vec2 origin{0.5F, 0.5F};
};

/// What is interpolated between ticks, besides the position.
struct Pose {
    Vec2 scale{1, 1};
    float rotation = 0;
    float alpha = 1;
};

/// Whether a node's pose has ever been set. Drawing reads it only then.
enum class Posed : std::uint8_t { No, Yes };

/// The part of the node store that moving and turning a node touch, here so that they can be inlined.
struct NodeTable : Generations {
    std::vector<Vec2> positions;
    std::vector<Pose> poses;
    std::vector<Posed> posed;
    bool posesChanged = false;

    Pose& editPose(std::uint32_t index) {
        posed[index] = Posed::Yes;
        posesChanged = true;
        return poses[index];
    }
};
} // namespace detail

/// Anything in a scene. A node is a small handle: copy it, and capture it by value. Once the node is
/// destroyed, setters do nothing, getters give defaults and `alive()` is false.
///
/// Position, scale and rotation are relative to the parent, in game units. They and alpha are drawn smoothly
/// between ticks, unless the change is too large to be motion.
class Node : public Owner {
public:
    /// A handle to no node.
    Node() = default;

    /// Removes the node and its children, and ends their tweens, timers, scripts and handlers.
    void destroy() const;

    Vec2 position() const { return alive() ? table().positions[index_] : Vec2{}; }
    void setPosition(Vec2 position) const {
        if (alive()) table().positions[index_] = position;
    }
    void move(Vec2 offset) const {
        if (alive()) table().positions[index_] += offset;
    }
    /// Sets the position, and draws this tick's changes at once instead of gliding to them.
    void teleport(Vec2 position) const;

    Vec2 scale() const { return alive() ? table().poses[index_].scale : Vec2{1, 1}; }
    void setScale(Vec2 scale) const {
        if (alive()) table().editPose(index_).scale = scale;
    }
    void setScale(float scale) const { setScale({scale, scale}); }
    Angle rotation() const { return radians(alive() ? table().poses[index_].rotation : 0); }
    void setRotation(Angle rotation) const {
        if (alive()) table().editPose(index_).rotation = rotation.radians();
    }

    /// The size before scaling. Text is as large as it needs to be, and a group has no size until given one.
    Vec2 size() const;
    /// Stretches a sprite or shape, or lays out a nine-slice or repeating sprite anew. A group or drawing
    /// with a size takes pointer events in that area.
    void setSize(Vec2 size) const;
    /// The point that sits at the position and that the node turns about, from {0, 0} (top-left) to {1, 1}.
    /// It starts at the middle, or at the frame's pivot; for groups and drawings, at the top-left.
    Vec2 origin() const;
    void setOrigin(Vec2 origin) const;

    /// From 0 to 1. Children are faded by their parent's too.
    float alpha() const;
    void setAlpha(float alpha) const;
    /// Multiplies the colours of the node and its children.
    Color tint() const;
    void setTint(Color tint) const;
    /// Children that are `Blend::Normal` take their parent's.
    void setBlend(Blend blend) const;
    /// A hidden node and its children are not drawn and take no pointer events.
    bool visible() const;
    void setVisible(bool visible) const;
    /// Among siblings, greater depths are in front. Equal depths keep the order they were added in.
    float depth() const;
    void setDepth(float depth) const;

    /// Turns the node and its children to a colour, which fades over `time`. Its alpha is the flash's
    /// strength. It costs no draw call. While `System::reducedMotion` is true, it is faint and slow.
    void flash(Color color = colors::white, Duration time = 100ms) const;
    /// Adds one of the effects of `<skiff/nodes/effects.hpp>`, on top of any that it has.
    Effect addEffect(const EffectKind& effect) const;
    /// Shows and hits the node only where `mask` is, or only where it is not. The mask is any node of the
    /// scene, where that lies; this hides it. A mask that is gone masks nothing, so `setMask({})` ends it.
    void setMask(Node mask, MaskMode mode = MaskMode::Inside) const;

    /// A name of your choice, which `Group::find` looks for.
    std::string_view tag() const;
    void setTag(std::string_view tag) const;
    /// A number of your choice, such as an index into your own data.
    int value() const;
    void setValue(int value) const;

    Group parent() const;
    /// The upright box around the node and its visible children, in the parent's coordinates.
    Rect bounds() const;
    /// Converts from the node's own coordinates, whose zero is its origin, to screen units.
    Vec2 toScreen(Vec2 local) const;
    Vec2 fromScreen(Vec2 screen) const;

    /// This node as a `Sprite`, `Text`, `Shape`, `Emitter` or `Group`; a handle to no node if it is not one.
    template <class Kind>
    Kind as() const {
        Kind handle;
        if (is(Kind::kind)) static_cast<Node&>(handle) = *this;
        return handle;
    }

    /// \name Pointer events
    /// An event goes to the frontmost node under the pointer that listens, or whose group does, and then to
    /// each of its groups. After a press, that pointer's events keep going there until it is released.
    /// @{

    /// Calls `handler` after a left click or touch that ends where it began.
    Subscription onTap(Function<void()> handler) const;
    /// The same, with the event; on a group, its `target` is the member that was tapped.
    Subscription onTap(Function<void(const PointerEvent&)> handler) const;
    Subscription onPointer(Function<void(const PointerEvent&)> handler) const;
    Subscription onGesture(Function<void(const Gesture&)> handler) const;
    /// Lets the mouse or a finger carry it, until `off`. A press that does not move is still a tap.
    Subscription makeDraggable() const;
    Subscription makeDraggable(DragOptions options) const;
    /// Removes a handler of this node.
    void off(Subscription subscription) const;
    /// @}

private:
    friend class detail::NodeStore;
    Node(detail::NodeTable* table, std::uint32_t index) : Owner(table, index) {}

    detail::NodeTable& table() const { return *static_cast<detail::NodeTable*>(slots_); }
    bool is(const detail::NodeKind& kind) const;
};

/// How a node is dragged, and where it may be dropped.
struct DragOptions {
    /// For a group: each of its members is dragged, and not the whole.
    bool members = false;
    /// Its position stays in this area of its parent.
    std::optional<Rect> within{};
    /// Where it may be dropped: a node, or the members of a group. Elsewhere it glides back. With none, it
    /// stays wherever it is let go.
    Node dropOn{};
    Function<void(Node dragged)> onStart{};
    /// The pointer has come over a target, or with no node has left them all, as it does at the end.
    Function<void(Node dragged, Node target)> onOver{};
    /// It was let go over a target, or anywhere if there is no `dropOn`. False has it glide back.
    Function<bool(Node dragged, Node target)> onDrop{};
};

/// Something that the mouse or a finger did on a node.
struct PointerEvent {
    enum Phase : std::uint8_t {
        Down,
        /// With a button held, or the mouse hovering.
        Move,
        Up,
        /// The press ended without a release: the system took it, or an overlay opened.
        Cancel,
        /// Follows the `Up` of a left click or touch that stayed within 10 points of where it began.
        Tap,
        /// The mouse came over the node, or left it.
        Enter,
        Leave,
        Wheel,
    };

    Phase phase = Down;
    /// The node under the pointer when it was pressed, or now if it is not pressed.
    Node target;
    /// In screen units.
    Vec2 screen;
    /// In the coordinates of the node whose handler this is; for a scene's handler, in the world's.
    Vec2 position;
    /// For `Wheel`: how far it turned, in screen units.
    Vec2 wheel;
    /// 0 for the mouse; a finger keeps its number until it lifts.
    int pointer = 0;
    /// For `Down`, `Up` and `Tap`.
    MouseButton button = MouseButton::Left;
    Device device = Device::Mouse;
    /// The `Camera::id` of the view that it was pressed in, or is over if it is not pressed. While its
    /// handlers run, `Node::fromScreen` and `toScreen` go through that view.
    int view = 0;
};

} // namespace skiff
