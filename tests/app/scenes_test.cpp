#include "app/app.hpp"
#include "platform/headless/headless_host.hpp"
#include "support/scenes.hpp"

namespace skiff {
namespace {

using detail::Event;
using Log = std::vector<std::string>;

class Scenes : public testing::Test {
protected:
    Hooks named(const std::string& name) {
        return {.update = [this, name](Scene&) { updates += name; },
                .log = [this, name](const std::string& what) { log.push_back(name + ' ' + what); }};
    }

    Log log;
    std::string updates;
    TestGame game{testConfig(), makeScene<HookScene>(named("a"))};
};

TEST_F(Scenes, AChangeWaitsForTheEndOfTheTick) {
    game.scene().start<HookScene>(named("b"));
    game.advance(2);
    EXPECT_EQ(updates, "ab");
    EXPECT_EQ(log, (Log{"a create", "a resize 200x100", "a shutdown", "b create", "b resize 200x100"}));
}

TEST_F(Scenes, AnOverlayPausesTheSceneBelowAndTakesItsInput) {
    Scene& below = game.scene();
    int taps = 0;
    below.onTap([&](const PointerEvent&) { ++taps; });
    below.overlay<HookScene>(named("b"));
    game.hold(Key::Right);
    game.tap({5, 5});
    EXPECT_EQ(updates, "abb");
    EXPECT_EQ(taps, 0);
    EXPECT_FALSE(below.inFront());
    EXPECT_FALSE(below.input().down(Key::Right));

    game.scene().close();
    game.advance();
    EXPECT_EQ(log.back(), "a resume");
    EXPECT_TRUE(below.input().down(Key::Right));
    EXPECT_FALSE(below.input().pressed(Key::Right));
}

TEST_F(Scenes, AnOverlayThatIsNotModalLetsTheSceneBelowRun) {
    game.scene().overlay<HookScene>(named("b"));
    game.advance();
    game.scene().setModal(false);
    game.advance(2);
    EXPECT_EQ(updates, "aabab");
}

TEST_F(Scenes, AFadeDelaysTheChangeAndStopsInput) {
    int taps = 0;
    game.scene().onTap([&](const PointerEvent&) { ++taps; });
    game.scene().start<HookScene>(named("b")).fade(ticks(20));
    game.tap({5, 5});
    game.advance(9);
    EXPECT_EQ(updates, "aaaaaaaaaab");
    EXPECT_EQ(taps, 0);
    EXPECT_EQ(game.draw().quads, 1);
    game.advance(10);
    EXPECT_EQ(game.draw().quads, 0);
}

TEST_F(Scenes, SharedObjectsOutliveScenesButNotGames) {
    game.scene().shared<int>() = 7;
    game.scene().restart();
    game.advance();
    EXPECT_EQ(game.scene().shared<int>(), 7);
    const TestGame other(testConfig(), makeScene<HookScene>(Hooks{}));
    EXPECT_EQ(other.scene().shared<int>(), 0);
}

TEST_F(Scenes, EachScaleModeLaysTheScreenOnTheWindow) {
    struct Case {
        Scaling scaling;
        Rect pixels;
        Vec2 size;
    };
    const Vec2 size{200, 100};
    const std::vector<Case> cases{
        {{Scale::None, size}, {50, 150, 400, 200}, size},
        {{Scale::Stretch, size}, {0, 0, 500, 500}, size},
        {{Scale::Fit, size}, {0, 125, 500, 250}, size},
        {{Scale::Fit, size, {0, 1}}, {0, 250, 500, 250}, size},
        {{Scale::Cover, size}, {-250, 0, 1000, 500}, size},
        {{Scale::Expand, size}, {0, 0, 500, 500}, {200, 200}},
        {{Scale::Resize, size}, {0, 0, 500, 500}, {250, 250}},
        {{Scale::Whole, size}, {50, 150, 400, 200}, size},
        {{.custom = [](Vec2 window) { return Vec2{window.x / 5, 25}; }}, {0, 125, 500, 250}, {50, 25}}};
    game.resize({250, 250}, 2);
    for (const Case& each : cases) {
        game.scene().setScaling(each.scaling);
        const detail::Viewport& viewport = detail::StageState::of(game.scene()).graph.viewport;
        EXPECT_EQ(game.scene().size(), each.size);
        EXPECT_EQ(viewport.toPixels(Rect::at({}, each.size)), each.pixels);
        EXPECT_NEAR(length(viewport.toScreen(each.pixels.center() / 2) - each.size / 2), 0, 1e-3F);
    }
}

TEST_F(Scenes, ParametersAndLinksSurviveAnyText) {
    System& system = game.scene().system();
    const std::string link = system.link({{"game", "a&b=c d"}, {"n", "é"}});
    EXPECT_EQ(link, "?game=a%26b%3Dc%20d&n=%C3%A9");
    EXPECT_EQ(System::parameterIn("https://example.org/play/" + link + "#top", "n"), "é");
    system.setParameters({{"game", "a&b=c d"}});
    EXPECT_EQ(system.parameter("game"), "a&b=c d");
    EXPECT_EQ(system.parameter("n"), "");
    EXPECT_EQ(system.today(), (Date{2025, 1, 1}));
}

TEST(Configs, NeedAPlainId) {
    EXPECT_FALSE(detail::check({}));
    EXPECT_FALSE(detail::check({.id = "../x"}));
    EXPECT_TRUE(detail::check({.id = "my-game"}));
}

/// The loop under a clock that the test turns, with a node that moves one unit a tick.
class Loop : public testing::Test {
protected:
    Hooks hooks() {
        return {.create =
                    [this](Scene& scene) {
                        mover = scene.add.drawing(
                            {}, [this](const Painter& painter) { drawnAt = -painter.view().x; });
                    },
                .update = [this](Scene&) { mover.move({1, 0}); }};
    }

    void key(Key which) { app.post({.type = Event::KeyDown, .code = static_cast<int>(which)}); }
    int ticksRun() { return app.game().journal.tick(); }

    Node mover;
    float drawnAt = 0;
    std::unique_ptr<platform::HeadlessHost> host =
        *platform::HeadlessHost::open(detail::hostOptionsOf(testConfig()), false);
    detail::App app{*host, testConfig(), makeScene<HookScene>(hooks()), {}};
};

TEST_F(Loop, SpeedIsTheSameAtAnyFrameRate) {
    double now = 0;
    app.frame(now);
    for (const int rate : {10, 30, 60, 144, 165}) {
        const float before = mover.position().x;
        for (int frame = 1; frame <= rate; ++frame) app.frame(now + static_cast<double>(frame) / rate);
        now += 1;
        EXPECT_EQ(mover.position().x - before, 60) << rate;
    }
}

TEST_F(Loop, DrawingInterpolatesUnlessANodeTeleports) {
    app.frame(0);
    app.frame(2.25 / 60);
    EXPECT_NEAR(drawnAt, 1.25F, 1e-3F);
    mover.teleport({100, 0});
    app.frame(3.25 / 60);
    EXPECT_NEAR(drawnAt, 101, 1e-3F);
}

TEST_F(Loop, CatchingUpIsCappedAndHiddenTimeDoesNotCount) {
    app.frame(0);
    app.frame(100);
    EXPECT_EQ(ticksRun(), 16);
    app.post({.type = Event::Focus});
    app.frame(200);
    EXPECT_EQ(ticksRun(), 17);
}

TEST_F(Loop, AHurriedTickIsPaidBack) {
    app.frame(0);
    app.post({.type = Event::PointerUp});
    app.tickInGesture();
    EXPECT_EQ(ticksRun(), 2);
    app.frame(1.0 / 6);
    EXPECT_EQ(ticksRun(), 11);
}

TEST_F(Loop, TheDebugOverlayPausesStepsAndSlows) {
    app.frame(0);
    EXPECT_EQ(app.quads(), 0);
    key(Key::F9);
    key(Key::F2);
    app.frame(0.1);
    EXPECT_EQ(ticksRun(), 1);
    EXPECT_GT(app.quads(), 0);
    key(Key::F3);
    EXPECT_EQ(ticksRun(), 2);
    key(Key::F2);
    key(Key::F4);
    app.frame(0.6);
    EXPECT_EQ(ticksRun(), 8);
}

TEST_F(Loop, ADroppedRecordingPlaysSeeksAndGivesWayToLivePlay) {
    for (int tick = 0; tick < 200; ++tick) app.tick();
    key(Key::F8);
    const auto saved = host->seen.requests.back();
    EXPECT_EQ(saved.text, "test.skiffrun");
    app.post({.type = Event::File, .text = saved.text, .data = saved.data});
    key(Key::F2);
    const auto seek = [this](float share) {
        app.post({.type = Event::PointerDown, .a = {16 + 288 * share, 140}});
        for (int frame = 0; frame < 50; ++frame) app.frame(0);
    };
    seek(0.75F);
    EXPECT_EQ(mover.position().x, 149);
    seek(0.25F);
    EXPECT_EQ(mover.position().x, 49);
    EXPECT_FALSE(app.difference());
    key(Key::F9);
    app.tick();
    EXPECT_FALSE(app.game().journal.replaying());
}

} // namespace
} // namespace skiff
