#include "ui/sandbox.hpp"

namespace skiff::test {
namespace {

const Rect screen{0, 0, 400, 300};

std::vector<Widget> addButtons(Panel panel, int count, int* pressed = nullptr) {
    std::vector<Widget> buttons;
    buttons.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        buttons.push_back(panel.button(concat("Button ", i), [=] {
            if (pressed != nullptr) *pressed = i;
        }));
    }
    return buttons;
}

TEST(Button, TakesATapFromTheSceneAndCuesASound) {
    Sandbox game;
    int pressed = -1;
    int cues = 0;
    const Widget button = addButtons(game.ui().column(), 1, &pressed)[0];
    game.ui().cued.on(game.scene(), [&](UiCue) { ++cues; });
    game.advance();
    EXPECT_GE(button.size().y, 48);

    button.setEnabled(false);
    game.tap(button);
    EXPECT_EQ(pressed, -1);
    button.setEnabled(true);
    game.tap(button);
    EXPECT_EQ(pressed, 0);
    EXPECT_EQ(cues, 1);
    EXPECT_EQ(game.blank().taps, 0);
    EXPECT_FALSE(game.ui().busy());
}

TEST(Button, MayDestroyItsPanelAndLeavesHarmlessHandles) {
    Sandbox game;
    const Panel panel = game.ui().column();
    const Widget button = panel.button("Go", [&] {
        panel.destroy();
        game.ui().layOut();
    });
    button.focus();
    game.press(Key::Enter);
    game.advance(2);
    button.setText("Gone");
    EXPECT_EQ(button.text(), "");
    EXPECT_FALSE(panel.button("Orphan", {}).alive());
    EXPECT_TRUE(game.seen().mirror.empty());
}

TEST(Button, IsIgnoredOnceAnotherHasAskedToLeaveTheScene) {
    Sandbox game;
    std::string pressed;
    const Panel row = game.ui().row();
    for (const char* name : {"Stay", "Leave", "Too late"}) {
        row.button(name, [&, name] {
            pressed += name;
            if (pressed.ends_with("Leave")) game.scene().restart();
        });
    }
    game.advance();
    for (const char* name : {"Stay", "Leave", "Too late"}) {
        game.services().hostEvents.emit({.type = detail::Event::Access,
                                         .id = game.element(name).id,
                                         .code = static_cast<int>(AccessAction::Activate)});
    }
    game.advance();
    EXPECT_EQ(pressed, "StayLeave");
}

TEST(Panel, CanBeClearedAndFilledAgain) {
    Sandbox game;
    int pressed = -1;
    const Panel dialog = game.ui().dialog("Levels", {}, 200);
    const Widget old = dialog.label("Old");
    game.advance(20);
    dialog.clear();
    const Widget fresh = addButtons(dialog, 1, &pressed)[0];
    game.advance();
    game.tap(fresh);
    EXPECT_FALSE(old.alive());
    EXPECT_EQ(pressed, 0);
    game.tap({5, 5});
    EXPECT_FALSE(dialog.alive());
}

TEST(Layout, ARowWrapsInsteadOfOverflowing) {
    Sandbox game;
    const auto buttons = addButtons(game.ui().row(), 7);
    game.advance();
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        EXPECT_TRUE(inside(areaOf(buttons[i]), screen));
        for (std::size_t j = 0; j < i; ++j) EXPECT_FALSE(overlap(areaOf(buttons[i]), areaOf(buttons[j])));
    }
    EXPECT_GT(areaOf(buttons[6]).y, areaOf(buttons[0]).y);
}

TEST(Layout, AGrowingLabelWrapsItsTextAndHiddenWidgetsTakeNoRoom) {
    Sandbox game;
    const Panel bar = game.ui().bar(Edge::Top);
    const Widget button = bar.button("Menu", {});
    const Widget label =
        bar.label("A heading that is a good deal too long to fit on one line of this screen", {.grow = true});
    game.advance();
    EXPECT_EQ(areaOf(label).right(), 392);
    EXPECT_GT(label.size().y, 40);
    EXPECT_EQ(game.ui().freeArea().y, bar.size().y);

    button.setVisible(false);
    game.advance();
    EXPECT_EQ(areaOf(label).x, 8);
}

TEST(Layout, MirrorsForARightToLeftLanguageExceptWhereToldNotTo) {
    Sandbox game("ar");
    game.translations().offer({"en", "ar"});
    const auto menu = addButtons(game.ui().row({.anchor = {0, 0}}), 2);
    const auto arrows = addButtons(game.ui().row({.anchor = {0, 1}, .mirror = false}), 2);
    game.advance();
    EXPECT_EQ(areaOf(menu[0]).right(), 400);
    EXPECT_LT(areaOf(menu[1]).x, areaOf(menu[0]).x);
    EXPECT_EQ(areaOf(arrows[0]).x, 0);
}

TEST(Scrolling, ATallColumnFollowsTheWheelTheFocusAndAFlick) {
    Sandbox game;
    int pressed = -1;
    const Panel column = game.ui().column();
    const auto buttons = addButtons(column, 30, &pressed);
    game.advance();
    EXPECT_EQ(column.size().y, 300);

    game.moveMouse({200, 150});
    game.turnWheel({0, 56});
    EXPECT_EQ(areaOf(buttons[1]).y, 0);

    game.drag({200, 250}, {200, 100});
    const float released = areaOf(buttons[0]).y;
    game.advance(1s);
    EXPECT_LT(areaOf(buttons[0]).y, released - 100);
    EXPECT_EQ(pressed, -1);

    buttons[0].focus();
    for (int i = 0; i < 29; ++i) game.press(Key::Down);
    EXPECT_TRUE(buttons[29].focused());
    EXPECT_TRUE(inside(areaOf(buttons[29]), screen));
}

TEST(Focus, KeysBelongToTheGameUntilTabAndAgainAfterEscape) {
    Sandbox game;
    int pressed = -1;
    const auto buttons = addButtons(game.ui().bar(Edge::Top), 2, &pressed);
    game.press(Key::Right);
    game.press(Key::Space);
    EXPECT_EQ(game.blank().presses, 2);

    game.press(Key::Tab);
    game.press(Key::Right);
    game.press(Key::Space);
    EXPECT_EQ(pressed, 1);
    EXPECT_TRUE(game.ui().busy());
    game.press(Key::Escape);
    EXPECT_FALSE(game.ui().busy());
    EXPECT_EQ(game.blank().presses, 2);
}

TEST(Focus, AGamepadWorksEveryKindOfWidget) {
    Sandbox game;
    const Panel menu = game.ui().column({.grow = true});
    int chosen = 0;
    const Toggle toggle = menu.toggle("Toggle", false, {});
    const Widget disabled = menu.button("Disabled", {});
    const Slider slider = menu.slider("Slider", {.amount = 4, .min = 2, .max = 6, .step = 2}, {});
    menu.choice("Choice", {"A", "B"}, 0, [&](int option) { chosen = option; });
    const TextField field = menu.textField("Number", {.text = "9", .numeric = true});
    disabled.setEnabled(false);
    menu.focus();
    for (const Pad pad : {Pad::South, Pad::Down, Pad::Right, Pad::Right, Pad::Down, Pad::Right, Pad::South,
                          Pad::Down, Pad::Right}) {
        game.press(pad);
    }
    EXPECT_TRUE(toggle.on());
    EXPECT_EQ(slider.amount(), 6);
    EXPECT_EQ(chosen, 1);
    EXPECT_EQ(field.entry(), "10");
}

TEST(Focus, PassesToTheWidgetsOfARebuild) {
    Sandbox game;
    std::vector<Widget> buttons;
    const auto make = [&] {
        buttons = addButtons(game.ui().column(), 20);
        buttons[0].focus();
    };
    game.ui().rebuild(make);
    for (int i = 0; i < 12; ++i) game.press(Key::Tab);
    const Widget old = buttons[12];
    const Rect area = areaOf(old);
    game.ui().rebuild(make);
    game.advance();
    EXPECT_FALSE(old.alive());
    EXPECT_TRUE(buttons[12].focused());
    EXPECT_EQ(areaOf(buttons[12]), area);
}

TEST(Dialog, TakesAllInputAndGivesTheFocusBack) {
    Sandbox game;
    int pressed = -1;
    const auto behind = addButtons(game.ui().bar(Edge::Top), 2, &pressed);
    behind[0].focus();
    game.press(Key::Right);
    Panel dialog = game.ui().dialog("Sure?", {}, 200);
    dialog.button("No", {});
    const Widget yes = dialog.button("Yes", {}, {.look = Look::Primary});
    game.press(Key::A);
    EXPECT_TRUE(yes.focused());
    EXPECT_EQ(game.blank().presses, 0);
    EXPECT_EQ(game.element("Button 0").id, 0);

    game.press(Key::Escape);
    EXPECT_FALSE(dialog.alive());
    EXPECT_TRUE(behind[1].focused());

    dialog = game.ui().dialog("Again", {}, 200);
    game.advance(20);
    game.tap(behind[0]);
    EXPECT_FALSE(dialog.alive());
    EXPECT_EQ(pressed, -1);
}

TEST(Slider, FollowsASidewaysFingerAndLetsAnUprightOneScroll) {
    Sandbox game;
    const Panel column = game.ui().column({.grow = true});
    addButtons(column, 2);
    const Slider slider = column.slider("Volume", {.amount = 0.5F}, {});
    addButtons(column, 10);
    game.advance();
    const Vec2 middle = areaOf(slider).center();
    game.drag(middle, {399, middle.y - 30});
    EXPECT_EQ(slider.amount(), 1);
    EXPECT_EQ(areaOf(slider).center(), middle);

    game.drag(middle, middle - Vec2{5, 80});
    EXPECT_EQ(slider.amount(), 1);
    EXPECT_LT(areaOf(slider).center().y, middle.y);
}

TEST(TextField, DropsAWholeEmojiThatDoesNotFit) {
    Sandbox game;
    const TextField field = game.ui().column().textField("Name", {.maxLength = 4});
    game.advance();
    game.tap(areaOf(field).center() + Vec2{0, 10});
    game.type("ab\U0001f469\u200d\U0001f680");
    EXPECT_EQ(field.entry(), "ab");
}

TEST(TextField, KeepsOnlyWhatItAcceptsAndEndsWithEnter) {
    Sandbox game;
    std::string latest;
    const TextField field = game.ui().column().textField("Mines", {.numeric = true, .maxLength = 3},
                                                         [&](std::string_view entry) { latest = entry; });
    game.advance();
    game.tap(field);
    EXPECT_TRUE(game.seen().textEntry.kind.numeric);
    game.type("4x۲15");
    game.advance();
    EXPECT_EQ(latest, "421");
    EXPECT_EQ(game.seen().textEntry.text, "421");
    game.press(Key::Enter);
    EXPECT_TRUE(game.seen().textEntry.area.empty());
}

TEST(KeyBinder, ReplacesTheFirstControlOfTheSameDevice) {
    Sandbox game;
    Input& input = game.scene().input();
    input.bind("jump", {Pad::South, Key::Space, Key::Up});
    const Widget binder = game.ui().column().keyBinder("Jump", "jump", {});
    game.advance();
    game.tap(binder);
    game.press(Key::Escape);
    game.tap(binder);
    game.press(Key::J);
    const std::vector<Control> expected{Pad::South, Key::J, Key::Up};
    EXPECT_TRUE(std::ranges::equal(input.bindings("jump"), expected));
    EXPECT_NE(game.element("Jump: J / Up").id, 0);
}

TEST(HoldButton, TakesTwoThumbsAndOneThatSlides) {
    Sandbox game;
    Input& input = game.scene().input();
    const Panel row = game.ui().row();
    std::vector<Widget> buttons;
    for (const char* action : {"left", "right", "jump"}) {
        input.bind(action, {});
        buttons.push_back(row.holdButton(action, action));
    }
    game.advance();
    game.touch(areaOf(buttons[0]).center(), 1);
    game.touch(areaOf(buttons[2]).center(), 2);
    EXPECT_TRUE(input.down("left") && input.down("jump"));
    game.touch(areaOf(buttons[1]).center(), 1);
    game.advance();
    EXPECT_TRUE(!input.down("left") && input.down("right") && input.down("jump"));
    game.lift(1);
    buttons[2].destroy();
    game.advance();
    EXPECT_FALSE(input.down("right") || input.down("jump"));
}

TEST(List, HoldsAHundredThousandItemsInAFewNodes) {
    Sandbox game;
    int described = 0;
    int picked = -1;
    const auto describe = [&](int index) {
        ++described;
        return concat("Level ", index);
    };
    const ListView list =
        game.ui()
            .column({.grow = true})
            .list("Levels",
                  {.count = 100'000, .cellSize = {90, 90}, .describe = describe, .onPick = [&](int index) {
                       picked = index;
                   }});
    game.advance();
    EXPECT_LT(game.draw().nodes, 30);
    EXPECT_LT(described, 30);
    game.tap({150, 140});
    EXPECT_EQ(picked, 5);

    list.focus();
    for (const Key key : {Key::End, Key::Up, Key::Left, Key::Enter}) game.press(key);
    EXPECT_EQ(picked, 99'994);
    EXPECT_TRUE(game.element("Level 99994").focused);
    game.access("Level 99999");
    EXPECT_EQ(picked, 99'999);

    list.setCount(0);
    game.press(Key::Enter);
    EXPECT_EQ(picked, 99'999);
}

TEST(Toast, IsAnnouncedAndGoesAway) {
    Sandbox game;
    const Widget toast = game.ui().toast("Saved", 1s);
    game.advance(30);
    EXPECT_TRUE(inside(areaOf(toast), screen));
    EXPECT_TRUE(std::ranges::any_of(game.seen().requests, [](const auto& seen) {
        return seen.request == platform::Request::Announce && seen.text == "Saved";
    }));
    game.advance(1s);
    EXPECT_FALSE(toast.alive());
}

TEST(Toast, TakesTheTapThatEndsIt) {
    Sandbox game;
    int taps = 0;
    game.scene().onTap([&taps] { ++taps; });
    const Widget toast = game.ui().toast("Saved", 10s);
    game.advance(30);
    game.tap({20, 20});
    game.advance(30);
    ASSERT_TRUE(toast.alive());
    game.tap(areaOf(toast).center());
    game.advance(30);
    EXPECT_FALSE(toast.alive());
    EXPECT_EQ(taps, 1);
}

TEST(Mirror, GivesRolesAndStatesAndIsSentOnlyWhenItChanges) {
    Sandbox game;
    const Panel menu = game.ui().column();
    menu.label("Options", {.look = Look::Heading});
    menu.toggle("Sound", true, {});
    menu.slider("Volume", {.amount = 0.5F}, {});
    menu.choice("Size", {"Small", "Large"}, 0, {});
    game.advance();
    EXPECT_EQ(game.element("Options").role, AccessRole::Heading);
    EXPECT_EQ(game.element("Large").parent, game.element("Size").id);

    game.access("Sound");
    game.access("Volume", AccessAction::Increase);
    game.access("Large");
    EXPECT_EQ(game.element("Sound").value, 0);
    EXPECT_EQ(game.element("Volume").text, "55%");
    EXPECT_EQ(game.element("Large").value, 1);

    game.advance(1s);
    game.draw();
    game.seen().mirror.clear();
    game.advance(1s);
    EXPECT_TRUE(game.seen().mirror.empty());
    EXPECT_FALSE(game.draw().changed);
}

TEST(Mirror, ShowsTheCellsAroundTheCursorOfAHugeBoard) {
    Sandbox game;
    Vec2i opened;
    std::string state = "closed";
    const BoardMirror board = game.ui().board(
        "Field", {.size = {200, 200},
                  .describe = [&](Vec2i cell) { return concat(state, ' ', cell.x, ',', cell.y); },
                  .onActivate = [&](Vec2i cell) { opened = cell; }});
    board.setCursor({199, 120});
    game.advance();
    EXPECT_EQ(game.seen().mirror.size(), 1 + 32 + 32 * 32);
    EXPECT_TRUE(game.element("closed 199,120").focused);

    game.access("closed 190,110");
    EXPECT_EQ(opened, (Vec2i{190, 110}));
    game.advance();
    state = "open";
    board.refresh();
    game.advance();
    EXPECT_TRUE(game.element("closed 190,110").focused) << "the tick of the move is left to the game";
    game.advance();
    EXPECT_TRUE(game.element("open 190,110").focused);
    const auto stale = [&game] {
        return std::ranges::count_if(game.seen().mirror,
                                     [](const auto& node) { return node.label.starts_with("closed"); });
    };
    EXPECT_GT(stale(), 900);
    for (int tick = 0; tick < 20; ++tick) {
        board.refresh();
        game.advance();
    }
    EXPECT_EQ(stale(), 0);
}

} // namespace
} // namespace skiff::test
