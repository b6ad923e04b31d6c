#pragma once

#include <skiff/assets/assets.hpp>
#include <skiff/assets/loader.hpp>
#include <skiff/core/function.hpp>
#include <skiff/core/hasher.hpp>
#include <skiff/core/type_key.hpp>
#include <skiff/input/input.hpp>
#include <skiff/nodes/camera.hpp>
#include <skiff/nodes/factory.hpp>
#include <skiff/nodes/scaling.hpp>
#include <skiff/nodes/script.hpp>
#include <skiff/nodes/tween.hpp>

#include <memory>
#include <span>

namespace skiff {

class Audio;
class Saves;
class Stage;
class System;

namespace detail {
struct StageState;
} // namespace detail

/// Something that attaches to a scene on first `use` and ends with it, as physics and widgets do. A derived
/// class is constructed from a `Stage&`.
class Extension {
public:
    virtual ~Extension() = default;

    /// Called each tick before the scene's `update`, and before pointer events are delivered.
    virtual void beforeUpdate() {}
    /// Called each tick after the scene's `update`, tweens, timers and scripts.
    virtual void afterUpdate() {}
    /// Called after the scene's `resize`, also while the scene is paused under an overlay.
    virtual void afterResize() {}
    /// Adds state that replays should check.
    virtual void hash(Hasher& /*hasher*/) const {}

protected:
    /// Set it to be updated with the HUD, which runs on while the world is slowed or stopped.
    bool runsWithHud = false;

private:
    friend struct detail::StageState;
};

/// All that a scene can reach: its nodes, camera, time and input, and the game's assets, sound and saves.
/// Pass a `Stage&` to the parts of a scene. None of it may be used in a scene's destructor.
class Stage {
public:
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    /// Makes nodes in the world.
    Factory add;

    /// \name Layers, back to front
    /// @{
    /// Fixed to the screen, behind the world.
    Group backdrop() const;
    /// Seen through the camera.
    Group world() const;
    /// Fixed to the screen, in front of the world.
    Group hud() const;
    /// @}
    /// The first view of the world.
    Camera& camera() const;
    /// Adds a view in front of the others and behind the HUD, as for a split screen or a minimap. It starts
    /// out looking where the first does.
    Camera addView(const ViewOptions& options) const;
    /// The frontmost view that takes a pointer at this place of the screen; a handle to no view if there is
    /// none.
    Camera viewAt(Vec2 screen) const;
    /// As `Node::addEffect`, on all that this scene draws: its views and its HUD.
    Effect addEffect(const EffectKind& effect) const;

    /// The size of the screen in game units.
    Vec2 size() const;
    /// The part of the screen that is in the window and clear of notches.
    Rect safeArea() const;
    /// Device pixels for one screen unit.
    float pixelsPerUnit() const;
    /// Replaces the scaling from `Config`, for this scene.
    void setScaling(Scaling scaling);

    /// Starts a tween of a node, or of several that share its settings.
    Tween tween(Node node) const;
    Tween tween(std::span<const Node> nodes) const;
    /// Calls `action` once after `time`, or again and again, unless `owner` (a node, or `*this`) is gone.
    /// A period shorter than a tick gives several calls in a tick; it counts as at least 0.1 ms, and 0 as a
    /// tick.
    Task after(Owner owner, Duration time, Function<void()> action) const;
    Task every(Owner owner, Duration period, Function<void()> action) const;
    /// Plays the script that `script` returns, up to its first `co_await` now. `script` and what it captured
    /// are kept until the script ends, at the latest with `owner`.
    Task run(Owner owner, Function<Script()> script) const;
    /// The time that this scene's world has run.
    Duration time() const;

    /// \name Slowing and stopping
    /// The world is `update`, physics, the views' following, and all that nodes outside the HUD or the scene
    /// itself own. The HUD, widgets, sound, a camera's shake and what is `realTime` run on.
    /// @{

    /// Freezes the world for a moment, from the next tick on. Presses wait for the next `update`.
    void hitStop(Duration time);
    /// Slows the world to `speed`, from 0 to 1, for `time` on the HUD's clock.
    void slowMotion(float speed, Duration time);
    /// The same until it is set again. At 0, as for a dialogue, presses do not wait for `update`.
    void setWorldSpeed(float speed);
    /// What those three come to now.
    float worldSpeed() const;
    /// Runs the whole scene, HUD and all, at a multiple of the usual rate, from 0 to 16. At 0 there is no
    /// `update`, but pointer events still arrive, and an `after` or `wait` that follows this call in the same
    /// handler counts real time.
    void setTimeScale(float scale);
    /// @}

    Input& input() const;
    /// \name Pointer events that no node took
    /// @{
    Subscription onTap(Function<void()> handler) const;
    Subscription onTap(Function<void(const PointerEvent&)> handler) const;
    Subscription onPointer(Function<void(const PointerEvent&)> handler) const;
    Subscription onGesture(Function<void(const Gesture&)> handler) const;
    void off(Subscription subscription) const;
    /// @}
    /// True unless an overlay is in front of this scene.
    bool inFront() const;

    /// The game's generator, seeded by `--seed` or `?seed=`.
    Random& random() const;
    /// A second generator for what is only for show, so that effects never change the course of a game.
    Random& effectsRandom() const;

    Assets& assets() const;
    /// For loading while the scene runs; files needed from the start belong in `preload`.
    Loader& loader() const;
    /// For files that last only as long as this scene, in `preload` or later. One that the next scene asks
    /// for too is kept, and one that any plain loader has asked for stays for good.
    Loader sceneLoader() const;
    Audio& audio() const;
    Saves& saves() const;
    System& system() const;

    /// This scene's extension of type `T`, attached on first use.
    template <class T>
    T& use() {
        const auto make = [](Stage& stage) -> Extension* { return new T(stage); };
        return static_cast<T&>(extension(&detail::typeKey<T>, make));
    }

    /// The game's one `T`, default-constructed on first use and kept across scenes. Use it instead of a
    /// global.
    template <class T>
    T& shared() const {
        const auto make = []() -> void* { return new T(); };
        const auto drop = [](void* object) { delete static_cast<T*>(object); };
        return *static_cast<T*>(sharedObject(&detail::typeKey<T>, make, drop));
    }

    /// A scene owns timers, scripts and subscriptions, which end with it.
    operator Owner() const;

protected:
    Stage();
    ~Stage() = default;

private:
    friend struct detail::StageState;
    Extension& extension(const void* key, Extension* (*make)(Stage&));
    void* sharedObject(const void* key, void* (*make)(), void (*drop)(void*)) const;

    detail::StageState* state_ = nullptr;
};

} // namespace skiff
