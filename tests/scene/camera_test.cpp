#include "support/scenes.hpp"

namespace skiff {
namespace {

TEST_F(Nodes, TheGamesMotionSettingStopsTheCameraShaking) {
    const auto shakes = [this] {
        game.advance(2s);
        game.draw();
        scene.camera().shake(10, 1s);
        game.advance(3);
        return game.draw().changed;
    };
    scene.add.rectangle({50, 50}, {20, 20});
    EXPECT_TRUE(shakes());
    scene.system().setReducedMotion(true);
    EXPECT_FALSE(shakes());
    scene.system().setReducedMotion(std::nullopt);
    EXPECT_TRUE(shakes());
}

TEST_F(Nodes, TheCameraFollowsWithinItsDeadZoneAndBounds) {
    const Shape hero = scene.add.circle({100, 50}, 1);
    scene.camera().follow(hero, {.deadZone = {40, 0}});
    scene.camera().setBounds(Rect{0, 0, 1000, 100});
    hero.setPosition({115, 90});
    game.advance();
    EXPECT_EQ(scene.camera().position(), (Vec2{100, 50}));
    hero.setPosition({500, 50});
    game.advance();
    EXPECT_EQ(scene.camera().position(), (Vec2{480, 50}));
    hero.setPosition({2000, 50});
    game.advance();
    EXPECT_EQ(scene.camera().view(), (Rect{800, 0, 200, 100}));
    EXPECT_EQ(scene.add.to(scene.hud()).circle({5, 5}, 1).toScreen({}), (Vec2{5, 5}));
}

TEST_F(Nodes, ALaggingCameraClosesHalfTheGapInItsLag) {
    scene.camera().follow(scene.add.circle({300, 50}, 1), {.lag = 500ms});
    game.advance(500ms);
    EXPECT_NEAR(scene.camera().position().x, 200, 0.01F);
}

} // namespace
} // namespace skiff
