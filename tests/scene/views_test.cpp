#include "support/scenes.hpp"

namespace skiff {
namespace {

using Views = SceneTest;

TEST_F(Views, APointerHitsThroughTheViewThatItIsInAndADragStaysThere) {
    const Shape far = scene.add.circle({1000, 1000}, 10);
    const Camera second = scene.addView({.area = {100, 0, 100, 100}, .zoom = 2, .rotation = 90_deg});
    second.setPosition({1000, 1000});
    std::vector<PointerEvent> events;
    far.onPointer([&](const PointerEvent& event) { events.push_back(event); });
    game.touch({160, 50});
    game.touch({50, 50});
    game.lift();
    ASSERT_EQ(events.size(), 3U);
    EXPECT_EQ(events[0].view, second.id());
    EXPECT_LT(distance(events[0].position, {0, 5}), 1e-2F);
    EXPECT_LT(distance(events[1].position, {0, -50}), 1e-2F);
    EXPECT_LT(distance(second.toWorld({160, 50}), {1000, 1005}), 1e-2F);
    EXPECT_LT(distance(second.toScreen({1000, 1005}), {160, 50}), 1e-2F);

    events.clear();
    second.ignore(far);
    game.tap({150, 50});
    EXPECT_TRUE(events.empty());
}

TEST_F(Views, OneThatTakesNoPointersOrIsRemovedLetsThemThrough) {
    Vec2 tapped;
    scene.onTap([&](const PointerEvent& event) { tapped = event.position; });
    scene.addView({.area = {0, 0, 50, 50}, .zoom = 0.1F, .takesPointers = false});
    const Camera front = scene.addView({.area = {0, 0, 20, 20}, .zoom = 0.5F});
    game.click({30, 30});
    EXPECT_EQ(tapped, (Vec2{30, 30}));
    game.click({15, 10});
    EXPECT_EQ(tapped, (Vec2{110, 50}));
    EXPECT_EQ(scene.viewAt({15, 10}).id(), front.id());

    front.remove();
    const Camera later = scene.addView({.area = {100, 0, 20, 20}});
    front.setZoom(9);
    EXPECT_FALSE(front.alive());
    EXPECT_EQ(later.zoom(), 1);
    game.click({15, 10});
    EXPECT_EQ(tapped, (Vec2{15, 10}));
}

TEST_F(Views, FollowingSeveralKeepsAllInViewHoweverItLags) {
    const std::array<Node, 2> players{scene.add.circle({0, 0}, 1), scene.add.circle({10, 0}, 1)};
    scene.camera().followAll(players, {.lag = 2s, .margin = 10});
    for (int tick = 0; tick < 60; ++tick) {
        players[1].move({20, 9});
        game.advance();
        for (const Node player : players)
            ASSERT_TRUE(scene.camera().view().contains(player.position())) << tick;
    }
    players[1].destroy();
    game.advance(60s);
    EXPECT_NEAR(scene.camera().zoom(), 1, 1e-3F);
    EXPECT_LT(length(scene.camera().position()), 0.1F);
}

TEST_F(Views, BoundsAndFittingAllowForATurn) {
    const Camera camera = scene.camera();
    camera.setRotation(90_deg);
    camera.setBounds(Rect{0, 0, 1000, 1000});
    camera.setPosition({});
    EXPECT_LT(distance(camera.position(), {50, 100}), 1e-2F);
    camera.fit({0, 0, 400, 400});
    EXPECT_NEAR(camera.zoom(), 0.25F, 1e-4F);
}

} // namespace
} // namespace skiff
