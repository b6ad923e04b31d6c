#include "devtools/reloader.hpp"
#include "replay/driven_app.hpp"
#include "support/pictures.hpp"

#include <skiff/nodes/effects.hpp>
#include <skiff/ui/translations.hpp>

namespace skiff {
namespace {

using detail::Event;

const Save jumpCount{"jumps"};

/// What a maker changes between builds.
struct JumperCode {
    int height = 3;
    /// Z jumps only from the ground, so it is not even asked about in the air.
    int ticksInAir = 10;
    std::function<void(Scene&)> preload;
    std::function<void(Scene&)> update;
};

class Jumper : public Scene {
public:
    explicit Jumper(JumperCode code) : code_(std::move(code)) {}

    int ticks = 0;
    int climbed = 0;
    int pauses = 0;

private:
    void preload(Loader& /*load*/) override {
        if (code_.preload) code_.preload(*this);
    }
    void create() override {
        system().focusLost.on(*this, [this] { ++pauses; });
    }
    void update() override {
        ++ticks;
        if (ticks >= landsAt_ && input().pressed(Key::Z)) {
            climbed += code_.height;
            landsAt_ = ticks + code_.ticksInAir;
            saves().update(jumpCount, [](Json& count) { count = count.integer() + 1; });
        }
        if (code_.update) code_.update(*this);
    }
    void shutdown() override {
        saves().update(Save{"endings"}, [](Json& count) { count = count.integer() + 1; });
    }
    void hash(Hasher& hasher) const override { hasher.add(climbed); }

    JumperCode code_;
    int landsAt_ = 0;
};

class Reloading : public testing::Test {
protected:
    /// Starts a new build on a state, and runs it until it is live or looping. The game has no tick of its
    /// own yet.
    void start(JumperCode code, std::string_view state = {}, bool crashed = false) {
        stop();
        platform::HostOptions options = detail::hostOptionsOf(config);
        options.assetFolder = assets.path;
        options.dataFolder = data.path;
        host = *platform::HeadlessHost::open(options, drawing);
        app = std::make_unique<detail::App>(*host, config, makeScene<Jumper>(std::move(code)),
                                            detail::App::Options{});
        auto made = std::make_unique<detail::Reloader>(*app);
        reloader = made.get();
        app->addTool(std::move(made));
        reloader->begin(state, crashed);
        settle();
    }

    void stop() {
        if (app) app->abandonRun();
        app.reset();
    }
    void TearDown() override { stop(); }

    void settle() {
        for (reloader->beginFrame(); app->held();) reloader->beginFrame();
    }
    void change(JumperCode code) { start(std::move(code), reloader->leave()); }
    void changeAsset(std::string_view path) {
        reloader->assetsChanged(path);
        settle();
    }

    void play(int ticks = 1) {
        for (; ticks > 0; --ticks) app->step();
    }
    void press(Key key) {
        app->post(keyEvent(Event::KeyDown, key));
        play();
        app->post(keyEvent(Event::KeyUp, key));
        play();
    }

    Jumper& jumper() { return static_cast<Jumper&>(*app->game().director.front()); }
    int tick() { return app->game().journal.tick(); }
    std::string last(platform::Request request) {
        std::string text;
        for (const auto& seen : host->seen.requests) {
            if (seen.request == request) text = seen.text;
        }
        return text;
    }
    std::string news() { return last(platform::Request::Announce); }
    /// Every save, byte for byte.
    std::string stored() {
        std::string all;
        for (const std::string& name : host->storage().names()) {
            if (name.ends_with(".save"))
                all += concat(name, '=', host->storage().read(name)->value_or(""), '\n');
        }
        return all;
    }

    ScratchFolder assets;
    ScratchFolder data;
    Config config = testConfig();
    bool drawing = false;
    std::unique_ptr<platform::HeadlessHost> host;
    std::unique_ptr<detail::App> app;
    detail::Reloader* reloader = nullptr;
};

TEST_F(Reloading, TheSameKeysLeadThroughTheNewCodeToTheSameTick) {
    start({});
    play(60);
    press(Key::Z);
    play(58);
    ASSERT_EQ(jumper().climbed, 3);

    change({.height = 5});
    EXPECT_EQ(tick(), 120);
    EXPECT_EQ(jumper().climbed, 5);
    EXPECT_EQ(news(), "Carrying on from 0:02.0; the run now differs from 0:01.0 on");
    press(Key::Z);
    EXPECT_EQ(jumper().climbed, 10);

    change({.height = 5});
    EXPECT_EQ(news(), "Carrying on from 0:02.0");
    EXPECT_EQ(jumper().climbed, 10);
    ASSERT_TRUE(app->replay(app->sealedRecording(), "run"));
    while (app->tick()) {
    }
    EXPECT_FALSE(app->difference());
}

TEST_F(Reloading, KeysThatTheOldCodeIgnoredReachTheNew) {
    start({});
    play(2);
    for (int count = 0; count < 3; ++count) press(Key::Z);
    ASSERT_EQ(jumper().climbed, 3);
    change({.ticksInAir = 1});
    EXPECT_EQ(jumper().climbed, 9);
}

TEST_F(Reloading, NothingIsWrittenToTheSavesAgainAndPlayGoesOnFromTheRealOnes) {
    start({.preload = [](Scene& scene) { scene.loader().text("level", "level.txt"); }});
    ASSERT_TRUE(platform::writeFile(assets / "level.txt", "one"));
    play(3);
    changeAsset("level.txt");
    play(3);
    for (int count = 0; count < 3; ++count) press(Key::Z);
    const std::string before = stored();
    ASSERT_NE(before, "");

    changeAsset("level.txt");
    play(2);
    EXPECT_EQ(stored(), before);
    change({.ticksInAir = 1});
    play(2);
    EXPECT_EQ(stored(), before);
    EXPECT_EQ(jumper().saves().read(jumpCount).integer(), 1);
    press(Key::Z);
    EXPECT_EQ(jumper().saves().read(jumpCount).integer(), 2);
}

TEST_F(Reloading, NewCodeReadsASaveThatTheRunNeverTouched) {
    start({.update = [](Scene& scene) { scene.saves().write(Save{"name"}, "Ada"); }});
    play(3);
    start({});
    play(3);
    std::string seen;
    change({.update = [&seen](Scene& scene) { seen += scene.saves().read(Save{"name"}).text(); }});
    EXPECT_EQ(seen, "AdaAda");
}

TEST_F(Reloading, AChangeThatIsTakenBackLeadsToTheStateThatItLeft) {
    std::string log;
    const JumperCode reading{.update = [&log](Scene& scene) {
        log += concat(scene.saves().read(jumpCount).integer(), '@', scene.system().unixTime() % 100, ' ');
    }};
    start(reading);
    play(2);
    host->date += 7;
    press(Key::Z);
    const std::string first = std::exchange(log, {});

    change({.preload = [](Scene& scene) { scene.loader().text("absent", "absent.txt"); }});
    change(reading);
    EXPECT_EQ(log, first);
}

TEST_F(Reloading, WhatWasHeldIsReleasedWithNoLossOfFocus) {
    start({});
    app->post(keyEvent(Event::KeyDown, Key::Left));
    app->post({.type = Event::PointerDown, .id = 1, .a = {5, 5}});
    app->post({.type = Event::PadValue, .code = static_cast<int>(Pad::South), .a = {1, 0}});
    play(3);
    change({});
    const Input& input = jumper().input();
    EXPECT_TRUE(input.down(Key::Left));
    play();
    EXPECT_FALSE(input.down(Key::Left));
    EXPECT_FALSE(input.down(Pad::South));
    EXPECT_EQ(input.pointers().size(), 1U);
    EXPECT_EQ(jumper().pauses, 0);
}

TEST_F(Reloading, AKeyThatIsStillHeldStaysHeldOverAChangedAsset) {
    ASSERT_TRUE(platform::writeFile(assets / "level.txt", "one"));
    start({.preload = [](Scene& scene) { scene.loader().text("level", "level.txt"); }});
    app->post(keyEvent(Event::KeyDown, Key::Left));
    play(4);
    changeAsset("level.txt");
    play();
    EXPECT_TRUE(jumper().input().down(Key::Left));
}

TEST_F(Reloading, TheReplayIsSilentAndOnlyLastingRequestsReachTheHost) {
    ASSERT_TRUE(platform::writeFile(
        assets / "ding.wav",
        std::string_view(
            "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0data\2\0\0\0\0\0",
            46)));
    const JumperCode noisy{.preload = [](Scene& scene) { scene.loader().sound("ding", "ding.wav"); },
                           .update =
                               [](Scene& scene) {
                                   if (!scene.input().pressed(Key::Z)) return;
                                   scene.audio().play("ding");
                                   scene.system().copy("jumped");
                                   scene.system().setBackSteps(2);
                               }};
    start(noisy);
    play(4);
    press(Key::Z);
    ASSERT_EQ(host->seen.sounds.size(), 1U);
    change(noisy);
    EXPECT_EQ(host->seen.sounds.size(), 0U);
    EXPECT_EQ(last(platform::Request::Copy), "");
    EXPECT_EQ(last(platform::Request::BackSteps), "2");
    press(Key::Z);
    EXPECT_EQ(host->seen.sounds.size(), 1U);
}

TEST_F(Reloading, AChangedTranslationTakesEffectAtTheSameTickAndAnUnusedFileHasNone) {
    std::filesystem::create_directory(assets / "lang");
    ASSERT_TRUE(platform::writeFile(assets / "lang/en.json", R"({"go": "Go"})"));
    int preloads = 0;
    start({.preload = [&preloads](Scene& scene) {
        ++preloads;
        scene.use<Translations>().load("lang");
    }});
    play(10);
    press(Key::Z);
    changeAsset("other.txt");
    EXPECT_EQ(preloads, 1);
    ASSERT_TRUE(platform::writeFile(assets / "lang/en.json", R"({"go": "Jump"})"));
    changeAsset("other.txt\nlang/en.json");
    EXPECT_EQ(jumper().use<Translations>().text("go"), "Jump");
    EXPECT_EQ(tick(), 12);
    EXPECT_EQ(jumper().climbed, 3);
}

TEST_F(Reloading, AFileThatWasMissingLoadsOnceItIsThereAlsoInTheRecording) {
    start({.preload = [](Scene& scene) { scene.loader().text("level", "level.txt"); }});
    play(5);
    ASSERT_EQ(jumper().ticks, 0);
    ASSERT_TRUE(platform::writeFile(assets / "level.txt", "one"));
    changeAsset("level.txt");
    play(3);
    EXPECT_EQ(jumper().assets().text("level"), "one");
    ASSERT_TRUE(app->replay(app->sealedRecording(), "run"));
    while (app->tick()) {
    }
    EXPECT_FALSE(app->difference());
    EXPECT_GT(jumper().ticks, 0);
}

TEST_F(Reloading, APictureIsSwappedInPlaceUnlessItsSizeHasChangedAndAShaderIsCompiledAnew) {
    drawing = true;
    config.pixelArt = true;
    const auto paint = [this](int side, Color color) {
        ASSERT_TRUE(platform::writePng(assets / "box.png", Grid<Color>({side, side}, color)));
    };
    const auto shade = [this](std::string_view channels) {
        ASSERT_TRUE(
            platform::writeFile(assets / "mix.glsl",
                                concat("vec4 effect(vec2 uv, vec4 color) { return color.", channels, "; }")));
    };
    const auto shown = [this](Vec2i at) {
        play();
        return host->screenshot()[at];
    };
    int preloads = 0;
    bool shaded = false;
    paint(8, rgb(0xff0000));
    shade("rgba");
    const JumperCode code{.preload =
                              [&preloads](Scene& scene) {
                                  ++preloads;
                                  scene.loader().image("box", "box.png");
                                  scene.loader().shader("mix", "mix.glsl");
                              },
                          .update =
                              [&shaded](Scene& scene) {
                                  if (static_cast<Jumper&>(scene).ticks != 1) return;
                                  const Sprite box = scene.add.sprite({20, 80}, "box");
                                  if (shaded) box.addEffect(Shader("mix"));
                              }};
    start(code);
    play(4);
    ASSERT_EQ(shown({20, 80}), rgb(0xff0000));

    paint(8, rgb(0x00ff00));
    changeAsset("box.png");
    EXPECT_EQ(shown({20, 80}), rgb(0x00ff00));
    EXPECT_EQ(preloads, 1);

    shaded = true;
    paint(16, rgb(0x0000ff));
    changeAsset("box.png");
    EXPECT_EQ(shown({26, 80}), rgb(0x0000ff));

    shade("bgra");
    changeAsset("mix.glsl");
    EXPECT_EQ(shown({26, 80}), rgb(0xff0000));
}

TEST_F(Reloading, AfterACrashInTheReplayTheGameStartsAfreshAndKeepsTheRunUntilItIsPlayed) {
    start({});
    play(30);
    press(Key::Z);
    const std::string state = reloader->leave();

    start({}, state, true);
    EXPECT_EQ(news(), "The replay crashed, so the game has started afresh");
    play(3);
    EXPECT_EQ(tick(), 3);
    change({});
    EXPECT_EQ(tick(), 32);

    start({}, state, true);
    play(3);
    press(Key::Space);
    change({});
    EXPECT_EQ(tick(), 5);
}

TEST_F(Reloading, TheStateOfACrashInMidTickGoesOnPastIt) {
    std::string atCrash;
    start({.update = [&](Scene& scene) {
        if (scene.input().pressed(Key::Z)) atCrash = reloader->state();
    }});
    play(7);
    press(Key::Z);
    start({.height = 4}, atCrash);
    EXPECT_EQ(tick(), 8);
    EXPECT_EQ(jumper().climbed, 4);
}

TEST_F(Reloading, AStateThatIsDamagedOrOfAnotherGameStartsAfreshAndSaysWhy) {
    start({});
    play(5);
    press(Key::Z);
    change({});
    const std::string state = reloader->leave();
    for (std::size_t length = 1; length < state.size(); length += 7) {
        start({}, state.substr(0, length));
        EXPECT_TRUE(news().ends_with("started afresh") || tick() == 7) << length;
    }
    config.id = "other";
    start({}, state);
    EXPECT_EQ(news(), "Config::id has changed, so the game has started afresh");
    EXPECT_EQ(tick(), 0);
}

TEST_F(Reloading, F5StartsANewRunUnlessTheGameKeepsItsKeys) {
    start({});
    play(5);
    press(Key::Z);
    press(Key::F5);
    EXPECT_EQ(jumper().climbed, 0);
    change({});
    EXPECT_EQ(tick(), 2);
    config.debugOverlay = false;
    change({});
    press(Key::F5);
    EXPECT_EQ(tick(), 4);
}

TEST_F(Reloading, AMarkedStretchLoopsThroughEveryChangeUntilF7PlaysOn) {
    start({});
    play(20);
    press(Key::F7);
    press(Key::Z);
    play(6);
    const std::string before = stored();
    app->post(keyEvent(Event::KeyDown, Key::F7));
    const auto watchLoops = [this] {
        settle();
        std::string heights;
        for (int count = 0; count < 20; ++count) {
            play();
            heights += concat(jumper().climbed);
        }
        return heights;
    };
    EXPECT_EQ(watchLoops(), "00333333330033333333");
    change({.height = 7});
    EXPECT_EQ(tick(), 20);
    app->post(keyEvent(Event::KeyDown, Key::Z));
    app->post(keyEvent(Event::KeyUp, Key::Z));
    EXPECT_EQ(watchLoops(), "00777777770077777777");
    EXPECT_EQ(stored(), before);

    play(3);
    app->post(keyEvent(Event::KeyDown, Key::F7));
    settle();
    EXPECT_EQ(tick(), 30);
    play(10);
    press(Key::Z);
    EXPECT_EQ(jumper().climbed, 14);
}

TEST_F(Reloading, APauseAndADroppedRecordingLastThroughAChange) {
    start({});
    play(5);
    press(Key::Z);
    play(20);
    app->post({.type = Event::File, .text = "bug.skiffrun", .data = app->sealedRecording()});
    play(10);
    app->post(keyEvent(Event::KeyDown, Key::F2));
    change({.height = 9});
    app->frame(1);
    EXPECT_EQ(tick(), 10);
    EXPECT_EQ(jumper().climbed, 9);
    EXPECT_TRUE(app->overlay().open && app->overlay().paused);
    ASSERT_NE(app->replayed(), nullptr);
    EXPECT_EQ(app->replayed()->ticks, 27);
}

} // namespace
} // namespace skiff
