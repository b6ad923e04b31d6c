// What is drawn in the frames between two ticks.

#include "nodes/stage_state.hpp"
#include "support/pictures.hpp"

#include <skiff/nodes/tile_map_view.hpp>

#include <set>

namespace skiff {
namespace {

/// A screen of 200 by 100, with square images whose keys are their sides.
class Frames : public testing::Test {
protected:
    struct Quad {
        Rect box;
        Color color;
    };

    Frames() {
        for (const int side : {8, 9}) writeQuarters(folder / concat(side, ".png"), side);
        EXPECT_TRUE(
            platform::writeFile(folder / "art.json", R"({"meta": {"image": "8.png"}, "frames": {"panel": {
            "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "borders": {"left": 1, "top": 2, "right": 3, "bottom": 1}}}})"));
        open({});
    }

    void open(std::function<void(Scene&)> create) {
        const auto preload = [](Scene& loading) {
            for (const int side : {8, 9}) loading.loader().image(concat(side), concat(side, ".png"));
            loading.loader().atlas("art", "art.json");
        };
        game =
            std::make_unique<TestGame>(testConfig(), makeScene<HookScene>(Hooks{preload, std::move(create)}),
                                       TestOptions{.assets = folder.path});
        scene = &game->scene();
    }

    /// Runs a tick in which `change` happens.
    void tick(const Function<void()>& change) const {
        scene->after(*scene, 0s, change);
        game->advance();
    }

    std::vector<Quad> drawnAt(float progress) const {
        detail::StageState& stage = detail::StageState::of(*scene);
        detail::Canvas canvas{detail::Batcher(false), stage.services.assetStore.text, pixelArt};
        canvas.batcher.begin({200, 100}, {});
        stage.draw({.canvas = &canvas, .progress = progress}, [](const Painter&) {});
        const auto frame = canvas.batcher.finish();
        std::vector<Quad> quads;
        for (std::size_t first = 0; first < frame.corners.size(); first += 4) {
            // The lowest bits of a corner hold its texture's slot.
            const auto corner = [&](std::size_t i) {
                return Rect::at(toVec2(toCell(frame.corners[first + i] * 100 + Vec2{0.5F, 0.5F})) / 100, {});
            };
            quads.push_back({enclosing(enclosing(corner(0), corner(1)), enclosing(corner(2), corner(3))),
                             std::bit_cast<std::array<Color, 2>>(frame.looks[first])[1]});
        }
        return quads;
    }

    Rect halfway() const { return drawnAt(0.5F).at(0).box; }

    ScratchFolder folder;
    std::unique_ptr<TestGame> game;
    Scene* scene = nullptr;
    bool pixelArt = false;
};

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
