#include "support/frames.hpp"

#include <skiff/nodes/tile_map_view.hpp>

#include <set>

namespace skiff {
namespace {

TEST_F(Frames, AFlipMirrorsAboutThePivotOrAfterSetOriginInsideTheBox) {
    ASSERT_TRUE(platform::writeFile(folder / "figure.json", R"({"meta": {"image": "8.png"}, "frames": {"a": {
        "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "pivot": {"x": 0.25, "y": 1}}}})"));
    scene->loader().atlas("figure", "figure.json");
    game->advance(3);
    const Sprite sprite = scene->add.sprite({100, 50}, "figure", "a");
    game->advance();
    const auto expectAt = [&](const Rect& box) {
        EXPECT_EQ(halfway(), box);
        EXPECT_EQ(sprite.bounds(), box);
    };
    sprite.setFlip(true);
    expectAt({94, 42, 8, 8});
    sprite.setFlip(false, true);
    expectAt({98, 50, 8, 8});
    sprite.setFlip(false);
    sprite.setOrigin(sprite.origin());
    sprite.setFlip(true, true);
    expectAt({98, 42, 8, 8});
}

TEST_F(Frames, WithPixelArtPatternsOfOddSizeCoverTheSamePixelsAsASprite) {
    pixelArt = true;
    const Frame frame = scene->assets().frame("art", "panel");
    const Sprite plain = scene->add.sprite({100, 50}, frame);
    plain.setSize({21, 15});
    game->advance();
    const Rect expected = halfway();
    plain.destroy();
    for (int kind = 0; kind < 4; ++kind) {
        const Sprite pattern = kind < 2 ? scene->add.nineSlice({100, 50}, {21, 15}, frame)
                                        : scene->add.repeating({100, 50}, {21, 15}, frame);
        pattern.setFlip(kind % 2 == 1, kind % 2 == 1);
        game->advance();
        Rect all = halfway();
        for (const Quad& quad : drawnAt(1)) {
            EXPECT_EQ(quad.box.position(), toVec2(toCell(quad.box.position())));
            all = enclosing(all, quad.box);
        }
        EXPECT_EQ(all, expected);
        pattern.destroy();
    }
}

TEST_F(Frames, APatternScrollsSmoothlyAlsoWhereItsOffsetWraps) {
    const Sprite floor = scene->add.repeating({8, 4}, {16, 8}, scene->assets().frame("8"));
    game->advance();
    tick([&] { floor.setScroll({2, 0}); });
    EXPECT_EQ(halfway().width, 7);
    game->advance();
    EXPECT_EQ(halfway().width, 6);
    tick([&] { floor.setScroll({6, 0}); });
    tick([&] { floor.setScroll({0, 0}); });
    EXPECT_EQ(halfway().width, 1);
}

TEST_F(Frames, AFastSourceLeavesAnEvenTrailThatEndsWhereItIsDrawn) {
    const Emitter trail =
        scene->add.emitter({}, {.frame = scene->assets().frame("8"), .rate = 600, .speed = {0}});
    trail.setSource({20, 50});
    game->advance();
    trail.setSource({120, 50});
    game->advance();
    const std::vector<Quad> quads = drawnAt(1);
    ASSERT_EQ(quads.size(), 20U);
    for (std::size_t i = 10; i < 20; ++i)
        EXPECT_NEAR(quads[i].box.center().x, 10.0 * static_cast<double>(i) - 70, 0.2);
    EXPECT_NEAR(drawnAt(0.55F).back().box.center().x, 70, 0.2);

    trail.teleportSource({180, 50});
    game->advance();
    EXPECT_EQ(drawnAt(1).at(20).box.center().x, 180);
}

TEST_F(Frames, FastParticlesAreEvenlySpacedAndNoneIsDroppedByDefault) {
    const Emitter jet = scene->add.emitter(
        {0, 50}, {.frame = scene->assets().frame("8"), .rate = 600, .speed = {3000}, .direction = {0_deg}});
    game->advance(2);
    const std::vector<Quad> quads = drawnAt(1);
    ASSERT_EQ(quads.size(), 20U);
    for (std::size_t i = 1; i < quads.size(); ++i) EXPECT_NEAR(quads[i - 1].box.x - quads[i].box.x, 5, 0.1);
    game->advance(2s);
    EXPECT_NEAR(jet.count(), 600, 1);
}

TEST_F(Frames, WhateverShowsAMissingPictureDrawsAMagentaBoxAndWarns) {
    const auto lost = [this] { return scene->assets().frame("art", "lost"); };
    const std::vector<Function<void()>> ways{
        [&] { scene->add.sprite({50, 50}, "nothing").setTint(colors::black); },
        [&] { scene->add.sprite({50, 50}, "art", "lost"); },
        [&] { scene->add.sprite({50, 50}, "art").setFrame("lost"); },
        [&] { scene->add.sprite({50, 50}, "8").setFrame(3); },
        [&] { scene->add.repeating({50, 50}, {60, 60}, lost()); },
        [&] { scene->add.nineSlice({50, 50}, {60, 60}, lost(), {20, 20, 20, 20}); },
        [&] {
            scene->add.drawing({}, [&](const Painter& painter) { painter.image(lost(), {45, 45, 10, 10}); });
        },
        [&] { scene->add.emitter({50, 50}, {.frame = lost(), .speed = {0}}).burst(1); },
        [&] {
            TileMap map{.size = {1, 1}, .tileSize = {100, 100}};
            map.layers.push_back(
                {.tiles = Grid<Tile>({1, 1}, map.addKind({.image = "art", .frame = "lost"}))});
            TileMapView(*scene, map);
        }};
    for (const Function<void()>& way : ways) {
        open({});
        tick(way);
        const std::vector<Quad> quads = drawnAt(1);
        ASSERT_EQ(quads.size(), 1U) << &way - ways.data();
        EXPECT_EQ(quads[0].color, rgb(0xff00ff));
        EXPECT_EQ(quads[0].box.center(), (Vec2{50, 50}));
        EXPECT_GE(quads[0].box.width, 6);
        EXPECT_EQ(game->warnings().size(), 1U);
    }
}

TEST_F(Frames, ASpriteRecoversFromAMissingFrameAndNoFrameDrawsNothing) {
    const Sprite sprite = scene->add.sprite({50, 50}, "art", "lost");
    EXPECT_FALSE(sprite.frame());
    tick([&] { sprite.setFrame("panel"); });
    EXPECT_EQ(halfway(), (Rect{46, 46, 8, 8}));
    tick([&] { sprite.setFrame(Frame()); });
    EXPECT_EQ(drawnAt(1).size(), 0U);
}

TEST_F(Frames, AFinePatternCoversAllOfItsArea) {
    const auto covered = [this] {
        Rect all = drawnAt(1).at(0).box;
        for (const Quad& quad : drawnAt(1)) all = enclosing(all, quad.box);
        return intersection(all, {0, 0, 200, 100});
    };
    scene->camera().setZoom(0.01F);
    tick([&] { scene->add.repeating({}, {1e5F, 1e5F}, scene->assets().frame("8")); });
    EXPECT_EQ(covered(), (Rect{0, 0, 200, 100}));
    scene->world().clear();
    tick([&] {
        TileMapView(*scene, {.layers = {{.kind = MapLayer::Kind::Image, .image = "8", .repeatX = true}}});
    });
    EXPECT_EQ(covered().width, 200);
}

TEST_F(Frames, ATileCanBeSetWhereALayerOfAnInfiniteMapHadNone) {
    TileMap map{.size = {200, 10}, .tileSize = {8, 8}, .layers = {{.name = "marks"}}};
    const Tile mark = map.addKind({.image = "8"});
    const TileMapView view(*scene, map);
    for (const Vec2i cell : {Vec2i{199, 9}, {1, 2}, {200, 0}}) view.setTile("marks", cell, mark);
    game->advance();
    EXPECT_EQ(halfway(), (Rect{8, 16, 8, 8}));
    EXPECT_EQ(view.map().layers[0].tile({199, 9}), mark);
    EXPECT_FALSE(view.map().layers[0].tile({200, 0}));
}

TEST_F(Frames, ANineSliceTakesItsBordersFromTheAtlas) {
    scene->add.nineSlice({50, 50}, {40, 40}, scene->assets().frame("art", "panel"));
    game->advance();
    EXPECT_EQ(drawnAt(1).at(4).box, (Rect{31, 32, 36, 37}));
}

} // namespace
} // namespace skiff
