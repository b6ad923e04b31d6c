#include "support/scenes.hpp"

namespace skiff {
namespace {

TEST_F(Nodes, ATapFindsItsNodeThroughCameraRotationAndScale) {
    game.resize({600, 400}, 2);
    scene.camera().setPosition({500, 500});
    scene.camera().setZoom(2);
    const Group group = scene.add.group({500, 500});
    group.setRotation(90_deg);
    const Shape bar = scene.add.to(group).rectangle({10, 0}, {20, 4});
    std::vector<Vec2> taps;
    bar.onTap([&](const PointerEvent& event) { taps.push_back(event.position); });
    game.click({130, 50});
    EXPECT_TRUE(taps.empty());
    game.click({100, 80});
    ASSERT_EQ(taps.size(), 1U);
    EXPECT_NEAR(taps[0].x, 5, 1e-3F);
}

TEST_F(Nodes, TheFrontmostListenerTakesATapAndItsGroupHearsIt) {
    const Group group = scene.add.group();
    const Shape back = scene.add.to(group).rectangle({50, 50}, {40, 40});
    const Shape front = scene.add.to(group).circle({50, 50}, 20);
    scene.add.rectangle({50, 50}, {100, 100});
    std::vector<Node> targets;
    group.onTap([&](const PointerEvent& event) { targets.push_back(event.target); });
    scene.onTap([&](const PointerEvent& event) { targets.push_back(event.target); });
    game.tap({50, 50});
    game.tap({32, 32});
    game.tap({150, 50});
    group.setClip(Rect{0, 0, 10, 10});
    game.tap({50, 50});
    EXPECT_EQ(targets, (std::vector<Node>{front, back, {}, {}}));
}

TEST_F(Nodes, ADragOrRightClickIsNoTap) {
    int taps = 0;
    scene.add.rectangle({50, 50}, {100, 100}).onTap([&] { ++taps; });
    game.touch({20, 20});
    game.touch({60, 20});
    game.touch({20, 20});
    game.lift();
    game.click({20, 20}, MouseButton::Right);
    EXPECT_EQ(taps, 0);
}

TEST_F(Nodes, TheMouseEntersAndLeaves) {
    std::vector<PointerEvent::Phase> phases;
    scene.add.circle({50, 50}, 10).onPointer([&](const PointerEvent& event) {
        phases.push_back(event.phase);
    });
    game.moveMouse({50, 50});
    game.moveMouse({150, 50});
    EXPECT_EQ(phases, (std::vector{PointerEvent::Enter, PointerEvent::Move, PointerEvent::Leave}));
}

TEST_F(Nodes, HoverFollowsWhatMovesUnderAStillMouse) {
    std::string log;
    const auto watched = [&log](Node node, char name) {
        node.onPointer([&log, name](const PointerEvent& event) {
            if (event.phase == PointerEvent::Enter) log += concat('+', name);
            if (event.phase == PointerEvent::Leave) log += concat('-', name);
        });
        return node;
    };
    const auto heard = [&] {
        game.advance(5);
        return std::exchange(log, "");
    };
    const Node card = watched(scene.add.rectangle({20, 50}, {30, 30}), 'a');
    game.moveMouse({100, 50});
    card.setPosition({100, 50});
    EXPECT_EQ(heard(), "+a");
    card.setPosition({180, 50});
    EXPECT_EQ(heard(), "-a");
    scene.camera().setPosition({180, 50});
    EXPECT_EQ(heard(), "+a");
    const Node cover = watched(scene.add.to(scene.hud()).circle({100, 50}, 5), 'b');
    EXPECT_EQ(heard(), "-a+b");
    cover.setVisible(false);
    EXPECT_EQ(heard(), "-b+a");
    game.loseFocus();
    EXPECT_EQ(heard(), "-a");
}

TEST_F(Nodes, AHandlerMayDestroyItsOwnNode) {
    const Shape dot = scene.add.circle({50, 50}, 10);
    int calls = 0;
    dot.onTap([&calls, dot] {
        dot.destroy();
        ++calls;
    });
    game.tap(dot);
    game.tap({50, 50});
    EXPECT_EQ(calls, 1);
}

} // namespace
} // namespace skiff
