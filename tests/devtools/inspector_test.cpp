#include "devtools/inspector.hpp"
#include "replay/driven_app.hpp"
#include "support/pictures.hpp"

namespace skiff {
namespace {

using detail::Event;

/// A game of 400x300 units in a window of twice that, with the overlay open.
class Inspecting : public testing::Test {
protected:
    void open(Hooks hooks) {
        game = std::make_unique<DrivenApp>(std::move(hooks));
        auto made = std::make_unique<detail::Inspector>(game->app);
        inspector = made.get();
        game->app.addTool(std::move(made));
        game->app.post({.type = Event::Resize, .a = {800, 600}, .b = {800, 600}});
        game->app.post(keyEvent(Event::KeyDown, Key::F9));
        play(4);
    }

    void play(int ticks = 1) {
        for (; ticks > 0; --ticks) game->app.step();
    }
    void click(Vec2 point) {
        game->app.post({.type = Event::PointerMove, .a = point});
        game->app.post({.type = Event::PointerDown, .a = point});
        game->app.post({.type = Event::PointerUp, .a = point});
        play(2);
    }
    Rect areaOf(std::string_view text) {
        const auto& labels = inspector->panel().labels();
        const auto found = std::ranges::find(labels, text, &detail::Panel::Label::text);
        EXPECT_NE(found, labels.end()) << text << " is not among " << shown();
        return found == labels.end() ? Rect() : found->area;
    }
    void click(std::string_view text) { click(areaOf(text).center()); }

    /// Every label, each with a "|" on either side.
    std::string shown() {
        std::string all = "|";
        for (const auto& label : inspector->panel().labels()) all += label.text + '|';
        return all;
    }
    testing::AssertionResult shows(std::string_view part) {
        if (shown().find(part) != std::string::npos) return testing::AssertionSuccess();
        return testing::AssertionFailure() << shown();
    }
    Scene& scene() { return *game->app.game().director.front(); }

    std::unique_ptr<DrivenApp> game;
    detail::Inspector* inspector = nullptr;
};

TEST_F(Inspecting, TheTreeOpensAndShowsANodesPropertiesAsTheyChangeUntilItIsGone) {
    Shape foe;
    open({.create = [&foe](Scene& scene) {
        const Group foes = scene.add.group();
        foes.setTag("foes");
        foe = scene.add.to(foes).circle({10, 20}, 5);
        foe.setTag("bat");
        scene.add.to(scene.hud()).text({}, "Score\n3");
    }});
    EXPECT_TRUE(shows("|scene|backdrop (0)|world (1)|group \"foes\" (1)|hud (1)|text: Score\\"));
    click(areaOf("group \"foes\" (1)").position() + Vec2{-9, 9});
    click("shape \"bat\"");
    EXPECT_TRUE(shows("|position|10, 20|"));
    foe.move({1.5F, 0});
    foe.setRotation(90_deg);
    play();
    EXPECT_TRUE(shows("|position|11.5, 20|"));
    EXPECT_TRUE(shows("|degrees|90|"));

    foe.destroy();
    scene().add.circle({}, 1);
    play();
    EXPECT_FALSE(shows("|position|"));
    game->app.restart();
    play(3);
    EXPECT_TRUE(shows("|world (1)|"));
}

TEST_F(Inspecting, PickingSeesThroughTheCameraGoesBehindOnASecondClickAndChangesNoRun) {
    int taps = 0;
    const Hooks hooks{.create = [&taps](Scene& scene) {
        scene.add.rectangle({1000, 1000}, {100, 100}).setValue(1);
        scene.add.to(scene.add.group({990, 990})).circle({10, 10}, 10).setValue(2);
        scene.add.circle({1000, 1000}, 10).setVisible(false);
        scene.camera().setPosition({1100, 950});
        scene.onTap([&taps](const PointerEvent&) { ++taps; });
    }};
    open(hooks);
    click("Pick");
    click(Vec2{200, 400});
    EXPECT_TRUE(shows("|value|2|"));
    EXPECT_TRUE(shows("|group (1)|shape|"));
    click(Vec2{200, 400});
    EXPECT_TRUE(shows("|value|1|"));
    click(Vec2{20, 580});
    EXPECT_FALSE(shows("|value|"));
    EXPECT_EQ(taps, 0);

    DrivenApp unwatched(hooks);
    unwatched.app.post({.type = Event::Resize, .a = {800, 600}, .b = {800, 600}});
    while (unwatched.app.game().journal.tick() < game->app.game().journal.tick()) unwatched.play();
    EXPECT_EQ(game->app.sealedRecording(), unwatched.app.sealedRecording());

    click("Pick");
    click(Vec2{200, 400});
    EXPECT_EQ(taps, 1);
}

TEST_F(Inspecting, ALongListShowsOnlyTheRowsInViewAndScrollsByWheelAndByDrag) {
    open({.create = [](Scene& scene) {
        for (int number = 0; number < 5000; ++number) scene.add.group().setTag(concat(number));
    }});
    EXPECT_LT(inspector->panel().labels().size(), 40U);
    game->app.post({.type = Event::Wheel, .a = {600, 300}, .b = {0, 1e6F}});
    play();
    EXPECT_TRUE(shows("|group \"4999\" (0)|hud (0)|"));
    game->app.post({.type = Event::PointerDown, .id = 1, .a = {600, 100}});
    game->app.post({.type = Event::PointerMove, .id = 1, .a = {600, 300}});
    game->app.post({.type = Event::PointerUp, .id = 1, .a = {600, 300}});
    play();
    EXPECT_TRUE(shown().ends_with("|group \"4990\" (0)|")) << shown();
    EXPECT_FALSE(shows("|position|"));
}

TEST_F(Inspecting, TexturesAreListedByTheMemoryThatTheyTake) {
    const ScratchFolder folder;
    writeQuarters(folder / "a.png", 16);
    open({.preload = [&folder](Scene& scene) { scene.loader().image("a", folder / "a.png"); },
          .create = [](Scene& scene) { scene.assets().addImage("made", Grid<Color>({512, 512})); }});
    click("Textures");
    EXPECT_TRUE(shows(concat("|5.0 MiB in 3 textures|text, page 1|2048x512|4.0 MiB|canvas, effect or made "
                             "picture|512x512|1.0 MiB|",
                             folder / "a.png", "|16x16|1.3 KiB|")));
}

TEST(FrameTimes, TimeCountsForThePhaseWhoseCodeSpentIt) {
    double now = 0;
    const auto spend = [&now](double milliseconds) { now += milliseconds / 1000; };
    struct Spender : Extension {
        explicit Spender(Stage& /*stage*/) {}
        void afterUpdate() override { spend(); }
        std::function<void()> spend;
    };
    DrivenApp game(Hooks{.create =
                             [&](Scene& scene) {
                                 scene.onPointer([&](const PointerEvent&) { spend(1); });
                                 scene.every(scene, ticks(1), [&] { spend(3); });
                                 scene.use<Spender>().spend = [&] { spend(4); };
                             },
                         .update = [&](Scene&) { spend(2); },
                         .draw = [&](const Painter&) { spend(5); }});
    for (int count = 0; count < 3; ++count) game.play({{.type = Event::PointerMove, .a = {1, 1}}});
    detail::FrameTimes times([&now] { return now; });
    game.app.game().services.phaseClock = &times;
    game.app.post({.type = Event::PointerMove, .a = {5, 5}});
    for (int count = 0; count < 2; ++count) {
        game.app.step();
        spend(100);
        times.endFrame(true);
    }
    game.app.game().services.phaseClock = nullptr;

    detail::RenderContext canvas{detail::Batcher(false), game.app.context().text};
    canvas.batcher.begin({400, 400}, colors::black);
    const detail::Brush brush{&canvas};
    detail::Panel panel;
    panel.begin(brush);
    times.draw(panel, {0, 0, 400, 400});
    std::string shown;
    for (const auto& label : panel.labels()) shown += label.text + '|';
    EXPECT_EQ(shown, "ms a frame|mean|worst|Input and its handlers|0.50|1.00|Scene::update|2.00|2.00|"
                     "Tweens, timers, scripts|3.00|3.00|Physics, widgets, extensions|4.00|4.00|"
                     "Loading and scene changes|0.00|0.00|Hashing and recording|0.00|0.00|Drawing|5.00|5.00|"
                     "Calls to the GPU|0.00|0.00|All|14.50|15.00|");
}

} // namespace
} // namespace skiff
