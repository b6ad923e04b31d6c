// A beginner's mistake gets a sentence, and never a crash or silence.

#include "support/frames.hpp"

#include <skiff/nodes/physics.hpp>
#include <skiff/nodes/tile_map_view.hpp>
#include <skiff/physics/map_tiles.hpp>
#include <skiff/ui/ui.hpp>

#include <limits>

namespace skiff {
namespace {

class Mistakes : public Frames {
protected:
    /// The warnings since the last call.
    std::string told() {
        std::string all;
        for (; seen_ < game->warnings().size(); ++seen_)
            all += (all.empty() ? "" : " | ") + game->warnings()[seen_];
        return all;
    }

private:
    std::size_t seen_ = 0;
};

TEST_F(Mistakes, AMistypedLayerOrObjectIsNamedWithItsNearestAndAMereLookIsNot) {
    TileMap map;
    map.layers = {{.name = "ground"}, {.name = "things", .objects = {{.name = "start"}}}};
    EXPECT_FALSE(map.layer("sky") || map.object("boss") != nullptr);
    EXPECT_FALSE(map.layers.empty() ? map.layer("ground") : nullptr);
    EXPECT_EQ(told(), "");
    scene->use<Physics>().addTiles(TileMapView(*scene, map), solidTiles(map, *map.layer("gruond")));
    EXPECT_EQ(told(), R"(There is no map layer named "gruond"; the nearest is "ground")");
    EXPECT_EQ(map.object("Start")->position, Vec2());
    EXPECT_EQ(told(), R"(There is no map object named "Start"; the nearest is "start")");
}

TEST(Mistake, ASceneMayUseTheEngineInItsConstructor) {
    struct Early : Scene {
        Early() {
            input().bind("jump", {Key::Space});
            dot.onTap([this] { start<HookScene>(Hooks{}); });
        }
        Shape dot = add.circle(size() / 2, 10);
    };
    TestGame game(testConfig(), makeScene<Early>());
    game.hold(Key::Space);
    EXPECT_TRUE(game.scene().input().down("jump"));
    game.tap(Vec2{100, 50});
    EXPECT_NE(game.scene<HookScene>(), nullptr);
    EXPECT_TRUE(game.warnings().empty());
}

TEST_F(Mistakes, KeysAndPathsThatAreMixedUpAreNamed) {
    Loader& load = scene->loader();
    load.spriteSheet("tiles", "8.png", {{4, 4}});
    load.image("hero", "8.png");
    load.image("hero", "9.png");
    EXPECT_EQ(told(),
              R"(The key "hero" was given 9.png while 8.png was still loading; give each file its own key)");
    load.image("logo", "8.svg");
    game->advance(2);
    EXPECT_TRUE(load.errors()[0].message.ends_with("; load what the build makes of it, 8.png"));
    load.image("hero", "8.png");
    EXPECT_EQ(told(), "") << "a key that has loaded may be given another file";

    TileMap map;
    map.addKind({.image = "tiles", .frame = "1"});
    map.addKind({.image = "tiles"});
    const TileMapView view(*scene, map);
    EXPECT_EQ(told(),
              R"(A kind of tile names "tiles", which has 4 frames; give it a frame too, such as "0")");
    scene->assets().json("art");
    EXPECT_EQ(told(), R"("art" is no JSON file: it was loaded as another kind of file)");
    scene->audio().play("art");
    EXPECT_EQ(told(), R"(There is no sound named "art")");
}

TEST_F(Mistakes, ACameraOutlivesAPlaceThatIsNoNumber) {
    const Sprite hero = scene->add.sprite({std::numeric_limits<float>::infinity(), 0}, "art", "panel");
    scene->camera().follow(hero);
    scene->camera().setZoom(std::numeric_limits<float>::infinity());
    game->advance(1s);
    EXPECT_EQ(told(), "A camera ignored a place, zoom or angle that is no finite number | "
                      R"(The node "panel" has a position that is no finite number, as after dividing by 0)");
    hero.setPosition({30, 40});
    game->advance(5s);
    EXPECT_LT(distance(scene->camera().position(), {30, 40}), 0.1F);
    EXPECT_EQ(scene->camera().zoom(), 1);
}

TEST_F(Mistakes, AnEmitterOfTwoBillionStopsAtItsLimit) {
    const Emitter emitter = scene->add.emitter({}, {.capacity = 2'000'000'000});
    emitter.burst(2'000'000'000);
    EXPECT_EQ(emitter.count(), 1 << 20);
    EXPECT_EQ(told(), "An emitter holds at most 1,048,576 particles");
}

TEST_F(Mistakes, GroupsNestNoDeeperThanTheLimitFromEitherEnd) {
    Group inner = scene->world();
    Group outer = scene->add.group();
    int made = 0;
    for (int level = 0; level < 30'000; ++level) {
        const Group next = scene->add.to(inner).group();
        made += next.alive() ? 1 : 0;
        if (next.alive()) inner = next;
        const Group around = scene->add.group();
        around.add(std::exchange(outer, around));
    }
    EXPECT_EQ(made, 256);
    EXPECT_EQ(told(), "Groups may be nested at most 256 deep");
    scene->add.to(inner).sprite({50, 50}, "8").onTap([this] { scene->world().clear(); });
    game->advance();
    EXPECT_EQ(game->draw().quads, 1);
    game->tap(Vec2{50, 50});
    EXPECT_FALSE(inner.alive());

    scene->add.to(inner).circle({}, 1);
    EXPECT_EQ(told(), "") << "a group that has been destroyed is no mistake";
    scene->add.to(Group()).circle({}, 1);
    EXPECT_EQ(told(), "A node was added to a Group that was never made; make it with add.group()");
}

TEST_F(Mistakes, AFieldThatWasGivenTheFocusTakesTyping) {
    const TextField field = scene->use<Ui>().column().textField("Name", {.text = "A"});
    field.focus();
    game->type("da");
    EXPECT_EQ(field.entry(), "Ada");
}

TEST(MistakeDeathTest, WhatNoProgramCanGoOnFromEndsItWithASentence) {
    const std::vector<int> none;
    EXPECT_DEATH(Random().pick(none), "Random::pick was given an empty list");
    EXPECT_DEATH(Grid<int>({3, 2})[(Vec2i{0, -1})], "is outside its grid of 3x2");
}

} // namespace
} // namespace skiff
