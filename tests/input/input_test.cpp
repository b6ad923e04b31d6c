#include "input/input_state.hpp"
#include "support/scenes.hpp"

namespace skiff {
namespace {

using detail::Event;

class Controls : public testing::Test {
protected:
    void key(Event::Type type, Key which, char32_t character = 0) {
        state.apply({.type = type, .id = static_cast<int>(character), .code = static_cast<int>(which)}, {});
    }

    std::vector<detail::Action> actions;
    detail::Warnings warnings;
    detail::InputState state{actions, warnings};
    Input input{state};
};

TEST_F(Controls, APressAndReleaseInsideOneTickIsNotLost) {
    key(Event::KeyDown, Key::Space);
    key(Event::KeyUp, Key::Space);
    EXPECT_TRUE(input.pressed(Key::Space));
    EXPECT_TRUE(input.released(Key::Space));
    EXPECT_FALSE(input.down(Key::Space));
    state.endTick();
    EXPECT_FALSE(input.pressed(Key::Space));
}

TEST_F(Controls, AnAxisJoinsTwoActionsAndAMisspeltOneIsNamed) {
    input.bind("left", {Key::A});
    input.bind("right", {Key::D});
    key(Event::KeyDown, Key::A);
    EXPECT_EQ(input.axis("left", "right"), -1);
    key(Event::KeyDown, Key::D);
    EXPECT_EQ(input.axis(Key::A, Key::D), 0);
    EXPECT_TRUE(warnings.all().empty());

    EXPECT_FALSE(input.down("rihgt"));
    ASSERT_EQ(warnings.all().size(), 1U);
    EXPECT_TRUE(warnings.all()[0].starts_with("There is no action named \"rihgt\"")) << warnings.all()[0];
}

TEST_F(Controls, AStickIsHeldFromAHalfUntilBelow35HundredthsAsAControlAndAsAnAction) {
    input.bind("stick", {Pad::LeftStickLeft});
    input.bind("on screen", {});
    for (const auto& [value, held] :
         {std::pair(0.45F, false), {0.55F, true}, {0.4F, true}, {0.3F, false}, {0.4F, false}}) {
        const bool before = input.down("stick");
        const float beyondDeadZone = 0.2F + 0.8F * value;
        state.apply(
            {.type = Event::PadValue, .code = static_cast<int>(Pad::LeftStickLeft), .a = {beyondDeadZone, 0}},
            {});
        input.hold("on screen", value);
        EXPECT_EQ(input.down(Pad::LeftStickLeft), held) << value;
        for (const char* action : {"stick", "on screen"}) {
            EXPECT_EQ(input.down(action), held) << action << value;
            EXPECT_EQ(input.released(action), before && !held) << action << value;
        }
        state.endTick();
    }
}

TEST_F(Controls, PressesKeepTheirOrderPositionAndMeaning) {
    key(Event::KeyDown, Key::W, U'z');
    key(Event::KeyDown, Key::Left);
    ASSERT_EQ(input.presses().size(), 2U);
    EXPECT_EQ(input.presses()[0].control, Control(Key::W));
    EXPECT_EQ(input.presses()[0].character, U'z');
    input.consume(Key::W);
    EXPECT_FALSE(input.pressed(Key::W));
    EXPECT_EQ(input.presses()[0].control, Control(Key::Left));
}

TEST_F(Controls, AHeldKeyRepeatsAfterAQuarterSecondTwelveTimesASecond) {
    key(Event::KeyDown, Key::Right);
    std::vector<int> repeats;
    for (int tick = 0; tick < 26; ++tick) {
        state.beginTick();
        if (input.repeated(Key::Right)) repeats.push_back(tick);
        state.endTick();
    }
    EXPECT_EQ(repeats, (std::vector{0, 15, 20, 25}));
}

TEST_F(Controls, AnActionTakesItsStrongestControlPastTheDeadZone) {
    input.bind("right", {Key::Right, Pad::LeftStickRight});
    const auto tilt = [this](float value) {
        state.apply({.type = Event::PadValue,
                     .id = 1,
                     .code = static_cast<int>(Pad::LeftStickRight),
                     .a = {value, 0}},
                    {});
    };
    tilt(0.15F);
    EXPECT_EQ(input.value("right"), 0);
    tilt(0.8F);
    EXPECT_FLOAT_EQ(input.value("right"), 0.75F);
    EXPECT_TRUE(input.pressed("right"));
    EXPECT_EQ(input.value(Pad::LeftStickRight, 0), 0);
    EXPECT_EQ(input.device(), Device::Gamepad);
    key(Event::KeyDown, Key::Right);
    EXPECT_EQ(input.value("right"), 1);
}

TEST_F(Controls, LosingFocusReleasesKeysFingersAndOnScreenButtons) {
    input.bind("jump", {});
    input.hold("jump", 1);
    EXPECT_TRUE(input.pressed("jump"));
    key(Event::KeyDown, Key::A);
    state.apply({.type = Event::PointerDown, .id = 2, .a = {5, 5}}, {});
    EXPECT_EQ(input.pointers().size(), 2U);
    state.apply({.type = Event::Focus}, {});
    EXPECT_FALSE(input.down(Key::A));
    EXPECT_FALSE(input.down("jump"));
    EXPECT_EQ(input.pointers().size(), 1U);
}

TEST(ControlNames, AreReadBack) {
    const std::vector<std::pair<Control, std::string>> known{{Key::Z, "Z"},
                                                             {Key::Digit0, "Digit0"},
                                                             {Key::Semicolon, "Semicolon"},
                                                             {Key::F12, "F12"},
                                                             {Key::Up, "Up"},
                                                             {Key::NumpadDecimal, "NumpadDecimal"},
                                                             {Key::MetaRight, "MetaRight"},
                                                             {Pad::RightStickDown, "PadRightStickDown"},
                                                             {MouseButton::Right, "MouseRight"}};
    for (const auto& [control, name] : known) {
        EXPECT_EQ(control.name(), name);
        EXPECT_EQ(Control::named(name), control);
    }
    EXPECT_FALSE(Control::named("Banana"));
}

class Gestures : public SceneTest {
protected:
    void SetUp() override {
        scene.onGesture([this](const Gesture& gesture) {
            kinds.push_back(gesture.kind);
            seen.push_back(gesture);
        });
    }

    using Kinds = std::vector<Gesture::Kind>;
    Kinds kinds;
    std::vector<Gesture> seen;
};

TEST_F(Gestures, ASmallWobbleIsStillATap) {
    game.touch({50, 50});
    game.touch({55, 53});
    game.lift();
    EXPECT_EQ(kinds, Kinds{Gesture::Tap});
}

TEST_F(Gestures, ALongPressIsNeverAlsoATap) {
    game.touch({50, 50});
    game.advance(400ms);
    EXPECT_EQ(kinds, Kinds{Gesture::LongPress});
    game.lift();
    EXPECT_EQ(kinds, Kinds{Gesture::LongPress});
}

TEST_F(Gestures, AFlickIsADragAndASwipe) {
    game.touch({50, 50});
    game.touch({90, 55});
    game.lift();
    ASSERT_EQ(kinds, (Kinds{Gesture::DragStart, Gesture::Drag, Gesture::Swipe, Gesture::DragEnd}));
    EXPECT_EQ(seen[1].delta, (Vec2{40, 5}));
    EXPECT_EQ(seen[2].direction, (Vec2i{1, 0}));
    EXPECT_GT(seen[3].velocity.x, 600);
}

TEST_F(Gestures, APinchZoomsAndIsNeverATap) {
    game.touch({50, 50}, 1);
    game.touch({70, 50}, 2);
    game.touch({90, 50}, 2);
    game.lift(2);
    game.lift(1);
    ASSERT_EQ(kinds, Kinds{Gesture::Zoom});
    EXPECT_FLOAT_EQ(seen[0].factor, 2);
    EXPECT_EQ(seen[0].screen, (Vec2{70, 50}));
}

TEST_F(Gestures, ACancelledTouchIsNoTap) {
    game.touch({50, 50});
    game.loseFocus();
    game.tap({20, 20});
    EXPECT_EQ(kinds, Kinds{Gesture::Tap});
    EXPECT_EQ(seen[0].screen, (Vec2{20, 20}));
}

} // namespace
} // namespace skiff
