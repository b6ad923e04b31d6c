#include "player.hpp"
#include "support/allocations.hpp"

#include "platformer/scenes/classic_screen.hpp"
#include "platformer/scenes/level_picker.hpp"
#include "platformer/scenes/own_map_screen.hpp"
#include "platformer/scenes/progress.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace platformer {
namespace {

using namespace skiff;

const TestOptions desktop{.assets = GAME_ASSETS};
const TestOptions phone{.assets = GAME_ASSETS, .window = {390, 844}, .touchScreen = true};

SceneFactory level(std::size_t index) {
    return kit::open<CampaignScreen>(game(), index);
}

const Simulation& rules(const TestGame& app) {
    return *app.scene<LevelScreen>()->game();
}

Vec2 middleOf(Node widget) {
    return widget.toScreen(widget.size() / 2);
}

bool showsResults(TestGame& app) {
    return app.advanceUntil([&] { return app.find("kit.exit").alive(); }, 3s);
}

TEST(PlatformerScreens, EveryLevelPlaysToItsResultsWithTheHeroInView) {
    for (std::size_t index = 0; index < campaign.size(); ++index) {
        TestGame app(kit::config(), level(index), index % 2 == 0 ? desktop : phone);
        EXPECT_EQ(rules(app).level().biome, biomeOf(index)) << campaign[index];
        for (const Buttons& buttons : recordedRun(index)) {
            playMoves(app, {&buttons, 1});
            ASSERT_TRUE(app.scene().camera().view().contains(rules(app).feet())) << campaign[index];
        }
        EXPECT_TRUE(showsResults(app)) << campaign[index];
        EXPECT_EQ(readRecord(app.scene().saves().read(saveOf(index))).stars(), 3) << campaign[index];
        EXPECT_EQ(app.warnings(), std::vector<std::string>{});
    }
}

TEST(PlatformerScreens, TheGhostRetracesTheBestRun) {
    TestGame app(kit::config(), level(0), desktop);
    const Moves moves = recordedRun(0);
    playMoves(app, moves);
    ASSERT_TRUE(showsResults(app));
    app.advance(1s);
    app.tap(app.findText("Play again"));
    app.advance(30);
    EXPECT_FALSE(app.find("ghost").visible());
    playMoves(app, std::span(moves).first(300));
    EXPECT_TRUE(app.find("ghost").visible());
    EXPECT_LT(length(app.find("ghost").position() - app.find("hero").position()), 0.2F);
}

TEST(PlatformerScreens, HoldingRewindTakesTimeBackAndForfeitsTheRecord) {
    TestGame app(kit::config(), level(0), desktop);
    app.hold(Key::D);
    app.advance(60);
    app.hold(Key::D, 0);
    app.hold(Key::R);
    app.advance(10);
    EXPECT_EQ(rules(app).tick(), 40);
    app.advance(30);
    app.hold(Key::R, 0);
    EXPECT_EQ(rules(app).feet(), rules(app).level().start);
    playMoves(app, recordedRun(0));
    ASSERT_TRUE(showsResults(app));
    const LevelBest record = readRecord(app.scene().saves().read(saveOf(0)));
    EXPECT_TRUE(record.finished);
    EXPECT_EQ(record.ticks, 0);
}

TEST(PlatformerScreens, ResultsShowTheBestTimeAndPromiseNoStarThatIsWon) {
    TestGame app(kit::config(), level(0), desktop);
    app.scene().saves().update(saveOf(0), [](Json& saved) { addRecord(saved, {true, true, true, 75}, {}); });
    app.hold(Key::Left);
    app.advance(60s);
    app.hold(Key::Left, 0);
    app.press(Key::Backspace);
    app.advance(2s);
    playMoves(app, recordedRun(0));
    ASSERT_TRUE(showsResults(app));
    EXPECT_TRUE(app.findText("0:01.25").alive());
    EXPECT_TRUE(app.findText("You have all three stars").alive());
}

TEST(PlatformerScreens, ARunInSlowMotionSetsNoRecord) {
    TestGame app(kit::config(), level(0), desktop);
    for (const Key key : {Key::F9, Key::F4}) app.press(key);
    playMoves(app, recordedRun(0));
    ASSERT_TRUE(showsResults(app));
    EXPECT_TRUE(app.findText("slowed, stepped").alive());
    EXPECT_TRUE(app.scene().saves().read(saveOf(0)).isNull());
}

TEST(PlatformerScreens, OnASmallScreenNoSignHidesTheHero) {
    for (const std::size_t index : {0, 2, 4}) {
        TestGame app(kit::config(), level(index),
                     {.assets = GAME_ASSETS, .window = {640, 360}, .language = "ru"});
        int shown = 0;
        int hidden = 0;
        for (const Buttons& buttons : recordedRun(index)) {
            playMoves(app, {&buttons, 1});
            const Node sign = app.find("sign");
            if (sign.alpha() < 0.9F) continue;
            ++shown;
            hidden += sign.bounds().contains(app.scene().camera().toScreen(rules(app).feet() - Vec2{0, 16}))
                          ? 1
                          : 0;
        }
        EXPECT_GT(shown, 100) << campaign[index];
        EXPECT_EQ(hidden, 0) << campaign[index];
    }
}

TEST(PlatformerScreens, AnImportKeepsTheStarsOfBothAndTheBetterTimeWithItsGhost) {
    SaveDifference save{"platformer.level.thorns"};
    addRecord(save.present, {true, true, false, 900}, Ghost(9));
    addRecord(save.incoming, {true, false, true, 600}, Ghost(6));
    for (int side = 0; side < 2; ++side) {
        const Json merged = game().merge(save).value;
        EXPECT_EQ(readRecord(merged), (LevelBest{true, true, true, 600}));
        EXPECT_EQ(readGhost(merged).size(), 6U);
        std::swap(save.present, save.incoming);
    }
}

TEST(PlatformerScreens, TwoThumbsOrAGamepadRunAndJumpAtOnce) {
    for (const bool thumbs : {true, false}) {
        TestGame app(kit::config(), level(0), phone);
        app.advance(2);
        if (thumbs) {
            app.touch(middleOf(app.find(action::right)), 1);
            app.touch(middleOf(app.find(action::jump)), 2);
        } else {
            app.hold(Pad::LeftStickRight);
            app.hold(Pad::South);
        }
        app.advance(12);
        EXPECT_GT(rules(app).hero().velocity().x, 200);
        EXPECT_EQ(rules(app).pose(), Pose::Jump);
        EXPECT_EQ(app.find(action::jump).alive(), thumbs);
    }
}

TEST(PlatformerScreens, TheCameraLooksTheWayTheHeroRuns) {
    TestGame app(kit::config(), level(0), desktop);
    playMoves(app, std::span<const Buttons>(recordedRun(0)).first(260));
    EXPECT_GT(app.scene().camera().position().x, rules(app).feet().x + 30);
}

TEST(PlatformerScreens, PlayingDyingAndRewindingAllocateNothing) {
    TestGame app(kit::config(), level(11), desktop);
    const Moves moves = recordedRun(11);
    long allocated = 0;
    std::size_t events = 0;
    const auto count = [&](const Buttons& buttons) {
        const long before = test::allocations;
        playMoves(app, {&buttons, 1});
        app.draw();
        allocated += test::allocations - before;
        events += rules(app).events().size();
    };
    const auto play = [&](std::size_t from, std::size_t to) {
        for (std::size_t tick = from; tick < to; ++tick) count(moves[tick]);
    };
    const auto rewind = [&](int ticks) {
        app.scene().input().hold(action::rewind, 1);
        for (int tick = 0; tick < ticks; ++tick) count(moves[0]);
        app.scene().input().hold(action::rewind, 0);
    };
    // The first lap lets the engine's buffers grow to what the level needs.
    play(0, 1100);
    rewind(400);
    allocated = 0;
    events = 0;
    play(300, 1100);
    app.scene().input().hold(action::retry, 1);
    play(0, 1);
    app.scene().input().hold(action::retry, 0);
    play(0, 60);
    EXPECT_GT(rules(app).deaths(), 0);
    rewind(300);
    EXPECT_EQ(rules(app).deaths(), 0);
    EXPECT_GT(events, 20U);
    EXPECT_EQ(allocated, 0);
}

TEST(PlatformerScreens, ThePickerOpensTwoLevelsAtFirstAndLeadsToTheClassicRoom) {
    TestGame app(kit::config(), kit::open<LevelPicker>(game()), desktop);
    app.advance(2);
    for (const Key key : {Key::Right, Key::Right, Key::Enter}) app.press(key);
    app.advance(30);
    EXPECT_TRUE(app.findText("Finish more levels").alive());
    app.tap(app.find("platformer.classic"));
    ASSERT_TRUE(app.advanceUntil([&] { return app.scene<ClassicScreen>() != nullptr; }));
    app.advance(30);
    app.hold(Key::Space);
    app.advance(4);
    EXPECT_EQ(app.scene<ClassicScreen>()->room().player().bottom(), Classic::floorY - 150);
}

TEST(PlatformerScreens, AnOwnMapReloadsWhenSavedAndABadSaveLosesNothing) {
    namespace fs = std::filesystem;
    const fs::path folder = fs::path(::testing::TempDir()) / concat("skiff-own-map-", getpid());
    fs::copy("games/platformer/assets/levels", folder);
    const std::string path = (folder / "mine.tmx").string();
    fs::copy(folder / "first-steps.tmx", path);
    TestGame app(kit::config(), kit::open<OwnMapScreen>(game(), path), desktop);
    const auto shows = [&](Biome biome) {
        return app.advanceUntil(
            [&] { return app.scene<LevelScreen>()->game() != nullptr && rules(app).level().biome == biome; });
    };
    EXPECT_TRUE(shows(Biome::Meadow));

    std::ofstream(path) << "<map";
    app.openFile({path});
    EXPECT_TRUE(app.advanceUntil([&] { return app.findText("mine.tmx:1").alive(); }));
    EXPECT_TRUE(shows(Biome::Meadow));

    fs::remove(path);
    fs::copy(folder / "summit.tmx", path);
    app.openFile({path});
    EXPECT_TRUE(shows(Biome::Peaks));
    app.advance(2);
    EXPECT_FALSE(app.findText("mine.tmx").alive());
    fs::remove_all(folder);
}

} // namespace
} // namespace platformer
