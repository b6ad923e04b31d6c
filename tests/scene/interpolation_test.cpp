// What is drawn in the frames between two ticks.

#include "support/frames.hpp"

#include <set>

namespace skiff {
namespace {

TEST_F(Frames, MotionIsDrawnHalfDoneAndAJumpWhole) {
    for (const bool inGroup : {false, true}) {
        scene->world().clear();
        const Group group = scene->add.group(inGroup ? Vec2{20, 50} : Vec2{});
        const Sprite sprite = scene->add.to(group).sprite(inGroup ? Vec2{} : Vec2{20, 50}, "8");
        const Node node = inGroup ? Node(group) : Node(sprite);
        game->advance();
        tick([&] { node.move({10, 0}); });
        EXPECT_EQ(halfway().center(), (Vec2{25, 50}));
        tick([&] { node.setPosition({190, 52}); });
        EXPECT_EQ(halfway().center(), (Vec2{190, 51}));
        tick([&] { node.setScale({-1, 1.25F}); });
        EXPECT_EQ(halfway().size(), (Vec2{8, 9}));
        tick([&] { node.setScale(2); });
        EXPECT_EQ(halfway().width, 16);
        tick([&] { node.setScale(0.125F); });
        tick([&] { node.setScale({-0.125F, 0}); });
        EXPECT_EQ(halfway().size(), (Vec2{1, 0.5F}));
        tick([&] { node.setScale(1); });
        tick([&] { node.setRotation(90_deg); });
        EXPECT_EQ(halfway().size(), (Vec2{8, 8}));
        tick([&] { node.setRotation(170_deg); });
        tick([&] { node.setRotation(degrees(-170)); });
        EXPECT_EQ(halfway().size(), (Vec2{8, 8}));
        tick([&] { node.setAlpha(0.8F); });
        EXPECT_NEAR(drawnAt(0.5F).at(0).color.a, 230, 1);
        tick([&] { node.setAlpha(0); });
        EXPECT_EQ(drawnAt(0.5F).size(), 0U);
    }
}

TEST_F(Frames, ARepeatingTweenIsNeverDrawnOnItsWayBack) {
    scene->tween(scene->add.sprite({20, 50}, "8")).x(36).over(ticks(4)).repeat(forever);
    game->advance(5);
    EXPECT_EQ(halfway().center().x, 22);
}

TEST_F(Frames, ACameraThatSticksToANodeJumpsWithIt) {
    const Sprite hero = scene->add.sprite({}, "8");
    scene->camera().follow(hero);
    game->advance();
    tick([&] { hero.teleport({30, 0}); });
    EXPECT_EQ(halfway().center(), (Vec2{100, 50}));
    tick([&] { hero.setPosition({3000, 0}); });
    EXPECT_EQ(halfway().center(), (Vec2{100, 50}));
}

TEST_F(Frames, ALaggingCameraOpensOnItsTargetAfterLoading) {
    open([](Scene& level) {
        const Sprite hero = level.add.sprite({}, "8");
        level.camera().follow(hero, {.lag = 200ms});
        hero.setPosition({1500, 900});
    });
    EXPECT_EQ(scene->camera().position(), (Vec2{1500, 900}));
    EXPECT_EQ(drawnAt(0).at(0).box.center(), (Vec2{100, 50}));
}

TEST_F(Frames, PixelArtThatIsFollowedKeepsItsPlaceAndTheWorldNeverStepsBack) {
    pixelArt = true;
    for (const std::string kind : {"8", "9", "group"}) {
        for (const Duration lag : {0ms, 150ms}) {
            open({});
            const Group group = scene->add.group();
            const Sprite sprite = scene->add.to(group).sprite({}, kind == "8" ? "8" : "9");
            const Node hero = kind == "group" ? Node(group) : Node(sprite);
            if (kind == "group") scene->add.to(group).sprite({0.25F, 10}, "8");
            scene->add.sprite({170, 10}, "9");
            scene->add.sprite({180, 10}, "8");
            scene->camera().follow(hero, {.lag = lag});
            scene->every(hero, ticks(1), [hero] { hero.move({0.7F, 0}); });
            game->advance(3s);

            std::set<std::vector<float>> layouts;
            float post = 1000;
            for (int frame = 0; frame < 300; ++frame) {
                if (frame % 3 == 0) game->advance();
                const std::vector<Quad> quads = drawnAt(static_cast<float>(frame % 3 + 1) / 3);
                const float last = quads.back().box.x;
                layouts.insert(
                    {quads[0].box.x, quads[quads.size() - 3].box.x, last - quads[quads.size() - 2].box.x});
                EXPECT_LE(last, std::exchange(post, last));
            }
            EXPECT_EQ(layouts.size(), 1U) << kind << ", lag " << lag.count();
        }
    }
}

TEST_F(Frames, APixelArtWorldStandsStillWhileTheCameraDoes) {
    pixelArt = true;
    scene->add.sprite({20, 20}, "9");
    const Sprite hero = scene->add.sprite({100.4F, 50}, "9");
    scene->camera().follow(hero, {.deadZone = {100, 100}});
    game->advance();
    const Rect post = halfway();
    for (int step = 0; step < 30; ++step) {
        tick([&] { hero.move({0.7F, 0}); });
        ASSERT_EQ(halfway(), post);
    }
}

} // namespace
} // namespace skiff
