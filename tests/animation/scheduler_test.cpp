#include "support/scenes.hpp"

#include <array>

namespace skiff {
namespace {

TEST_F(Time, TimersDoNotDriftAndEndWithTheirOwner) {
    int count = 0;
    scene.every(dot, 25ms, [&] { ++count; });
    scene.after(scene, 100ms, [this] { log = concat(toTicks(scene.time())); });
    game.advance(10s);
    EXPECT_EQ(count, 400);
    EXPECT_EQ(log, "6");
    dot.destroy();
    game.advance(1s);
    EXPECT_EQ(count, 400);
}

Script flip(Scene* scene, Node node, std::string* log) {
    co_await scene->tween(node).scaleX(0).over(150ms);
    *log += "turned ";
    co_await scene->tween(node).scaleX(1).over(150ms);
}

Script story(Scene* scene, Node node, std::string* log) {
    *log += "began ";
    co_await flip(scene, node, log);
    co_await wait(100ms);
    *log += "waited ";
    co_await until([node] { return node.value() == 1; });
    *log += "ended";
}

TEST_F(Time, AScriptAwaitsTweensTimeConditionsAndScripts) {
    const Task task = scene.run(dot, [this] { return story(&scene, dot, &log); });
    game.advance(8);
    EXPECT_EQ(log, "began ");
    game.advance();
    EXPECT_EQ(log, "began turned ");
    game.advance(15);
    EXPECT_EQ(log, "began turned waited ");
    dot.setValue(1);
    game.advance();
    EXPECT_EQ(log, "began turned waited ended");
    EXPECT_FALSE(task.active());
}

Script awaitTween(Tween tween, std::string* log) {
    co_await tween;
    *log += "went on";
}

Script awaitInside(Tween tween, std::string* log) {
    co_await awaitTween(tween, log);
}

Script awaitOrStop(Tween tween, std::string* log) {
    co_await tween.orStop();
    *log += ", completed";
}

TEST_F(Time, AScriptGoesOnWhenItsTweenIsReplacedOrLosesItsNodeUnlessItAsksToStop) {
    const auto outcome = [this](const Function<void(Node)>& disturb) {
        const Node node = scene.add.circle({}, 1);
        const Tween tween = scene.tween(node).x(9).over(1s);
        scene.run(scene, [&] { return awaitInside(tween, &log); });
        scene.run(scene, [&] { return awaitOrStop(tween, &log); });
        game.advance(5);
        disturb(node);
        game.advance(1s);
        return std::exchange(log, {});
    };
    EXPECT_EQ(outcome([](Node) {}), "went on, completed");
    EXPECT_EQ(outcome([this](Node node) { scene.tween(node).x(3); }), "went on");
    EXPECT_EQ(outcome([](Node node) { node.destroy(); }), "went on");
}

TEST_F(Time, CancellingAnAwaitedTweenEndsTheScriptAndItsCallers) {
    const Tween tween = scene.tween(dot).x(9);
    const Task task = scene.run(scene, [&] { return awaitInside(tween, &log); });
    tween.cancel();
    game.advance(2s);
    EXPECT_EQ(log, "");
    EXPECT_FALSE(task.active());
}

TEST_F(Time, ATimerShorterThanATickKeepsItsRate) {
    std::array<int, 5> counts{};
    const std::array<Duration, 5> periods{10ms, 1ms, 16ms, 0s, 1ns};
    for (std::size_t i = 0; i < counts.size(); ++i)
        scene.every(scene, periods[i], [&counts, i] { ++counts[i]; });
    game.advance(2s);
    EXPECT_EQ(counts, (std::array{200, 2000, 125, 120, 20'000}));
}

TEST_F(Time, AQuickTimerStopsInTheMiddleOfATick) {
    int count = 0;
    scene.every(dot, 1ms, [&] {
        if (++count == 3) dot.destroy();
    });
    game.advance(2);
    EXPECT_EQ(count, 3);
}

Script countWaits(Duration each, int* count) {
    for (;; ++*count) co_await wait(each);
}

TEST_F(Time, WaitsInARowDoNotDrift) {
    std::array<int, 4> counts{};
    const std::array<Duration, 4> times{10ms, 25ms, 40ms, 0s};
    for (std::size_t i = 0; i < counts.size(); ++i)
        scene.run(scene, [&, i] { return countWaits(times[i], &counts[i]); });
    game.advance(2s);
    EXPECT_EQ(counts, (std::array{200, 80, 50, 120}));
}

Script destroyOwner(Node owner, std::shared_ptr<int> steps) {
    co_await wait(0s);
    owner.destroy();
    ++*steps;
    co_await wait(0s);
    ++*steps;
}

TEST_F(Time, AScriptMayDestroyItsOwnerAndIsThenCleanedUp) {
    const auto steps = std::make_shared<int>(0);
    scene.run(dot, [node = dot, steps] { return destroyOwner(node, steps); });
    game.advance(5);
    EXPECT_EQ(*steps, 1);
    EXPECT_EQ(steps.use_count(), 1);
}

} // namespace
} // namespace skiff
