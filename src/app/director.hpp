#pragma once

#include "stage/stage_state.hpp"

#include <skiff/app/scene.hpp>

#include <optional>

namespace skiff::detail {

/// Shows one scene giving way to the next. Only games that ask for one link any.
class Transition {
public:
    using Drawing = Function<void(const Brush&)>;
    virtual ~Transition() = default;

    /// Called just before the old scenes end.
    virtual void capture(const Drawing& scenes) = 0;
    /// Returns false once it is over.
    virtual bool tick(bool nextSceneReady) = 0;
    virtual void draw(const Brush& canvas, const Drawing& scenes) = 0;
};

/// The stack of scenes: it starts, ticks, draws and ends them.
class Director {
public:
    /// Something that a scene has asked for.
    struct Change {
        enum Kind : std::uint8_t { Start, Restart, Overlay, Close };
        Kind kind;
        /// The scene that asked. If it has ended by then, nothing happens.
        Owner source;
        SceneFactory scene;
        std::unique_ptr<Transition> transition{};
    };

    Director(Services& services, Scaling scaling, SceneFactory firstScene);
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;
    ~Director();

    /// Runs one tick of the game, which begins with these events.
    void tick(std::vector<Event>& events);
    void draw(const Brush& canvas) const;
    /// At least these parts of the state.
    StateHash hash(unsigned parts) const;

    void ask(const Scene& scene, Change::Kind kind, SceneFactory next = {});
    /// Makes the change last asked for wait for a fade.
    void fade(int ticks, Color color);
    /// Gives the change last asked for a transition.
    void setTransition(std::unique_ptr<Transition> transition) {
        if (!changes_.empty()) changes_.back().transition = std::move(transition);
    }
    /// The one that is constructing a scene, if any is.
    static inline thread_local Director* constructing = nullptr; // NOLINT(*-non-const-global-variables)

    Services& services() const { return services_; }
    void setModal(const Scene& scene, bool modal);

    /// Null before the first tick.
    Scene* front() const { return stack_.empty() ? nullptr : stack_.back()->scene.get(); }
    /// Whether the front scene has been created or has failed to load.
    bool settled() const { return !stack_.empty() && stack_.back()->phase != Phase::Loading; }
    int nodeCount() const;
    std::size_t sceneCount() const { return stack_.size(); }
    /// Level 0 is at the back.
    StageState& stageAt(std::size_t level) const { return *stack_[level]->stage; }
    /// Whether a scene that gets input asked for typed text in its latest tick.
    bool readsText() const;

private:
    enum class Phase : std::uint8_t { Loading, Failed, Running };

    struct Entry {
        SceneFactory factory;
        std::unique_ptr<Scene> scene;
        StageState* stage = nullptr;
        std::size_t level = 0;
        std::vector<const Load*> needs;
        Phase phase = Phase::Loading;
        bool modal = true;
        /// False under a modal overlay.
        bool awake = true;
        /// How many steps it takes in this tick of the game.
        int steps = 0;
    };

    void followMouse(const Event& event);
    void deliverPointers(const std::vector<Event>& events);
    void noteTap(const StageState& stage, Vec2 point);
    static void step(Entry& entry, bool first);
    void watchLoading(Entry& entry);
    void layOutIfResized(Entry& entry);

    void carryOut(Change change);
    void push(SceneFactory factory);
    void popTo(std::size_t count);
    /// Works out which scenes are awake and in front.
    void refreshStack();
    void advanceFade();
    void updateCursor();
    void drawScenes(const Brush& canvas) const;

    Services& services_;
    Scaling scaling_;
    std::vector<std::unique_ptr<Entry>> stack_;
    std::vector<std::unique_ptr<StageState>> stages_;
    std::vector<Change> changes_;

    /// The change that waits for the screen to be covered.
    std::optional<Change> faded_;
    Color fadeColor_;
    float fadeStep_ = 1;
    float cover_ = 0;
    float previousCover_ = 0;
    std::unique_ptr<Transition> transition_;
    bool handCursor_ = false;
    /// Of what every press so far has hit.
    Hasher taps_;
    /// In points, while it is over the game.
    std::optional<Vec2> mouse_;
};

} // namespace skiff::detail
