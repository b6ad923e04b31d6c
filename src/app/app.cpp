#include "app/app.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>

namespace skiff::detail {
namespace {

/// After a stall, the game catches up on no more than this many ticks.
constexpr double mostCatchUp = 15;
constexpr double mostTicksAhead = 3;
constexpr double slowMotion = 0.2;

/// A number stands for itself, and other text for its hash.
std::uint64_t seedFrom(std::string_view text, double time) {
    if (text.empty()) return Hasher().add(time).value();
    const std::optional<std::int64_t> number = parseInteger(text);
    return number ? static_cast<std::uint64_t>(*number) : Hasher().add(text).value();
}

bool isRecordingFile(const Event& event) {
    return event.type == Event::File && (event.text.ends_with(".skiffrun") || looksLikeRecording(event.data));
}

} // namespace

Result<> check(const Config& config) {
    const bool plain =
        config.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string::npos;
    if (config.id.empty() || config.id.starts_with('.') || !plain) {
        return Error{concat(
            "Config::id is \"", config.id,
            "\", but must be lower-case letters, digits, \"-\", \"_\" and \".\", such as \"my-game\"")};
    }
    if (!(config.size.x >= 1 && config.size.y >= 1)) return Error{"Config::size must be at least 1x1"};
    return {};
}

platform::HostOptions hostOptionsOf(const Config& config) {
    return {.id = config.id,
            .title = config.title,
            .size = toCell(config.size),
            .background = config.background,
            .mount = config.mount};
}

App::App(platform::Host& host, const Config& config, SceneFactory firstScene, const Options& options)
    : context_(host, config, std::move(firstScene)), options_(options),
      render_{Batcher(host.graphics().drawsPaths()), context_.text, config.pixelArt, &context_.device} {
    queue_.reserve(32);
    host.attach(*this);
}

void App::startRun() {
    const std::string asked =
        System::parameterIn(surroundings_[surroundingsIndex(Event::Location)].text, "seed");
    const RecordingHeader header{context_.config.id, context_.config.version,
                                 replaying()
                                     ? replay_->header.seed
                                     : options_.seed.value_or(seedFrom(asked, context_.host.unixTime()))};
    journal_ = std::make_unique<Journal>(header, options_.recordingLimit);
    if (replaying()) journal_->replay(*replay_, resumedRun_);
    game_ = std::make_unique<GameInstance>(context_, header, *journal_);
}

void App::endRun() {
    inGame_ = true;
    game_.reset();
    inGame_ = false;
    deferred_.clear();
    context_.forEachTool([](DevTool& tool) { tool.runEnded(); });
}

GameInstance& App::game() {
    if (!game_) startRun();
    return *game_;
}

void App::post(Event event) {
    if (inGame_) return deferred_.push_back(std::move(event));
    if (!isPlausible(event)) return;
    rigged_ = rigged_ || event.type == Event::Rigged;
    if (event.type >= Event::Resize && event.type <= Event::Location) {
        surroundings_[surroundingsIndex(event.type)] = event;
    }
    bool taken = false;
    context_.forEachTool([&](DevTool& tool) { taken = taken || tool.take(event); });
    if (taken) return;
    if (hasDebugTools && context_.config.debugOverlay) {
        if (const auto command = overlay_.read(event)) return obey(*command);
        if (isRecordingFile(event)) return open(event);
    } else if (event.type == Event::KeyDown && event.code == static_cast<int>(Key::F8)) {
        if (event.a.x == 0) saveRecording();
        return;
    } else if (isRecordingFile(event)) {
        return tellPlayer("Recordings play under `skiff serve`, or in a game built with DEBUG_TOOLS.");
    }
    // The clock stops while the game is hidden.
    if (event.type == Event::Focus) lastFrame_.reset();
    if (replaying()) return;
    // Of a run of moves by one pointer within a tick, only the last matters.
    const bool moved =
        event.type == Event::PointerMove && !queue_.empty() && queue_.back().type == event.type;
    if (moved && queue_.back().id == event.id) queue_.pop_back();
    queue_.push_back(std::move(event));
}

void App::postDeferred() {
    for (Event& event : std::exchange(deferred_, {})) {
        // The command line named this file, and would lead live play straight back into the replay.
        if (isRecordingFile(event)) surroundings_[surroundingsIndex(Event::Location)].text.clear();
        post(std::move(event));
    }
}

void App::tellPlayer(std::string message) {
    context_.host.request(platform::Request::Announce, message, {});
    notice_.show(std::move(message), context_.host.steadyTime());
}

std::string App::recording() const {
    if (journal_) return journal_->file();
    return Journal({context_.config.id, context_.config.version}, maxRecordingBytes).file();
}

std::string App::sealedRecording() {
    const StateHash state = game().director.hash(StateHash::everything);
    return journal_->file(&state);
}

std::string App::describeRecording() const {
    const RecordingWords english;
    return detail::describeRecording(journal_ ? journal_->contents() : 0, journal_ && journal_->full(),
                                     game_ ? game_->services.systemState.recordingWords : english);
}

void App::saveRecording() {
    const std::string file = sealedRecording();
    tellPlayer(describeRecording());
    context_.host.request(platform::Request::SaveFile, context_.config.id + ".skiffrun", file);
}

bool App::tick() {
    GameInstance& run = game();
    if (replayOver() || finished()) return false;
    const bool agreed = !journal_->difference();
    const bool nodesAgreed = !journal_->nodesDifference();
    const bool fitted = !journal_->full();
    if (!replaying() && (std::exchange(heldUp_, false) || (hasDebugTools && overlay_.slow) || rigged_))
        queue_.push_back({.type = Event::Rigged});
    inGame_ = true;
    const bool ran = run.tick(queue_);
    run.services.enter(FramePhase::None);
    inGame_ = false;
    if (std::exchange(run.services.systemState.wantsRecording, false)) saveRecording();
    if (ran && replaying() && !resuming()) reportOnReplay(agreed, nodesAgreed);
    if (fitted && journal_->full()) {
        printError(RecordingWords().incomplete);
        tellPlayer(run.services.systemState.recordingWords.incomplete);
    }
    postDeferred();
    return ran;
}

bool App::beginFrame() {
    bool draws = false;
    context_.forEachTool([&draws](DevTool& tool) { draws = tool.beginFrame() || draws; });
    if (held()) lastFrame_.reset();
    return draws;
}

bool App::frame(double seconds) {
    const bool drawsHeld = beginFrame();
    if (held()) return drawsHeld && draw(1);
    const double started = overlayOpen() ? context_.host.steadyTime() : 0;
    // The first frame runs a tick at once, so that there is something to show.
    const double elapsed = lastFrame_ ? std::max(seconds - *lastFrame_, 0.0) * ticksPerSecond : 1;
    lastFrame_ = seconds;
    bool moving = !overlay_.paused && !seeking();
    if (seeking()) seek();
    if (moving)
        accumulator_ = std::min(accumulator_ + elapsed * (overlay_.slow ? slowMotion : 1), mostCatchUp);
    for (; moving && accumulator_ >= 1 - 1e-6; accumulator_ -= 1) moving = tick();
    if (!moving) accumulator_ = 0;

    render_.textMayWait = true;
    const bool drew = draw(moving ? static_cast<float>(std::clamp(accumulator_, 0.0, 1.0)) : 1);
    render_.textMayWait = false;
    if (overlayOpen() && moving)
        overlay_.addFrameTime(static_cast<float>(context_.host.steadyTime() - started) * 1000);
    return drew;
}

void App::step() {
    beginFrame();
    if (held()) return;
    tick();
    stale_ = true;
    draw(1);
}

void App::tickInGesture() {
    if (!game_ || replaying() || held() || overlay_.paused || accumulator_ < 1 - mostTicksAhead || inGame_)
        return;
    Services& services = game_->services;
    const bool keys = services.promptKeys || Input(services.controls).command();
    const bool gesture = std::ranges::any_of(queue_, [keys](const Event& event) {
        return event.type == Event::PointerUp || event.type == Event::Access ||
               (keys && event.type == Event::KeyDown);
    });
    if (gesture && tick()) accumulator_ -= 1;
}

void App::invalidate(bool texturesLost) {
    stale_ = true;
    ++context_.device.imageRevision;
    if (!texturesLost) return;
    context_.text.clear();
    if (context_.device.resources) context_.device.resources->restore();
}

bool App::draw(float progress) {
    const Event& display = surroundings_[surroundingsIndex(Event::Resize)];
    if (!(display.a.x >= 1 && display.b.x >= 1 && display.b.y >= 1)) return false;
    GameInstance& run = game();
    RenderDevice& device = context_.device;
    run.services.enter(FramePhase::Drawing);
    if (device.resources) device.resources->flush();
    context_.text.beginFrame();
    render_.batcher.begin(toCell(display.b), context_.config.background);
    if (!seeking() && !held()) run.draw(render_, toVec2(toCell(display.b)), progress);
    run.services.enter(FramePhase::None);
    const float ratio = display.b.x / display.a.x;
    const Brush points{&render_, {{ratio, 0}, {0, ratio}}};
    if (notice_.showing()) notice_.draw(points, display.a, context_.host.steadyTime());
    if (overlayOpen()) {
        overlay_.draw(points, {run.journal.tick(), replay_ ? std::optional(replay_->ticks) : std::nullopt,
                               drawCalls_, run.director.nodeCount()});
    }
    context_.forEachTool([&](DevTool& tool) { tool.draw(points, display.a); });
    run.services.enter(FramePhase::Drawing);
    const platform::DrawList picture = render_.batcher.finish();
    drawCalls_ = static_cast<int>(picture.batches.size());
    quads_ = static_cast<int>(picture.corners.size() / 4);
    const bool changed = stale_ || device.changed || render_.batcher.changed();
    stale_ = device.changed = false;
    run.services.enter(FramePhase::Graphics);
    if (changed) context_.host.graphics().draw(picture);
    run.services.enter(FramePhase::None);
    return changed;
}

bool App::finished() const {
    if (!game_) return hasDevTools && options_.ticks == 0;
    if (options_.ticks && game_->journal.tick() >= *options_.ticks) return true;
    if (replaying()) return options_.finishWithReplay && !overlayOpen() && replayOver();
    return game_->services.systemState.quitting;
}

} // namespace skiff::detail
