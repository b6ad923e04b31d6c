#include "devtools/reloader.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// A replay takes this much of each frame, so that the window still answers.
constexpr double replaySecondsPerFrame = 0.1;
/// A shorter replay leaves the last picture on the screen.
constexpr double secondsBeforeProgress = 0.4;

/// Such as "2:05.3".
std::string playTimeOf(int tick) {
    const int tenths = tick / (ticksPerSecond / 10);
    return concat(tenths / 600, ':', fixed(static_cast<double>(tenths % 600) / 10, 1, 2));
}

bool isFreshPress(const Event& event, Key key) {
    return event.type == Event::KeyDown && event.code == static_cast<int>(key) && event.a.x == 0;
}

/// Modifiers don't, since they are how the maker leaves for the editor.
bool showsPlaying(const Event& event) {
    return (event.type == Event::KeyDown && event.code < static_cast<int>(Key::ControlLeft)) ||
           (event.type == Event::PadValue && event.code < padControls && event.a.x > 0.5F) ||
           event.type == Event::PointerDown;
}

} // namespace

Reloader::Reloader(App& app) : app_(app), modeSince_(now()), assets_(app.context()) {
    app.setHeld(true);
}

void Reloader::setMode(Mode mode) {
    const bool wasReplaying = replaying();
    mode_ = mode;
    modeSince_ = now();
    app_.setHeld(mode != Mode::Live && mode != Mode::Looping);
    if (replaying() != wasReplaying) replayingChanged();
}

void Reloader::announce(const std::string& news) {
    app_.context().host.request(platform::Request::Announce, news, {});
}

void Reloader::begin(std::string_view state, bool crashed) {
    std::optional<CarriedRun> run = CarriedRun::read(state);
    if (!run) return state.empty() ? setMode(Mode::Live) : startAfresh("The last run could not be read");
    if (crashed) {
        startAfresh("The replay crashed");
        setAside_ = std::move(run);
        return;
    }
    DebugOverlay& overlay = app_.overlay();
    overlay.open = run->overlayOpen;
    overlay.paused = run->paused;
    overlay.slow = run->slow;
    replay(std::move(*run));
}

void Reloader::startAfresh(std::string message) {
    app_.restart();
    app_.overlay().paused = false;
    run_ = {};
    setMode(Mode::Live);
    message += ", so the game has started afresh";
    announce(message);
    banners.showTrouble(std::move(message), now());
}

CarriedRun Reloader::snapshot() const {
    if (setAside_) return *setAside_;
    CarriedRun run = run_;
    if (mode_ == Mode::Live) {
        run.watchedTo.reset();
        run.recording = app_.recording();
        if (const Recording* watched = app_.replayed())
            run = {.recording = watched->file, .watchedTo = app_.game().journal.tick()};
    }
    const DebugOverlay& overlay = app_.overlay();
    run.overlayOpen = overlay.open;
    run.paused = overlay.paused;
    run.slow = overlay.slow;
    return run;
}

std::string Reloader::leave() {
    if (mode_ != Mode::Left) setAside_ = snapshot();
    setMode(Mode::Left);
    return state();
}

void Reloader::replay(CarriedRun run) {
    Result<std::unique_ptr<Recording>> parsed = parseRecording(run.recording, "The last run");
    // The run that ends here may point into `run_`.
    app_.abandonRun();
    run_ = std::move(run);
    setAside_.reset();
    if (!parsed) return startAfresh(parsed.error().message);
    Recording& recording = **parsed;
    if (recording.header.gameId != app_.context().config.id) return startAfresh("Config::id has changed");
    const int watchedTo = run_.watchedTo.value_or(recording.ticks);
    targetTick_ = std::min(watchedTo, recording.ticks);
    if (run_.loopTo) targetTick_ = std::min(run_.loopFrom.value_or(0), targetTick_);
    setMode(Mode::Replaying);
    if (run_.watchedTo) {
        static_cast<void>(app_.replay(run_.recording, "The recording"));
        app_.overlay().paused = run_.paused;
        return;
    }
    run_.restoreAnswers(recording);
    resumedRun_ = {};
    app_.resume(std::move(*parsed), resumedRun_);
}

void Reloader::fastForward() {
    GameInstance& game = app_.game();
    game.services.sounds.setMuted(true);
    const double deadline = now() + replaySecondsPerFrame;
    // Asking a browser for the time costs as much as a small game's tick.
    for (int count = 1; game.journal.tick() < targetTick_ && app_.tick(); ++count) {
        if (count % 16 == 0 && now() > deadline) break;
    }
    if (game.journal.tick() < targetTick_) return;
    game.services.sounds.setMuted(false);
    if (run_.watchedTo) {
        run_ = {};
        setMode(Mode::Live);
    } else if (run_.loopTo) {
        setMode(Mode::Looping);
    } else {
        handBack();
    }
}

void Reloader::handBack() {
    std::string news = concat("Carrying on from ", playTimeOf(targetTick_));
    if (const auto difference = app_.game().journal.difference())
        news += concat("; the run now differs from ", playTimeOf(difference->tick), " on");
    app_.takeOver(replayedControls_.changesTo(liveControls_));
    setMode(Mode::Live);
    for (const ResumedRun::Request& asked : std::exchange(resumedRun_.standing, {}))
        app_.context().host.request(asked.request, asked.text, asked.data);
    announce(news);
    banners.showNews(std::move(news), now());
}

void Reloader::markLoop() {
    if (run_.loopTo) {
        CarriedRun run = snapshot();
        run.loopFrom = run.loopTo = std::nullopt;
        return replay(std::move(run));
    }
    if (mode_ != Mode::Live || app_.replayed() != nullptr) return;
    setAside_.reset();
    const int tick = app_.game().journal.tick();
    if (!run_.loopFrom || run_.loopFrom == tick) {
        run_.loopFrom = run_.loopFrom ? std::nullopt : std::optional(tick);
        return;
    }
    run_.loopTo = tick;
    replay(snapshot());
}

void Reloader::assetsChanged(std::string_view paths) {
    for (const std::string_view path : split(paths, '\n')) assets_.add(path);
}

bool Reloader::take(const Event& event) {
    if (mode_ == Mode::Left) return true;
    const bool ownsKeys = app_.context().config.debugOverlay && mode_ != Mode::Waiting;
    if (ownsKeys && isFreshPress(event, Key::F5)) {
        app_.restart();
        app_.overlay().paused = false;
        run_ = {};
        setAside_.reset();
        setMode(Mode::Live);
        return true;
    }
    if (ownsKeys && isFreshPress(event, Key::F7)) {
        markLoop();
        return true;
    }
    if (banners.take(event)) return true;
    liveControls_.note(event);
    return app_.held() && event.type == Event::File;
}

bool Reloader::beginFrame() {
    if (mode_ == Mode::Waiting || mode_ == Mode::Left) return false;
    // A recording was dropped on the game.
    if (mode_ != Mode::Replaying && app_.replayed() != nullptr && !app_.resuming()) {
        run_ = {};
        setAside_.reset();
        if (mode_ == Mode::Looping) setMode(Mode::Live);
    }
    const bool loopOver = mode_ == Mode::Looping && app_.game().journal.tick() >= app_.replayed()->ticks;
    if (assets_.poll() == ChangedAssets::Outcome::NeedsReplay || loopOver) replay(snapshot());
    if (mode_ == Mode::Replaying) fastForward();
    return now() - modeSince_ > secondsBeforeProgress;
}

void Reloader::ticked(std::span<const Event> events) {
    Journal& journal = app_.game().journal;
    for (const Event& event : events) {
        replayedControls_.note(event);
        // A recording leaves out keys that the game did not ask about, and the next build may ask.
        if (event.standIn != 0) journal.reveal(event);
        if (showsPlaying(event)) setAside_.reset();
    }
}

void Reloader::draw(const Brush& points, Vec2 screen) {
    std::string status;
    if (mode_ == Mode::Replaying) {
        status =
            concat("Replaying ", playTimeOf(app_.game().journal.tick()), " of ", playTimeOf(targetTick_));
    } else if (run_.loopFrom && run_.loopTo) {
        status =
            concat("Looping ", playTimeOf(*run_.loopFrom), " to ", playTimeOf(*run_.loopTo), ". F7 plays on");
    } else if (run_.loopFrom) {
        status = concat("Marked from ", playTimeOf(*run_.loopFrom), ". F7 loops up to now");
    }
    banners.draw(points, screen, status, now());
}

} // namespace skiff::detail
