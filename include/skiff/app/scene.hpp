#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/stage.hpp>

#include <memory>
#include <span>

namespace skiff {

class Scene;

namespace detail {
class Director;
} // namespace detail

/// Makes a scene each time it is started or restarted.
using SceneFactory = Function<std::unique_ptr<Scene>()>;

/// A factory that constructs a `T` from copies of `arguments`.
template <class T, class... Arguments>
SceneFactory makeScene(Arguments... arguments) {
    return [... arguments = std::move(arguments)] { return std::unique_ptr<Scene>(new T(arguments...)); };
}

/// A change of scene that has been asked for. It happens at the end of the tick.
class SceneChange {
public:
    /// Fades to `color` first and back afterwards, in `time` altogether. Input stops while it fades out.
    void fade(Duration time = 300ms, Color color = colors::black) const;

    /// \name Transitions
    /// The new scene runs at once, and the old one's last picture gives way to it over `time`. While
    /// `System::reducedMotion` is true, each is a cross-fade.
    /// @{
    void crossFade(Duration time = 400ms) const;
    /// An edge sweeps across the screen in the direction `toward`.
    void wipe(Duration time = 400ms, Vec2 toward = {1, 0}) const;
    /// A circle opens from `center`, which is from {0, 0} (top-left) to {1, 1}.
    void iris(Duration time = 500ms, Vec2 center = {0.5F, 0.5F}) const;
    /// The new scene pushes the old one out, `toward` one of the four sides.
    void slide(Duration time = 400ms, Vec2 toward = {-1, 0}) const;
    /// @}

private:
    friend class Scene;
    explicit SceneChange(detail::Director& director) : director_(&director) {}

    detail::Director* director_;
};

/// One screen of a game. Derive from it, take its starting data in the constructor, and override what you
/// need.
class Scene : public Stage {
public:
    Scene();
    virtual ~Scene() = default;

    /// Replaces this scene, and any under or over it, with a `T` constructed from `arguments`.
    template <class T, class... Arguments>
    SceneChange start(Arguments... arguments) {
        return start(makeScene<T>(std::move(arguments)...));
    }
    SceneChange start(SceneFactory scene);
    /// Replaces this scene with a new one made from the same arguments, and closes any over it.
    SceneChange restart();

    /// Opens a `T` in front of this scene, which stays in view but is paused until the overlay closes.
    template <class T, class... Arguments>
    void overlay(Arguments... arguments) {
        overlay(makeScene<T>(std::move(arguments)...));
    }
    void overlay(SceneFactory scene);
    /// In an overlay: `false` lets the scene below run on, and get the input that no node here takes.
    void setModal(bool modal);
    /// Closes this overlay, and any over it, at the end of the tick.
    void close();

protected:
    /// Asks for the files that `create` needs.
    virtual void preload(Loader& /*load*/) {}
    /// Called each tick while they load, with the share that has arrived. Nodes added here work as usual.
    virtual void loading(float /*progress*/) {}
    /// Called when some could not be loaded. By default it shows which and why, and offers
    /// `loader().retry()`.
    virtual void loadFailed(std::span<const Error> errors);
    /// Builds the scene.
    virtual void create() {}
    /// Lays the scene out: called after `create`, and whenever `size`, `safeArea` or `pixelsPerUnit` changes.
    virtual void resize() {}
    /// Called 60 times a second.
    virtual void update() {}
    /// Draws over the world and under the HUD, in world units. It must not change the game's state.
    virtual void draw(const Painter& /*painter*/) const {}
    /// Called when the overlay over this scene has closed.
    virtual void resume() {}
    /// Called before a scene that was created ends, while its nodes are still alive.
    virtual void shutdown() {}
    /// Adds the state of the game's rules, such as the score, so that a replay fails at the tick where it
    /// differs. Leave out what is only for show. Called at the end of every tick.
    virtual void hash(Hasher& /*hasher*/) const {}

private:
    friend class detail::Director;
    detail::Director* director_ = nullptr;
};

} // namespace skiff
