#include "support/scenes.hpp"

namespace skiff {
namespace {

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

TEST_F(Nodes, AGroupThatIsSortedByYFollowsItsMembersWithinEachDepth) {
    const Group group = numbered(scene, 4);
    const std::vector<Node> members = group.members();
    group.setSortedByY(true);
    for (const auto& [index, y] : {std::pair{0U, 5.5F}, {1U, -300.0F}, {2U, 5.5F}, {3U, -2.0F}})
        members[index].setPosition({0, y});
    game.advance();
    EXPECT_EQ(valuesOf(group), (std::vector{1, 3, 0, 2}));
    members[1].move({0, 305.5F});
    members[3].setDepth(1);
    game.advance();
    EXPECT_EQ(valuesOf(group), (std::vector{1, 0, 2, 3})) << "ties keep the order that they had";
    members[0].destroy();
    members[2].move({0, -1});
    game.advance();
    EXPECT_EQ(valuesOf(group), (std::vector{2, 1, 3}));
    group.setSortedByY(false);
    EXPECT_EQ(valuesOf(group), (std::vector{1, 2, 3}));
}

TEST_F(Nodes, TheLowestMemberOfAGroupThatIsSortedByYIsHitFirstInEachTick) {
    const Group earlier = scene.add.group();
    earlier.setSortedByY(true);
    earlier.destroy();
    const Group group = scene.add.group();
    group.setSortedByY(true);
    const std::array boxes{scene.add.to(group).rectangle({50, 50}, {40, 40}),
                           scene.add.to(group).rectangle({50, 49}, {40, 40})};
    Node hit;
    group.onTap([&](const PointerEvent& event) { hit = event.target; });
    for (const Node lowest : {boxes[0], boxes[1], boxes[0]}) {
        lowest.move({0, 3});
        game.advance();
        game.tap({50, 55});
        EXPECT_EQ(hit, lowest);
        lowest.move({0, -3});
    }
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

} // namespace
} // namespace skiff
