// All that a new kind of node takes: a handle, a content, and a function that makes the two.

#include "scene/node_store.hpp"
#include "support/scenes.hpp"

namespace skiff {
namespace {

class Dial : public Node {
public:
    static constinit inline detail::NodeKind kind{.origin = {0, 1}};
};

class DialFace final : public detail::Content {
    void draw(const detail::Brush& brush, const detail::NodeRecord& node) override {
        Painter(brush).rectangle(node.box(), {.fill = colors::white});
    }
};

Dial makeDial(Group parent, Vec2 position) {
    const Node node = detail::NodeStore::create(parent, Dial::kind, position, std::make_unique<DialFace>());
    node.setSize({20, 10});
    return node.as<Dial>();
}

TEST_F(Nodes, OfANewKindAreDrawnTappedTweenedAndToldApart) {
    const int quadsBefore = game.draw().quads;
    const Dial dial = makeDial(scene.world(), {50, 50});
    EXPECT_TRUE(dial.alive());
    EXPECT_FALSE(dial.as<Shape>().alive());
    EXPECT_FALSE(scene.add.drawing({}, [](const Painter&) {}).as<Dial>().alive());
    EXPECT_EQ(dial.bounds(), (Rect{50, 40, 20, 10}));
    EXPECT_GT(game.draw().quads, quadsBefore);

    dial.onTap([&] { scene.tween(dial).x(80).over(100ms); });
    game.tap({55, 45});
    game.advance(200ms);
    EXPECT_EQ(dial.position().x, 80);
}

} // namespace
} // namespace skiff
