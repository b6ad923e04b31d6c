#include "app/app.hpp"
#include "app/native/command_line.hpp"
#include "app/native/monkey.hpp"
#include "platform/headless/headless_host.hpp"
#include "platform/native/crash_recording.hpp"
#include "platform/native/files.hpp"
#include "platform/native/png.hpp"
#include "platform/os/console.hpp"
#include "platform/os/crash_guard.hpp"
#include "platform/sdl/sdl_host.hpp"

#include <skiff/app/run.hpp>
#include <skiff/core/strings.hpp>

#include <cstdio>

namespace skiff {
namespace {

using detail::App;
using detail::CommandLine;
using detail::Event;

Result<> about(const std::string& path, const Result<>& result) {
    return result ? result : Error{concat(path, ": ", result.error().message)};
}

App::Options appOptionsOf(const CommandLine& line) {
    App::Options options{.seed = line.seed, .ticks = line.ticks, .finishWithReplay = !line.replay.empty()};
    // Nobody can ask a headless run for its recording, and without one its memory stays flat.
    if (line.headless && line.record.empty()) options.recordingLimit = 0;
    if (line.headless && !line.seed) options.seed = 0;
    return options;
}

Result<> begin(App& app, const CommandLine& line) {
    app.post({.type = Event::Location, .text = detail::toQuery(line.parameters)});
    if (line.seed && !line.headless) app.post({.type = Event::Rigged});
    if (!line.replay.empty()) {
        const Result<std::string> bytes = readFile(line.replay, detail::maxRecordingBytes);
        return bytes ? app.replay(*bytes, line.replay) : about(line.replay, bytes.error());
    }
    if (line.record.empty()) return {};
    // Writing now spares the player a long run whose recording then has nowhere to go.
    return about(line.record, platform::writeFile(line.record, app.recording()));
}

Result<> end(App& app, const CommandLine& line) {
    Result<> outcome;
    if (!line.record.empty())
        outcome = about(line.record, platform::writeFile(line.record, app.sealedRecording()));
    if (const std::optional<Error> difference = app.difference()) outcome = *difference;
    if (line.headless && line.replay.empty() && !app.game().services.loader.errors().empty()) {
        outcome = Error{"The game could not load its files"};
    }
    return outcome;
}

void playHeadless(App& app, const CommandLine& line, Vec2 window) {
    // Drawing code is run now and then, so that the monkey tests it too.
    constexpr int ticksBetweenDraws = 20;
    std::optional<platform::CrashGuard> guard;
    if (!line.record.empty())
        guard.emplace([&] { return platform::saveCrashRecording(app, line.record, {}); });
    app.post({.type = Event::Resize, .a = window, .b = window * line.pixelRatio});
    detail::Monkey monkey(line.seed.value_or(0), window);
    do {
        if (!line.monkey) continue;
        // A monkey that finds the way out plays on.
        app.game().services.systemState.quitting = false;
        if (app.game().journal.tick() % ticksBetweenDraws == 1 && line.screenshot.empty()) app.draw(0.5F);
        monkey.act(app);
    } while (app.tick());
}

/// Runs on while the scene in front is loading, as its picture would be blank.
void finishLoading(detail::GameInstance& game) {
    constexpr int mostTicks = 10 * ticksPerSecond;
    std::vector<Event> none;
    for (int left = mostTicks; left > 0 && !game.director.settled() && !game.journal.replaying(); --left)
        game.tick(none);
}

/// Prints the failure, if any, before the summary, which is always the last line.
int report(const Result<>& outcome, const std::string& summary = {}) {
    if (!outcome) detail::printError(outcome.error().message);
    if (!summary.empty()) std::puts(summary.c_str());
    return outcome ? 0 : 1;
}

} // namespace

int run(const Config& given, SceneFactory firstScene, int argc, char** argv) {
    Config config = given;
    if (config.title.empty()) config.title = config.id;
    platform::joinParentConsole();
    if (const Result<> valid = detail::check(config); !valid) return report(valid);
    const CommandLine line = detail::readCommandLine(config, argc, argv);
    if (line.exitStatus) return *line.exitStatus;
    platform::HostOptions options = detail::hostOptionsOf(config);
    options.dataFolder = line.dataFolder;
    options.assetFolder = line.assetFolder;
    options.crashFile = line.record;
    if (line.window != Vec2i{}) options.size = line.window;

    std::unique_ptr<platform::Host> host;
    platform::HeadlessHost* headless = nullptr;
    if (line.headless) {
        auto opened = platform::HeadlessHost::open(options, !line.screenshot.empty());
        if (!opened) return report(opened.error());
        headless = opened->get();
        host = std::move(*opened);
    } else {
        auto opened = platform::openSdlHost(options, line.position);
        if (!opened) return report(opened.error());
        host = std::move(*opened);
    }

    App app(*host, config, std::move(firstScene), appOptionsOf(line));
    if (const Result<> begun = begin(app, line); !begun) return report(begun);
    if (headless != nullptr) {
        playHeadless(app, line, toVec2(options.size));
    } else {
        detail::addDevTools(app);
        host->run();
    }
    Result<> outcome = end(app, line);
    const bool watched = line.headless || !line.record.empty() || !line.replay.empty();
    const std::string summary = watched ? app.summary() : "";
    if (headless != nullptr && !line.screenshot.empty()) {
        finishLoading(app.game());
        app.draw(1);
        if (const Result<> saved = platform::writePng(line.screenshot, headless->screenshot()); !saved)
            outcome = saved;
    }
    return report(outcome, summary);
}

} // namespace skiff
