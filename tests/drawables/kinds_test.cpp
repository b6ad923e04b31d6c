#include "support/scenes.hpp"

namespace skiff {
namespace {

TEST(Painting, TimeFollowsTheScene) {
    Duration painted{};
    TestGame game(testConfig(), makeScene<HookScene>(Hooks{.draw = [&](const Painter& painter) {
                      painted = painter.time() + ticks(1 - painter.progress());
                  }}));
    game.advance(2s);
    game.draw();
    EXPECT_NEAR(painted.count(), game.scene().time().count(), 1e-6);
    EXPECT_GE(painted, 2s);
}

TEST_F(Nodes, TextWrapsAndIsCutShort) {
    const Text text = scene.add.text({}, "one two three four five six", {.size = 10, .lineHeight = 2});
    const float whole = text.size().x;
    EXPECT_EQ(text.size().y, 20);
    text.setStyle({.size = 10, .wrapWidth = whole * 0.6F, .lineHeight = 2});
    EXPECT_EQ(text.size().y, 40);
    text.setStyle({.size = 10, .wrapWidth = whole * 0.6F, .maxLines = 1, .lineHeight = 2});
    EXPECT_EQ(text.size().y, 20);
    EXPECT_LE(text.size().x, whole * 0.6F);
    text.setStyle({.size = 10, .lineHeight = 2});
    text.setText("a\n\nb\n");
    EXPECT_EQ(text.size().y, 80);
}

TEST_F(Nodes, AnEmitterKeepsToItsRateLifeAndCapacity) {
    const Emitter emitter = scene.add.emitter({}, {.rate = 60, .capacity = 50, .life = {500ms}});
    game.advance(2s);
    EXPECT_EQ(emitter.count(), 30);
    emitter.burst(100);
    EXPECT_EQ(emitter.count(), 50);
    emitter.setRate(0);
    game.advance(600ms);
    EXPECT_EQ(emitter.count(), 0);
}

} // namespace
} // namespace skiff
