// Runs that grow long, crash, or open a recording of their own accord.

#include "platform/native/files.hpp"
#include "replay/driven_app.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/app/run.hpp>

#include <algorithm>

namespace skiff {
namespace {

using detail::Event;

/// Notes the size of each file and each paste.
Hooks noting(std::string& seen) {
    return {.create = [&seen](Scene& scene) {
        seen.clear();
        scene.system().fileOpened.on(
            scene, [&seen](const Result<File>& file) { seen += concat(file->bytes.size(), ' '); });
        scene.system().pasted.on(scene, [&seen](const std::string& text) { seen += text; });
    }};
}

TEST(ALongRun, KeepsItsEndPast32MiB) {
    std::string seen;
    DrivenApp game(noting(seen));
    game.play();
    for (const char filling : {'a', 'b'})
        game.play({{.type = Event::File, .data = std::string(17 << 20, filling)}});
    game.play({{.type = Event::Paste, .text = "the end"}});
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_EQ(seen, "17825792 17825792 the end");
}

TEST(ALongRun, ThatOutgrowsTheLimitTellsThePlayerThenAndTheMakerLater) {
    std::string seen;
    DrivenApp game(makeScene<HookScene>(noting(seen)), {.recordingLimit = 1000});
    game.play();
    game.play({{.type = Event::Paste, .text = "kept"}});
    EXPECT_EQ(game.announced(), "");
    game.play({{.type = Event::File, .data = std::string(1000, 'a')}});
    EXPECT_EQ(game.announced(), RecordingWords().incomplete);
    EXPECT_TRUE(game.app.describeRecording().ends_with(RecordingWords().incomplete));

    testing::internal::CaptureStderr();
    EXPECT_EQ(game.replayItself(), "");
    EXPECT_NE(testing::internal::GetCapturedStderr().find("outgrew its recording at tick 2"),
              std::string::npos);
    EXPECT_EQ(seen, "kept");
}

TEST(ARecordingThatTheGameItselfOpens, PlaysOnceTheTickHasEnded) {
    const ScratchFolder folder;
    std::string log;
    const auto watch = [&](Scene& scene) {
        scene.system().watchFile(folder / "bug.skiffrun");
        log += "asked ";
    };
    const Hooks hooks{.create = watch, .log = [&log](const std::string& what) { log += what + ' '; }};
    DrivenApp first(Hooks{});
    for (int tick = 0; tick < 5; ++tick) first.play();
    ASSERT_TRUE(platform::writeFile(folder / "bug.skiffrun", first.app.recording()));

    DrivenApp game(hooks);
    game.play();
    EXPECT_EQ(log, "create asked resize 400x300 shutdown ");
    EXPECT_TRUE(game.app.game().journal.replaying());
}

TEST(ACrashsRecording, OpensWheneverTheCrashComes) {
    std::vector<std::string> recordings;
    const detail::App* app = nullptr;
    DrivenApp game({.log = [&](const std::string&) { recordings.push_back(app->recording()); }});
    app = &game.app;
    recordings.push_back(app->recording());
    game.play();
    // This ends the live run, and so reaches the scene's shutdown.
    ASSERT_TRUE(game.app.replay(app->recording(), "run"));
    std::vector<int> ticks;
    for (const std::string& recording : recordings)
        ticks.push_back((*detail::parseRecording(recording, "run"))->ticks);
    EXPECT_EQ(ticks, (std::vector{0, 1, 1, 1}));
}

TEST(ACrashsRecording, GoesToTheFileThatTheRunWasToBeRecordedIn) {
    // Where a death test runs in a new process, that must find the same file.
    std::string file = testing::TempDir() + "skiff-crash-test.skiffrun";
    std::array<std::string, 5> words{"game", "--headless", "--ticks=99", "--record", file};
    std::array<char*, 5> arguments{};
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const Hooks hooks{.update = [](Scene& scene) {
        if (toTicks(scene.time()) == 30) std::abort();
    }};
    EXPECT_DEATH(run(testConfig(), makeScene<HookScene>(hooks), 5, arguments.data()),
                 "This recording holds: .*--replay .*skiff-crash-test");
    EXPECT_EQ((*detail::parseRecording(*readFile(file), "run"))->ticks, 31);
    std::filesystem::remove(file);
}

} // namespace
} // namespace skiff
