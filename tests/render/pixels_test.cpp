#include "support/pictures.hpp"

#include <array>
#include <cmath>

namespace skiff {
namespace {

constexpr std::string_view atlas = R"({"frames": {
    "turned": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}, "rotated": true},
    "trimmed": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "trimmed": true,
                "spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 32, "h": 32}}},
    "meta": {"image": "0.png"}})";

/// A 64x64 screen on the real renderer, with ten copies of an image and an atlas.
class Pixels : public testing::Test {
protected:
    Scene& open(Config config = testConfig({64, 64}), TestOptions options = {}) {
        for (int i = 0; i < 10; ++i) writeQuarters(folder_ / concat(i, ".png"), 16);
        EXPECT_TRUE(platform::writeFile(folder_ / "atlas.json", atlas));
        options.assets = folder_.path;
        options.drawing = true;
        const Hooks hooks{.preload =
                              [](Scene& scene) {
                                  for (int i = 0; i < 10; ++i)
                                      scene.loader().image(concat(i), concat(i, ".png"));
                                  scene.loader().atlas("atlas", "atlas.json");
                              },
                          .draw =
                              [this](const Painter& painter) {
                                  if (paint) paint(painter);
                              }};
        game = std::make_unique<TestGame>(config, makeScene<HookScene>(hooks), options);
        return game->scene();
    }

    void shoot() {
        game->advance();
        picture = game->screenshot();
    }

    Color at(int x, int y) const { return picture[{x, y}]; }

    /// How many pixels' worth of red the picture holds.
    float area() const {
        float sum = 0;
        for (const Color pixel : picture) sum += static_cast<float>(pixel.r) / 255;
        return sum;
    }

    ScratchFolder folder_;
    std::function<void(const Painter&)> paint;
    std::unique_ptr<TestGame> game;
    Grid<Color> picture;
};

TEST_F(Pixels, ASpriteLandsOnItsPixelsAndFlipsAndTurns) {
    const Sprite sprite = open().add.sprite({32, 32}, "0");
    shoot();
    EXPECT_EQ(at(24, 24), red);
    EXPECT_EQ(at(23, 24), colors::black);
    EXPECT_EQ(at(39, 39), colors::white);
    EXPECT_EQ(at(40, 39), colors::black);
    sprite.setFlip(true);
    shoot();
    EXPECT_EQ(at(26, 26), green);
    sprite.setFlip(false);
    sprite.setRotation(90_deg);
    sprite.setScale(2);
    shoot();
    EXPECT_EQ(at(18, 18), blue);
    EXPECT_EQ(at(45, 18), red);
}

TEST_F(Pixels, RotatedAndTrimmedFramesAreRestoredAlsoWhenFlipped) {
    Scene& scene = open();
    scene.add.sprite({8, 8}, "atlas", "turned");
    scene.add.sprite({48, 48}, "atlas", "trimmed").setFlip(true, true);
    shoot();
    EXPECT_EQ(at(2, 2), green);
    EXPECT_EQ(at(2, 13), red);
    EXPECT_EQ(at(60, 60), red);
    EXPECT_EQ(at(36, 36), colors::black);
}

TEST_F(Pixels, TintAlphaAndBlendAreInheritedFromGroups) {
    Scene& scene = open();
    scene.add.rectangle({32, 32}, {64, 64}, {.fill = rgb(0x404040)});
    const Group group = scene.add.group();
    scene.add.to(group).sprite({8, 8}, "0").setTint(rgb(0xff8000));
    group.setAlpha(0.5F);
    shoot();
    EXPECT_NEAR(at(12, 12).r, 160, 1);
    EXPECT_NEAR(at(12, 12).g, 96, 1);
    group.setBlend(Blend::Add);
    shoot();
    EXPECT_NEAR(at(12, 12).r, 192, 1);
    group.setAlpha(1);
    group.setBlend(Blend::Multiply);
    shoot();
    EXPECT_EQ(at(12, 12), rgb(0x402000));
}

TEST_F(Pixels, DepthDecidesWhatIsInFrontAndAClipCutsOff) {
    Scene& scene = open();
    const Group group = scene.add.group();
    scene.add.to(group).rectangle({32, 32}, {64, 64}, {.fill = red});
    scene.add.rectangle({32, 32}, {64, 64}, {.fill = blue}).setDepth(-1);
    group.setClip(Rect{10, 10, 5, 5});
    shoot();
    EXPECT_EQ(area(), 25);
    EXPECT_EQ(at(9, 10), blue);
}

TEST_F(Pixels, ShapesCoverTheirTrueAreaWithSoftEdges) {
    open();
    paint = [](const Painter& painter) { painter.circle({{32, 32}, 20}, {}); };
    shoot();
    EXPECT_NEAR(area(), 1256.6F, 12);
    EXPECT_GT(std::ranges::count_if(picture, [](Color pixel) { return pixel.r > 20 && pixel.r < 235; }), 60);

    paint = [](const Painter& painter) { painter.rectangle({8, 8, 40, 30}, {.cornerRadius = 10}); };
    shoot();
    EXPECT_NEAR(area(), 1200 - 400 + 314.2F, 6);

    paint = [](const Painter& painter) {
        painter.polygon(std::array<Vec2, 6>{{{8, 8}, {8, 48}, {48, 48}, {48, 38}, {18, 38}, {18, 8}}}, {});
    };
    shoot();
    EXPECT_NEAR(area(), 700, 2);
    EXPECT_EQ(at(30, 20), colors::black);

    paint = [](const Painter& painter) { painter.line(std::array<Vec2, 2>{{{10, 10}, {40, 50}}}, red, 6); };
    shoot();
    EXPECT_NEAR(area(), 300 + 28.3F, 4);

    paint = [](const Painter& painter) {
        painter.rectangle({10, 10, 40, 40}, {.fill = colors::transparent, .strokeWidth = 2});
    };
    shoot();
    EXPECT_NEAR(area(), 42 * 42 - 38 * 38, 2);
}

TEST_F(Pixels, AGradientRunsFromTopToBottom) {
    open().add.rectangle({32, 32}, {64, 64}, {.fill = red, .fillBottom = blue});
    shoot();
    EXPECT_NEAR(at(5, 16).r, 189, 3);
    EXPECT_NEAR(at(60, 48).b, 193, 3);
}

TEST_F(Pixels, NineSlicesKeepTheirBordersAndRepeatsScroll) {
    Scene& scene = open();
    const Sprite panel = scene.add.nineSlice({32, 32}, {64, 64}, scene.assets().frame("0"), {10, 10, 2, 2});
    shoot();
    EXPECT_EQ(at(7, 7), red);
    EXPECT_EQ(at(9, 7), green);
    EXPECT_EQ(at(40, 40), colors::white);
    panel.destroy();
    scene.add.repeating({30, 32}, {60, 64}, scene.assets().frame("0")).setScroll({8, 0});
    shoot();
    EXPECT_EQ(at(0, 0), green);
    EXPECT_EQ(at(59, 34), red);
    EXPECT_EQ(at(60, 34), colors::black);
}

TEST_F(Pixels, TextIsDrawnAtThePixelRatioInsideItsBox) {
    const Text text = open(testConfig({64, 64}), {.pixelRatio = 3}).add.text({32, 32}, "HH", {.size = 30});
    shoot();
    const Rect box = Rect::at(text.bounds().position() * 3, text.size() * 3);
    int solid = 0;
    int soft = 0;
    picture.forEachCell([&](Vec2i pixel) {
        if (picture[pixel].r == 0) return;
        ASSERT_TRUE(box.contains(toVec2(pixel)));
        ++(picture[pixel].r == 255 ? solid : soft);
    });
    EXPECT_GT(solid, 3 * soft);
}

TEST_F(Pixels, PixelArtStaysSquare) {
    Config config = testConfig({16, 16});
    config.pixelArt = true;
    config.scale = Scale::Whole;
    open(config, {.window = {70, 70}}).add.sprite({8.1F, 8}, "0");
    shoot();
    EXPECT_EQ(std::ranges::count(picture, red), 32 * 32);
}

TEST_F(Pixels, ATransparentBackgroundStaysTransparent) {
    Config config = testConfig({64, 64});
    config.background = colors::transparent;
    open(config).add.sprite({8, 8}, "0");
    shoot();
    EXPECT_EQ(at(2, 2), red);
    EXPECT_EQ(at(40, 40).a, 0);
}

TEST_F(Pixels, EightTexturesShareADrawCall) {
    Scene& scene = open();
    for (int i = 0; i < 800; ++i) scene.add.sprite({static_cast<float>(i % 4 * 16 + 8), 8}, concat(i % 8));
    shoot();
    EXPECT_EQ(game->draw().drawCalls, 1);
    for (int column = 0; column < 4; ++column) EXPECT_EQ(at(column * 16 + 12, 3), green);
    scene.add.sprite({8, 40}, "8");
    game->advance();
    EXPECT_EQ(game->draw().drawCalls, 2);
}

TEST_F(Pixels, FiftyThousandMovingSpritesTakeOneDrawCallAndHiddenOnesNoQuad) {
    Scene& scene = open();
    for (int i = 0; i < 50000; ++i) scene.add.sprite({32, 32}, "atlas", "trimmed").setScale(0.1F);
    scene.add.sprite({-100, 32}, "0");
    scene.add.sprite({32, 32}, "0").setVisible(false);
    scene.world().forEach([](Node node) { node.move({1, 0}); });
    game->advance();
    const FrameStats stats = game->draw();
    EXPECT_EQ(stats.drawCalls, 1);
    EXPECT_EQ(stats.quads, 50000);
}

TEST_F(Pixels, AFrameIsDrawnOnlyIfItDiffers) {
    Scene& scene = open();
    const Sprite sprite = scene.add.sprite({32, 32}, "0");
    const Text text = scene.add.text({32, 32}, "1");
    shoot();
    const auto changesAfter = [this](const std::function<void()>& change) {
        change();
        game->advance();
        return game->draw().changed;
    };
    EXPECT_FALSE(changesAfter([] {}));
    EXPECT_TRUE(changesAfter([&] { sprite.move({0.1F, 0}); }));
    EXPECT_TRUE(changesAfter([&] { sprite.setTint(red); }));
    EXPECT_TRUE(changesAfter([&] { sprite.setFrame(scene.assets().frame("1")); }));
    EXPECT_TRUE(changesAfter([&] { text.setText("2"); }));
    EXPECT_TRUE(changesAfter([&] { text.destroy(); }));
    EXPECT_FALSE(changesAfter([] {}));
}

TEST_F(Pixels, AScreenshotIsComparedWithAFile) {
    const Sprite sprite = open().add.sprite({32, 32}, "0");
    game->advance();
    ASSERT_TRUE(game->saveScreenshot(folder_ / "shot.png"));
    EXPECT_TRUE(game->compareScreenshot(folder_ / "shot.png"));
    sprite.destroy();
    game->advance();
    EXPECT_TRUE(game->compareScreenshot(folder_ / "shot.png")
                    .error()
                    .message.ends_with("256 pixels differ by more than 2, first at 24,24"));
}

} // namespace
} // namespace skiff
