// Kinds of widget that a game maker would write, on the public interface alone.

#include "support/scenes.hpp"
#include "ui/sandbox.hpp"

#include <skiff/ui/element.hpp>

namespace skiff::test {
namespace {

/// A number at the end of its title's line, on a green patch.
class Counter : public UiElement {
public:
    explicit Counter(int start) : UiElement({.focusable = true}) { set(start); }

    int count = 0;
    int blurs = 0;

private:
    void set(int next) {
        count = next;
        number_.setText(concat(count));
    }

    Vec2 measure(float width) override { return {measureTitle(width - 60).x + 60, theme().targetSize}; }

    void arrange() override {
        placeTitle({0, 0, size().x - 60, size().y});
        number_.measure({.size = 10});
        number_.place(patch(), 0.5F, colors::black);
    }

    Rect patch() const { return {size().x - 60, 0, 60, size().y}; }

    void paint(const UiPainter& painter) const override {
        painter.fill(mirrored(patch()), rgb(0x00ff00), 0);
        painter.focusRing(area(), 0);
    }

    void onActivate() override {
        showPress();
        set(0);
    }

    bool onAdjust(int steps) override {
        set(count + steps);
        return true;
    }

    bool onKey(const Press& press) override {
        if (press.control == Key::D) set(count * 2);
        return press.control == Key::D;
    }

    void onBlur() override { ++blurs; }

    void describe(AccessInfo& info) const override {
        info.role = AccessRole::Slider;
        info.text = number_.text();
    }

    UiText number_{*this};
};

/// Follows the first finger that lands on it.
class Stick : public UiElement {
public:
    Stick() : UiElement({.gameControl = true}) {}

    Vec2 lean;

private:
    Vec2 measure(float /*width*/) override { return {100, 100}; }
    void placeOnScreen(Rect& freeArea) override { placeWithin(freeArea, {0, 1}); }

    void onPointer(const PointerEvent& event) override {
        if (event.phase == PointerEvent::Down && !held()) {
            finger_ = event.pointer;
            setHeld(true);
        }
        if (!held() || event.pointer != finger_) return;
        setHeld(event.phase != PointerEvent::Up && event.phase != PointerEvent::Cancel);
        lean = held() ? event.position - area().center() : Vec2{};
    }

    int finger_ = 0;
};

/// Holds its members along a diagonal.
class Stairs : public UiElement {
public:
    Stairs() : UiElement({.holdsWidgets = true}) {}

private:
    Vec2 measure(float width) override {
        Vec2 total;
        for (UiElement* member : members()) total += member->preferredSize(width);
        return total;
    }

    void arrange() override {
        Vec2 corner;
        for (UiElement* member : members()) {
            member->place(mirrored(Rect::at(corner, member->preferredSize(size().x))));
            corner += member->size();
        }
    }
};

TEST(CustomWidget, IsLaidOutAmongBuiltInOnesAndAgainWhenItsTextChanges) {
    Sandbox game;
    const Panel row = game.ui().row();
    const auto counter = row.make<Counter>("Lives", {}, 3);
    const Widget button = row.button("Go", {});
    game.advance();
    EXPECT_EQ(counter.size().y, 48);
    EXPECT_EQ(areaOf(button).x, areaOf(counter).right() + 8);

    const float narrow = counter.size().x;
    counter.setText("Lives to spare");
    game.advance();
    EXPECT_GT(counter.size().x, narrow + 20);
    EXPECT_EQ(areaOf(button).x, areaOf(counter).right() + 8);
}

TEST(CustomWidget, TakesTapsKeysAndAGamepadUnlessItIsDisabled) {
    Sandbox game;
    const Panel menu = game.ui().column();
    const Widget first = menu.button("First", {});
    const auto counter = menu.make<Counter>("Lives", {}, 3);
    const Widget last = menu.button("Last", {});
    menu.focus();
    for (const Control control : std::vector<Control>{Key::Tab, Key::Right, Pad::Right, Key::D, Pad::Left})
        game.press(control);
    EXPECT_EQ(counter.element()->count, 9);
    EXPECT_EQ(game.blank().presses, 0);
    game.press(Pad::Down);
    EXPECT_TRUE(last.focused());
    EXPECT_EQ(counter.element()->blurs, 1);

    counter.setEnabled(false);
    game.tap(counter);
    game.access("Lives", AccessAction::Increase);
    game.press(Key::D);
    EXPECT_EQ(counter.element()->count, 9);
    last.focus();
    game.press(Key::Up);
    EXPECT_TRUE(first.focused());

    counter.setEnabled(true);
    game.tap(counter);
    EXPECT_EQ(counter.element()->count, 0);
    EXPECT_TRUE(counter.focused());
    counter.destroy();
    EXPECT_EQ(counter.element(), nullptr);
}

TEST(CustomWidget, IsInTheMirrorAndObeysAScreenReader) {
    Sandbox game;
    const auto counter = game.ui().dialog("Rules").make<Counter>("Lives", {}, 3);
    game.advance(30);
    game.access("Lives", AccessAction::Increase);
    const platform::AccessNode node = game.element("Lives");
    EXPECT_EQ(node.role, AccessRole::Slider);
    EXPECT_EQ(node.text, "4");
    EXPECT_EQ(node.parent, game.element("Rules").id);
    EXPECT_EQ(node.bounds, areaOf(counter));
    EXPECT_TRUE(node.focused);
    game.access("Lives");
    EXPECT_EQ(game.element("Lives").text, "0");
}

TEST(CustomWidget, PaintsMirroredInArabicWithTheFocusRingAndAllocatesNothing) {
    Sandbox game(TestOptions{.language = "ar", .drawing = true});
    game.translations().offer({"en", "ar"});
    const auto counter = game.ui().column({.size = {200, 0}}).make<Counter>("Lives", {}, 3);
    game.advance();
    const Vec2i corner = toCell(areaOf(counter).position());
    const Grid<Color> plain = game.screenshot();
    EXPECT_EQ((plain[corner + Vec2i{3, 3}]), rgb(0x00ff00));
    EXPECT_NE((plain[corner + Vec2i{196, 3}]), rgb(0x00ff00));
    EXPECT_NE((plain[corner + Vec2i{100, -4}]), game.ui().theme().focus);

    game.press(Key::Tab);
    game.press(Key::Left);
    EXPECT_EQ(counter.element()->count, 4);
    EXPECT_EQ((game.screenshot()[corner + Vec2i{100, -4}]), game.ui().theme().focus);
    EXPECT_EQ(allocationsOfSteadyFrames(game), 0);
}

TEST(CustomWidget, AStickKeepsItsFingerWhileOthersPressElsewhere) {
    Sandbox game;
    game.scene().input().bind("jump", {});
    const auto stick = game.ui().make<Stick>("Move");
    const Widget jump = game.ui().row({.anchor = {1, 1}}).holdButton("Jump", "jump");
    game.advance();
    ASSERT_EQ(areaOf(stick), (Rect{0, 200, 100, 100}));
    game.touch({50, 250}, 1);
    game.touch(areaOf(jump).center(), 2);
    game.touch({10, 210}, 3);
    game.touch({150, 240}, 1);
    game.lift(3);
    EXPECT_EQ(stick.element()->lean, (Vec2{100, -10}));
    EXPECT_TRUE(game.scene().input().down("jump"));
    EXPECT_FALSE(game.ui().busy());
    game.lift(1);
    EXPECT_EQ(stick.element()->lean, Vec2{});
}

TEST(CustomWidget, HoldsOthersThatKeepTheirFocusAndRoles) {
    Sandbox game;
    const Panel stairs{game.ui().make<Stairs>("Steps")};
    const Widget low = stairs.button("A", {});
    const Widget high = stairs.button("B", {});
    stairs.focus();
    game.press(Key::Down);
    EXPECT_EQ(areaOf(high).position(), areaOf(low).position() + low.size());
    EXPECT_TRUE(high.focused());
    EXPECT_EQ(game.element("Steps").role, AccessRole::Group);
    EXPECT_EQ(game.element("B").parent, game.element("Steps").id);
    EXPECT_FALSE(Panel{low}.label("In a button").alive());
}

TEST(CustomWidgetDeathTest, SaysWhyItCannotUseItsWidgetInItsConstructor) {
    struct Hasty : UiElement {
        Hasty() { widget().setDepth(1); }
    };
    EXPECT_DEATH(Hasty(), "Do this in create");
}

} // namespace
} // namespace skiff::test
