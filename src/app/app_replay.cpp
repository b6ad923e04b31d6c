// How the loop plays recordings and obeys the debug overlay.

#include "app/app.hpp"

#include <skiff/core/strings.hpp>

namespace skiff::detail {
namespace {

constexpr double seekSeconds = 0.03;

} // namespace

void App::open(const Event& file) {
    overlay_.open = true;
    const Result<> started =
        file.code == 0 ? replay(file.data, file.text) : Error{concat(file.text, ": ", file.data)};
    if (!started) tell(started.error().message);
}

void App::obey(DebugOverlay::Command command) {
    using Command = DebugOverlay::Command;
    switch (command) {
    case Command::None: break;
    case Command::Pause:
        overlay_.paused = !overlay_.paused;
        heldUp_ = true;
        break;
    case Command::Slow: overlay_.slow = !overlay_.slow; break;
    case Command::Step:
        overlay_.paused = heldUp_ = true;
        if (!held()) tick();
        break;
    case Command::Save: saveRecording(); break;
    case Command::Seek:
        if (!replay_) break;
        seekTarget_ = static_cast<int>(overlay_.seekShare() * static_cast<float>(replay_->ticks));
        if (*seekTarget_ < game().journal.tick()) endRun();
        break;
    case Command::Close:
        overlay_.open = !overlay_.open;
        heldUp_ = !replay_ && (heldUp_ || overlay_.paused);
        overlay_.paused = overlay_.slow = false;
        if (overlay_.open || options_.finishWithReplay) break;
        overlay_.message.clear();
        if (replay_ && !resuming()) restart();
        break;
    }
}

void App::restart() {
    endRun();
    replay_.reset();
    seekTarget_.reset();
    queue_.assign(surroundings_.begin(), surroundings_.end());
}

void App::tell(std::string message) {
    printError(message);
    overlay_.message = std::move(message);
}

Result<> App::replay(std::string_view bytes, std::string_view fileName) {
    Result<std::unique_ptr<Recording>> parsed = parseRecording(bytes, fileName);
    if (!parsed) return parsed.error();
    const Recording& recording = **parsed;
    const RecordingHeader& header = recording.header;
    if (header.gameId != context_.config.id) {
        return Error{concat(fileName, ": this is a recording of \"", header.gameId, "\", not of \"",
                            context_.config.id, '"')};
    }
    overlay_.message.clear();
    const auto warn = [&](std::string_view what) { tell(concat(fileName, ": warning: ", what)); };
    if (recording.fromFormat1) warn("it is in format 1, which plays but can't be checked");
    if (recording.last.kind == RecordingEntry::Full)
        warn(concat("the run outgrew its recording at tick ", recording.ticks, ", and went on unrecorded"));
    if (header.gameVersion != context_.config.version) {
        warn(concat("recorded with version ", header.gameVersion, ", but this is version ",
                    context_.config.version, ", so it may play differently"));
    }
    endRun();
    replay_ = std::move(*parsed);
    if (hasDevTools) resumedRun_ = nullptr;
    startRun();
    seekTarget_.reset();
    overlay_.paused = false;
    return {};
}

void App::addTool(std::unique_ptr<DevTool> tool) {
    std::unique_ptr<DevTool>* last = &context_.tools;
    while (*last) last = &(*last)->next;
    *last = std::move(tool);
}

void App::abandonRun() {
    // What scenes do as they end is then a replay's doing.
    const Recording nothing;
    if (game_) journal_->replay(nothing);
    restart();
    journal_.reset();
}

void App::resume(std::unique_ptr<Recording> recording, ResumedRun& resumedRun) {
    abandonRun();
    replay_ = std::move(recording);
    resumedRun_ = &resumedRun;
    startRun();
}

void App::takeOver(std::vector<Event> controls) {
    if (!replay_) return;
    Services& services = game().services;
    journal_->takeOver();
    heldUp_ = true;
    replay_.reset();
    seekTarget_.reset();
    services.sounds.setMuted(false);
    // The controls, surroundings and saves that the game knows are the recording's.
    queue_ = std::move(controls);
    for (const Event& event : surroundings_) {
        if (event.type != Event::Location) queue_.push_back(event);
    }
    services.systemState.quitting = false;
    services.systemState.query = surroundings_[surroundingsIndex(Event::Location)].text;
    services.systemState.address = surroundings_[surroundingsIndex(Event::Location)].data;
    for (std::string& item : services.staleSaves())
        queue_.push_back({.type = Event::StorageChanged, .text = std::move(item)});
}

void App::reportOnReplay(bool agreed, bool nodesAgreed) {
    const std::optional<Journal::Difference> inNodes = journal_->nodesDifference();
    if (inNodes && nodesAgreed && !journal_->difference()) {
        overlay_.message = concat("The replay differs from the recording in the nodes alone, first at tick ",
                                  inNodes->tick, ", as it would after a change of art");
        game_->services.warnings.add(overlay_.message);
    }
    if (options_.finishWithReplay) return;
    if (agreed && journal_->difference()) tell(difference()->message);
    if (!replayOver()) return;
    context_.host.request(platform::Request::Announce, summary(), {});
    if (journal_->difference()) return;
    const char* verdict = replay_->fromFormat1 ? "has ended"
                          : inNodes            ? "matches but for the nodes"
                                               : "matches";
    overlay_.message = concat("The replay ", verdict, ": ", summary());
}

void App::seek() {
    GameInstance& run = game();
    run.services.sounds.setMuted(true);
    const double deadline = context_.host.steadyTime() + seekSeconds;
    while (run.journal.tick() < *seekTarget_ && context_.host.steadyTime() < deadline && tick()) {
    }
    if (run.journal.tick() < *seekTarget_ && !replayOver()) return;
    run.services.sounds.setMuted(false);
    seekTarget_.reset();
}

std::string App::summary() {
    return concat("ticks=", game().journal.tick(), " hash=", toHex(game().simulationHash()));
}

std::optional<Error> App::difference() const {
    const auto first = game_ ? journal_->difference() : std::nullopt;
    if (!first) return std::nullopt;
    return Error{concat("The replay differs from the recording, first at tick ", first->tick, ", in ",
                        namesOfParts(first->parts))};
}

} // namespace skiff::detail
