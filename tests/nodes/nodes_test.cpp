#include "support/scenes.hpp"

namespace skiff {
namespace {

using Nodes = SceneTest;

std::vector<int> valuesOf(Group group) {
    std::vector<int> values;
    group.forEach([&values](Node member) { values.push_back(member.value()); });
    return values;
}

Group numbered(Scene& scene, int count) {
    const Group group = scene.add.group();
    for (int value = 0; value < count; ++value) scene.add.to(group).circle({}, 1).setValue(value);
    return group;
}

TEST_F(Nodes, AStaleHandleDoesNothingEvenWhenItsSlotIsReused) {
    const Shape old = scene.add.circle({1, 2}, 3);
    old.destroy();
    const Shape fresh = scene.add.circle({5, 6}, 3);
    old.setPosition({9, 9});
    old.destroy();
    EXPECT_FALSE(old.alive());
    EXPECT_EQ(old.position(), Vec2{});
    EXPECT_EQ(fresh.position(), (Vec2{5, 6}));
}

TEST_F(Nodes, HandlesGoStaleWhenTheSceneRestarts) {
    const Shape old = scene.add.circle({1, 2}, 3);
    const Tween tween = scene.tween(old).x(5).over(10s);
    const Task task = scene.every(scene, 1s, [] {});
    scene.restart();
    game.advance();
    for (int i = 0; i < 8; ++i) game.scene().tween(game.scene().add.circle({}, 1)).x(1);
    EXPECT_FALSE(old.alive());
    EXPECT_FALSE(tween.active());
    EXPECT_FALSE(task.active());
}

TEST_F(Nodes, GroupsNestMoveAsOneAndTakeTheirMembersWithThem) {
    const Group outer = scene.add.group({100, 0});
    const Group inner = scene.add.to(outer).group({10, 0});
    const Shape dot = scene.add.to(inner).circle({1, 0}, 1);
    outer.setRotation(90_deg);
    inner.setScale(2);
    EXPECT_NEAR(dot.toScreen({}).x, 100, 1e-4F);
    EXPECT_NEAR(dot.toScreen({}).y, 12, 1e-4F);
    EXPECT_EQ(inner.bounds(), (Rect{10, -2, 4, 4}));
    outer.destroy();
    EXPECT_FALSE(dot.alive());
}

TEST_F(Nodes, AGroupCannotBePutInsideItself) {
    const Group outer = scene.add.group();
    const Group inner = scene.add.to(outer).group();
    inner.add(outer);
    EXPECT_EQ(outer.parent(), scene.world());
    EXPECT_EQ(game.warnings().size(), 1U);
}

TEST_F(Nodes, MembersAreOrderedByDepthThenByArrival) {
    const Group group = numbered(scene, 4);
    const Node first = group.members()[0];
    first.setDepth(1);
    EXPECT_EQ(valuesOf(group), (std::vector{1, 2, 3, 0}));
    first.setDepth(0);
    EXPECT_EQ(valuesOf(group), (std::vector{0, 1, 2, 3}));
    group.sortBy([](Node member) { return static_cast<float>(-(member.value() / 2)); });
    EXPECT_EQ(valuesOf(group), (std::vector{2, 3, 0, 1}));
}

TEST_F(Nodes, ALargeGroupSortsFromAnyOrder) {
    const Group group = numbered(scene, 500);
    group.sortBy([](Node member) { return static_cast<float>(-member.value()); });
    const std::vector<int> values = valuesOf(group);
    EXPECT_TRUE(std::is_sorted(values.rbegin(), values.rend()));
    EXPECT_EQ(values.size(), 500U);
}

TEST_F(Nodes, MembersMayBeDestroyedAndAddedWhileIterating) {
    const Group group = numbered(scene, 4);
    const std::vector<Node> members = group.members();
    std::vector<int> visited;
    group.forEach([&](Node member) {
        visited.push_back(member.value());
        members[2].destroy();
        scene.add.to(group).circle({}, 1).setValue(9);
    });
    EXPECT_EQ(visited, (std::vector{0, 1, 3}));
    EXPECT_EQ(group.count(), 6);
}

TEST_F(Nodes, GroupsFilterFindAndPick) {
    const Group group = numbered(scene, 5);
    EXPECT_EQ(group.members([](Node member) { return member.value() % 2 == 0; }).size(), 3U);
    group.members()[3].setTag("three");
    EXPECT_EQ(scene.world().find("three").value(), 3);
    EXPECT_TRUE(scene.world().find("three").as<Shape>().alive());
    EXPECT_FALSE(scene.world().find("three").as<Sprite>().alive());
    int seen = 0;
    for (int i = 0; i < 100; ++i) seen |= 1 << group.pick(scene.random()).value();
    EXPECT_EQ(seen, 0b11111);
}

TEST_F(Nodes, SignalsHonourOnceOffAndTheirOwners) {
    Signal<int> signal;
    const Shape owner = scene.add.circle({}, 1);
    std::string calls;
    signal.on(owner, [&](int) { calls += 'a'; });
    signal.once(scene, [&](int) { calls += 'b'; });
    const Subscription third = signal.on(scene, [&](int) {
        calls += 'c';
        signal.once(scene, [&](int) { calls += 'd'; });
    });
    signal.emit(1);
    signal.off(third);
    owner.destroy();
    signal.emit(2);
    EXPECT_EQ(calls, "abcd");
    EXPECT_TRUE(signal.empty());
}

TEST_F(Nodes, ASignalTakesManyHandlersAndLetsGoOfTheEndedOnes) {
    Signal<> signal;
    const auto calls = std::make_shared<int>();
    for (int i = 0; i < 100000; ++i) signal.once(scene, [calls] { ++*calls; });
    signal.emit();
    EXPECT_EQ(*calls, 100000);
    for (int i = 0; i < 100000; ++i) signal.on(scene, [] {});
    EXPECT_EQ(calls.use_count(), 1);
}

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

TEST_F(Nodes, AHandlerMayDestroyItsSignal) {
    auto signal = std::make_unique<Signal<>>();
    int calls = 0;
    for (int i = 0; i < 2; ++i) {
        signal->on(scene, [&] {
            ++calls;
            signal.reset();
        });
    }
    signal->emit();
    EXPECT_EQ(calls, 1);
}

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
