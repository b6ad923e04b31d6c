#include "support/scenes.hpp"

#include <skiff/core/curve.hpp>

namespace skiff {
namespace {

using CurveTweens = Time;

TEST_F(CurveTweens, NodesFollowAtAnEvenSpeedEachInItsTurn) {
    const std::array<Node, 2> nodes{dot, scene.add.circle({}, 1)};
    scene.tween(nodes)
        .along(Curve({10, 0}).lineTo({40, 0}).lineTo({40, 70}), true)
        .over(ticks(10))
        .stagger(ticks(4));
    game.advance(6);
    EXPECT_LT(distance(nodes[0].position(), {40, 30}), 1e-3F);
    EXPECT_NEAR(nodes[0].rotation().degrees(), 90, 0.01F);
    EXPECT_LT(distance(nodes[1].position(), {30, 0}), 1e-3F);
    game.advance(8);
    for (const Node node : nodes) EXPECT_EQ(node.position(), (Vec2{40, 70}));
}

TEST_F(CurveTweens, ALaterTweenTakesTheNodeOff) {
    const Tween first =
        scene.tween(dot).along(Curve().lineTo({100, 0})).over(1s).onComplete([this] { log += "done"; });
    game.advance(6);
    scene.tween(dot).position({0, 50}).over(ticks(2));
    game.advance(1s);
    EXPECT_EQ(dot.position(), (Vec2{0, 50}));
    EXPECT_FALSE(first.active());
    EXPECT_EQ(log, "");
}

} // namespace
} // namespace skiff
