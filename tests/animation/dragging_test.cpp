#include "support/scenes.hpp"

namespace skiff {
namespace {

class Dragging : public Time {
protected:
    void carry(Vec2 from, Vec2 to, int finger = 1) {
        game.touch(from, finger);
        game.touch(to, finger);
    }

    Group cards = scene.add.group({10, 0});
    Shape ace = scene.add.to(cards).rectangle({10, 20}, {20, 20});
    Shape king = scene.add.to(cards).rectangle({10, 70}, {20, 20});
};

TEST_F(Dragging, ANodeKeepsItsGripThroughAMovingCameraAndAStillPressIsATap) {
    ace.onTap([this] { log += "tap "; });
    const Subscription dragging = ace.makeDraggable({.within = Rect{0, 0, 150, 100}});
    carry({25, 25}, {28, 25});
    game.lift();
    EXPECT_EQ(ace.position(), (Vec2{10, 20}));
    carry({25, 25}, {65, 35});
    EXPECT_EQ(ace.position(), (Vec2{50, 30}));
    EXPECT_EQ(cards.members().back(), ace);
    scene.camera().setPosition({300, 60});
    game.advance();
    game.lift();
    EXPECT_EQ(ace.position(), (Vec2{150, 40}));
    EXPECT_EQ(ace.depth(), 0);
    EXPECT_EQ(log, "tap ");

    scene.camera().setPosition({100, 50});
    carry({160, 40}, {100, 40});
    ace.off(dragging);
    game.touch({50, 40});
    game.lift();
    game.advance(1s);
    EXPECT_EQ(ace.position(), (Vec2{150, 40}));
    EXPECT_EQ(ace.depth(), 0);
}

TEST_F(Dragging, MembersAreDroppedOnTargetsAndOtherwiseGlideBack) {
    const Group slots = scene.add.group({100, 0});
    scene.add.to(slots).rectangle({0, 20}, {30, 30}).setTag("open");
    scene.add.to(slots).rectangle({0, 70}, {30, 30}).setTag("shut");
    const auto over = [this](Node, Node slot) { log += concat("over ", slot.tag(), ','); };
    const auto drop = [](Node, Node slot) { return slot.tag() == "open"; };
    cards.makeDraggable({.members = true, .dropOn = slots, .onOver = over, .onDrop = drop});
    carry({20, 20}, {100, 20}, 1);
    carry({20, 70}, {100, 70}, 2);
    game.lift(1);
    game.lift(2);
    EXPECT_EQ(log, "over open,over shut,over ,over ,");
    // Caught on its way back, and then let go by the system.
    carry(king.toScreen({}), {160, 70});
    EXPECT_EQ(king.position(), (Vec2{150, 70}));
    game.loseFocus();
    game.advance(1s);
    EXPECT_EQ(ace.position(), (Vec2{90, 20}));
    EXPECT_EQ(king.position(), (Vec2{10, 70}));
}

TEST_F(Dragging, AHandlerMayDestroyWhatIsDragged) {
    ace.makeDraggable({.onStart = [](Node card) { card.destroy(); }});
    king.makeDraggable({.onDrop = [this](Node, Node) {
        cards.destroy();
        return false;
    }});
    for (const float y : {20.0F, 70.0F}) {
        carry({20, y}, {100, y});
        game.lift();
    }
    EXPECT_FALSE(ace.alive() || king.alive());
}

} // namespace
} // namespace skiff
