#include "support/frames.hpp"

namespace skiff {
namespace {

TEST_F(Frames, EachStepOfAnAnimationIsToldOfOnceHoweverShort) {
    const Frame frame = scene->assets().frame("8");
    scene->assets().addAnimation("8", "walk",
                                 {{{frame, ticks(1.5)}, {frame, ticks(0.25)}, {frame, ticks(2.25)}}});
    scene->assets().addAnimation("8", "fall", {{{frame, 1s}}});
    const Sprite sprite = scene->add.sprite({}, frame);
    std::string log;
    for (const int step : {0, 1, 2, 3}) sprite.onFrame("walk", step, [&log, step] { log += concat(step); });
    EXPECT_EQ(game->warnings().at(0), R"(The animation "walk" has no step 3; its steps are 0 to 2)");
    sprite.play("walk");
    for (int tick = 0; tick < 6; ++tick) {
        log += '.';
        game->advance();
    }
    EXPECT_EQ(std::exchange(log, {}), "0..12..0..12");

    sprite.onFrame("walk", 1, [sprite] { sprite.play("fall"); });
    sprite.onFrame("fall", 0, [sprite] { sprite.destroy(); });
    game->advance(1s);
    EXPECT_EQ(log, "01");
    EXPECT_FALSE(sprite.alive());
}

TEST_F(Frames, PatternsTakeAKeyAndShapesTakeBraces) {
    const Frame panel = scene->assets().frame("art", "panel");
    EXPECT_EQ(scene->add.repeating({}, {20, 20}, "art", "panel").frame(), panel);
    EXPECT_EQ(scene->add.nineSlice({}, {20, 20}, "art", "panel").frame(), panel);
    EXPECT_EQ(scene->add.polygon({}, {{0, 0}, {4, 0}, {0, 3}}).size(), (Vec2{4, 3}));
    EXPECT_GE(scene->add.line({}, {{0, 0}, {9, 0}}, red, 2).size().x, 9);
}

TEST(HitArea, ASpriteIsHitWhereItIsOpaqueAndAReplayNeedsNotTheSamePixels) {
    const ScratchFolder folder;
    Grid<Color> pixels({16, 8}, colors::transparent);
    pixels[{9, 1}] = red;
    ASSERT_TRUE(platform::writePng(folder / "sheet.png", pixels));
    std::string log;
    const auto preload = [](Scene& scene) { scene.loader().spriteSheet("sheet", "sheet.png", {{8, 8}}); };
    const auto create = [&](Scene& scene) {
        const Sprite loaded = scene.add.sprite({40, 40}, scene.assets().frame("sheet", 1));
        loaded.setFlip(true);
        const Sprite made = scene.add.sprite({80, 40}, scene.assets().addImage("made", pixels));
        for (const Sprite sprite : {loaded, made}) {
            sprite.setScale(10);
            sprite.setHitArea(HitArea::OpaquePixels);
            sprite.onTap([&log, name = sprite == made ? "made " : "loaded "] { log += name; });
        }
        scene.onTap([&](const PointerEvent& event) { log += event.target.alive() ? "" : "none "; });
    };
    const SceneFactory first = makeScene<HookScene>(Hooks{preload, create});
    TestGame game(testConfig(), first, {.assets = folder.path});
    for (const Vec2 at : {Vec2{65, 15}, {15, 15}, {95, 15}, {95, 25}}) game.tap(at);
    EXPECT_EQ(std::exchange(log, {}), "loaded none made none ");

    ASSERT_TRUE(platform::writePng(folder / "sheet.png", Grid<Color>({16, 8}, red)));
    TestGame other(testConfig(), first, {.assets = folder.path});
    EXPECT_TRUE(other.replay(game.recording()));
    EXPECT_EQ(log, "loaded none made none ");
}

} // namespace
} // namespace skiff
