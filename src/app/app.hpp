#pragma once

#include "app/debug_overlay.hpp"
#include "app/game_instance.hpp"
#include "app/notice.hpp"

namespace skiff::detail {

/// The loop: it turns the host's frames into ticks and pictures, and switches between live play and replays.
class App final : public platform::Client {
public:
    struct Options {
        /// By default, the `seed` parameter or else the clock.
        std::optional<std::uint64_t> seed;
        /// In bytes; 0 records nothing.
        std::size_t recordingLimit = maxRecordingBytes;
        /// Finishes after this many ticks.
        std::optional<int> ticks;
        /// Finishes at the end of a replay, unless the debug overlay is open.
        bool finishWithReplay = false;
    };

    App(platform::Host& host, const Config& config, SceneFactory firstScene, const Options& options);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() { endRun(); }

    void post(Event event) override;
    void loaded(platform::LoadResult result) override { context_.fetcher.deliver(std::move(result)); }
    bool frame(double seconds) override;
    bool hasChores() const override { return context_.text.pages().anyWaiting(); }
    void doChores() override { context_.text.paintWaiting(); }
    void step() override;
    void tickInGesture() override;
    void invalidate(bool texturesLost) override;
    std::string recording() const override;
    std::string describeRecording() const override;
    bool readsText() const override { return game_ && game_->director.readsText(); }
    bool finished() const override;
#ifndef __EMSCRIPTEN__
    void idle() override {
        context_.forEachTool([](DevTool& tool) { tool.idle(); });
    }
    void crashing() override {
        context_.forEachTool([](DevTool& tool) { tool.crashing(); });
    }
#endif

    /// Ends the present run, and starts replaying a recording of this game.
    Result<> replay(std::string_view bytes, std::string_view fileName);
    /// Leaves a replay at the tick that it has reached, and goes on from there with live input and saves.
    /// `controls` take the game from the controls that the recording held to those that the player does.
    void takeOver(std::vector<Event> controls = {{.type = Event::Focus, .code = 0},
                                                 {.type = Event::Focus, .code = 1}});
    /// Ends the present run or replay, and starts a new live one.
    void restart();
    /// As `recording`, with the hashes of the last tick too. It calls the game's code, so not for a crash.
    std::string sealedRecording();
    /// Runs one tick. Returns false if it could not: a replay is over or waits for a file, or the game has
    /// finished.
    bool tick();
    /// Builds the picture, and draws it if it differs from the last. Returns whether it did.
    bool draw(float progress);

    /// The run, which starts on first use.
    GameInstance& game();
    /// "ticks=N hash=HEX", with the hash of the simulation.
    std::string summary();
    /// In a replay: where it first went differently in more than the nodes, if it has.
    std::optional<Error> difference() const;
    int drawCalls() const { return drawCalls_; }
    int quads() const { return quads_; }

    /// \name For a DevTool
    /// @{
    void addTool(std::unique_ptr<DevTool> tool);
    AppContext& context() { return context_; }
    DebugOverlay& overlay() { return overlay_; }
    /// The recording that is being replayed, if any.
    const Recording* replayed() const { return replay_.get(); }
    /// Ends the present run, with no effect on the saves or the host, since another will take its place.
    void abandonRun();
    /// Replays a run in order to go on with it. `resumedRun` must last until `takeOver`.
    void resume(std::unique_ptr<Recording> recording, ResumedRun& resumedRun);
    bool resuming() const { return hasDevTools && replay_ && resumedRun_ != nullptr; }
    /// While held, the game is not drawn, and only `tick` moves it.
    void setHeld(bool held) { held_ = held; }
    bool held() const { return hasDevTools && held_; }
    /// Has `finished` be true.
    void finish() { options_.ticks = 0; }
    /// @}

private:
    static std::size_t surroundingsIndex(Event::Type type) {
        return static_cast<std::size_t>(type - Event::Resize);
    }
    bool replaying() const { return hasDebugTools && replay_; }
    bool overlayOpen() const { return hasDebugTools && overlay_.open; }
    bool seeking() const { return hasDebugTools && seekTarget_; }
    bool replayOver() const { return replaying() && game_ && game_->journal.tick() >= replay_->ticks; }
    void startRun();
    void endRun();
    /// Returns whether to draw even if the game is held.
    bool beginFrame();
    /// Handles what the host posted while the game's code was running.
    void postDeferred();
    void open(const Event& file);
    void reportOnReplay(bool agreed, bool nodesAgreed);
    void obey(DebugOverlay::Command command);
    void seek();
    void saveRecording();
    void tell(std::string message);
    void tellPlayer(std::string message);

    AppContext context_;
    Options options_;
    RenderContext render_;
    DebugOverlay overlay_;
    Notice notice_;
    /// The latest events that describe the surroundings, for a live run that starts after a replay.
    std::array<Event, 4> surroundings_;
    std::vector<Event> queue_;
    /// True while the game's code runs. A host may post from inside a request, and such events must wait:
    /// one of them could end the run.
    bool inGame_ = false;
    std::vector<Event> deferred_;
    std::unique_ptr<Recording> replay_;
    ResumedRun* resumedRun_ = nullptr;
    /// It outlasts its run, so that a crash while that ends still leaves a recording.
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<GameInstance> game_;

    std::optional<double> lastFrame_;
    /// Ticks that are due but have not run; below zero after `tickInGesture`.
    double accumulator_ = 0;
    /// The overlay or a replay has come between the last live tick and the next.
    bool heldUp_ = false;
    bool rigged_ = false;
    bool held_ = false;
    bool stale_ = true;
    std::optional<int> seekTarget_;
    int drawCalls_ = 0;
    int quads_ = 0;
};

/// Why a configuration cannot be run, if it cannot.
Result<> check(const Config& config);
platform::HostOptions hostOptionsOf(const Config& config);

} // namespace skiff::detail
