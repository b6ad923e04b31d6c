#pragma once

#include "app/app.hpp"
#include "devtools/carried_run.hpp"
#include "devtools/changed_assets.hpp"
#include "devtools/held_controls.hpp"
#include "devtools/reload_banners.hpp"
#include "replay/resumed_run.hpp"

namespace skiff::detail {

/// The game's side of `skiff serve`: it carries a run from one build to the next by replaying it. Each host
/// has its own way to hear from the server. See docs/edit-loop.md.
class Reloader : public DevTool {
public:
    /// Holds the game until `begin`.
    explicit Reloader(App& app);

    /// Goes on from what `state` gave in the last build, or with none starts a run. If that state has
    /// `crashed` this build already, it starts a run too, and keeps the state until the maker plays.
    void begin(std::string_view state, bool crashed);
    /// What the next build needs. It calls none of the game's code, so it is safe after a crash.
    std::string state() const { return snapshot().write(); }
    /// Gives the state, and stops the game for good.
    std::string leave();
    /// Whether a crash now would be the replay's.
    bool replaying() const { return mode_ == Mode::Replaying || mode_ == Mode::Looping; }

    /// `paths` has one on each line, relative to the built assets.
    void assetsChanged(std::string_view paths);
    ReloadBanners banners;

    bool take(const Event& event) override;
    bool beginFrame() override;
    void draw(const Brush& points, Vec2 screen) override;
    void ticked(std::span<const Event> events) override;
    void runEnded() override { replayedControls_ = {}; }

protected:
    /// Called whenever `replaying` changes.
    virtual void replayingChanged() {}
    /// Repeats what a banner says, for a screen reader or a terminal.
    virtual void announce(const std::string& news);
    App& app() const { return app_; }

private:
    enum class Mode : std::uint8_t { Waiting, Live, Replaying, Looping, Left };

    CarriedRun snapshot() const;
    void setMode(Mode mode);
    void startAfresh(std::string message);
    /// Starts on `run`, from its first tick.
    void replay(CarriedRun run);
    void fastForward();
    void handBack();
    void markLoop();
    double now() const { return app_.context().host.steadyTime(); }

    App& app_;
    Mode mode_ = Mode::Waiting;
    double modeSince_ = 0;
    /// The run that is being replayed, or that live play went on from.
    CarriedRun run_;
    /// What the next build is to go on from, where that is not the present run.
    std::optional<CarriedRun> setAside_;
    int targetTick_ = 0;
    ResumedRun resumedRun_;
    ChangedAssets assets_;
    HeldControls replayedControls_;
    HeldControls liveControls_;
};

/// Adds this host's reloader, if the program was started by the development server.
void addReloader(App& app);

} // namespace skiff::detail
