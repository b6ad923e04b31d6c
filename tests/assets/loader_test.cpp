#include "assets/asset_store.hpp"
#include "support/pictures.hpp"

namespace skiff {
namespace {

class Loading : public testing::Test {
protected:
    void write(const std::string& name, std::string_view bytes) {
        ASSERT_TRUE(platform::writeFile(folder / name, bytes));
    }

    Scene& open(const std::function<void(Loader&)>& preload) {
        const Hooks hooks{.preload = [preload](Scene& scene) { preload(scene.loader()); },
                          .log = [this](std::string what) { log.push_back(std::move(what)); }};
        game = std::make_unique<TestGame>(testConfig(), makeScene<HookScene>(hooks),
                                          TestOptions{.assets = folder.path});
        return game->scene();
    }

    bool created() const { return std::ranges::count(log, "create") > 0; }

    ScratchFolder folder;
    std::vector<std::string> log;
    std::unique_ptr<TestGame> game;
};

TEST_F(Loading, ProgressRisesAndThenTheSceneIsCreated) {
    writeQuarters(folder / "a.png", 16);
    write("a.json",
          R"({"frames": {"one": {"frame": {"x": 0, "y": 0, "w": 8, "h": 4}}}, "meta": {"image": "a.png"}})");
    write("notes.txt", "café\r\n");
    write("level.json", R"({"lives": 3})");
    const Assets& assets = open([](Loader& load) {
                               load.atlas("a", "a.json");
                               load.text("notes", "notes.txt");
                               load.bytes("raw", "notes.txt");
                               load.json("level", "level.json");
                           }).assets();
    EXPECT_EQ(log, (std::vector<std::string>{"loading 0", "loading 0.75", "loading 1", "create",
                                             "resize 200x100"}));
    EXPECT_EQ(assets.frame("a", "one").size(), (Vec2{8, 4}));
    EXPECT_EQ(assets.text("notes"), "café\n");
    EXPECT_EQ(assets.text("raw"), "café\r\n");
    EXPECT_EQ(assets.json("level")["lives"].integer(), 3);
}

TEST_F(Loading, AnExpectedZoomPicksFinerPictures) {
    writeQuarters(folder / "a@2x.png", 2 * 10);
    writeQuarters(folder / "a@4x.png", 4 * 20);
    const auto widthAt = [this](float zoom) {
        return open([zoom](Loader& load) {
                   load.expectZoom(zoom);
                   load.image("a", "a.png");
               })
            .assets()
            .frame("a")
            .size()
            .x;
    };
    const char* const listed = std::exchange(detail::scaledAssets, "a.png");
    EXPECT_EQ(widthAt(1), 10);
    EXPECT_EQ(widthAt(3), 20);
    detail::scaledAssets = "a@2x.png";
    EXPECT_EQ(widthAt(3), 10);
    detail::scaledAssets = "a@4x.png";
    EXPECT_EQ(widthAt(1), 20);
    detail::scaledAssets = listed;
}

TEST_F(Loading, ALoadedKeyIsNotFetchedAgain) {
    write("a.txt", "first");
    open([](Loader& load) { load.text("a", "a.txt"); }).restart();
    write("a.txt", "second");
    game->advance();
    EXPECT_EQ(std::ranges::count(log, "create"), 2);
    EXPECT_EQ(game->scene().assets().text("a"), "first");
}

TEST_F(Loading, AKeyThatIsGivenAnotherFileStandsForThat) {
    writeQuarters(folder / "small.png", 8);
    writeQuarters(folder / "large.png", 16);
    std::string path = "small.png";
    const Frame small = open([&](Loader& load) { load.image("level", path); }).assets().frame("level");
    const auto frameAfterRestart = [&](std::string next) {
        path = std::move(next);
        game->scene().restart();
        game->advance(5);
        return game->scene().assets().frame("level");
    };
    EXPECT_EQ(frameAfterRestart("large.png").size().x, 16);
    EXPECT_EQ(small.size().x, 8);
    EXPECT_EQ(frameAfterRestart("small.png"), small);
    EXPECT_EQ(std::ranges::count(log, "create"), 3);
}

TEST_F(Loading, MissingAndBrokenFilesAreNamedAndCanBeRetried) {
    write("bad.json", "{\n  \"a\": }");
    const Scene& scene = open([](Loader& load) {
        load.image("hero", "hero.png");
        load.json("bad", "bad.json");
    });
    ASSERT_EQ(scene.loader().errors().size(), 2U);
    EXPECT_TRUE(scene.loader().errors()[0].message.starts_with("hero.png: "));
    EXPECT_TRUE(scene.loader().errors()[1].message.starts_with("bad.json:2:8: "));
    EXPECT_TRUE(game->find("load-failed").alive());

    writeQuarters(folder / "hero.png", 16);
    game->tap({100, 50});
    game->advance(3);
    EXPECT_EQ(scene.loader().errors().size(), 1U);
    EXPECT_FALSE(created());

    write("bad.json", "{}");
    game->press(Key::Space);
    game->advance(3);
    EXPECT_TRUE(created());
    EXPECT_FALSE(game->find("load-failed").alive());
}

TEST_F(Loading, AnAtlasFrameOutsideItsImageIsRefused) {
    writeQuarters(folder / "a.png", 16);
    write(
        "a.json",
        R"({"frames": {"big": {"frame": {"x": 10, "y": 0, "w": 8, "h": 4}}}, "meta": {"image": "gone.png"}})");
    const Scene& scene = open([](Loader& load) { load.atlas("a", "a.json"); });
    ASSERT_EQ(scene.loader().errors().size(), 1U);
    EXPECT_EQ(scene.loader().errors()[0].message, "a.json: frame \"big\" lies outside its image of 16x16");
}

TEST_F(Loading, AStalePicturePathIsNamedWithTheNearestFile) {
    writeQuarters(folder / "sheet2.png", 16);
    write("a.json", R"({"frames": {}, "meta": {"image": "old/sheet.png"}})");
    const Scene& scene = open([](Loader& load) { load.atlas("a", "a.json"); });
    ASSERT_EQ(scene.loader().errors().size(), 1U);
    const std::string& message = scene.loader().errors()[0].message;
    EXPECT_TRUE(message.starts_with("old/sheet.png: ")) << message;
    EXPECT_TRUE(message.find("; the nearest file is ") != std::string::npos &&
                message.ends_with("/sheet2.png"))
        << message;
}

TEST_F(Loading, ATagPlaysEachOfTheFramesThatShareAName) {
    writeQuarters(folder / "a.png", 16);
    write(
        "a.json",
        R"({"frames": [{"filename": "walk", "frame": {"w": 1, "h": 1}}, {"filename": "walk", "frame": {"w": 2, "h": 1}}],
                        "meta": {"frameTags": [{"name": "walk", "from": 0, "to": 1}]}})");
    const Scene& scene = open([](Loader& load) { load.atlas("a", "a.json"); });
    const Animation& walk = scene.assets().animation("a", "walk");
    EXPECT_EQ((std::vector{walk.steps.at(0).frame, walk.steps.at(1).frame}), scene.assets().frames("a"));
}

TEST_F(Loading, UnknownNamesAreReportedOnceWithTheNearest) {
    writeQuarters(folder / "a.png", 16);
    const Scene& scene =
        open([](Loader& load) { load.spriteSheet("cells", "a.png", {.frameSize = {8, 8}}); });
    scene.add.sprite({}, "cels");
    scene.add.sprite({}, "cels");
    scene.add.sprite({}, "cells").setFrame(4);
    EXPECT_EQ(game->warnings(),
              (std::vector<std::string>{"There is no image or atlas named \"cels\"; the nearest is \"cells\"",
                                        "\"cells\" has 4 frames, so there is no frame 4"}));
}

TEST_F(Loading, ASpriteSheetsAnimationPlaysInTimeAndEnds) {
    writeQuarters(folder / "a.png", 16);
    const Scene& scene = open([](Loader& load) {
        load.spriteSheet("cells", "a.png", {.frameSize = {6, 6}, .margin = 1, .spacing = 2});
    });
    const std::vector<Frame> frames = scene.assets().frames("cells");
    ASSERT_EQ(frames.size(), 4U);
    scene.assets().addAnimation("cells", "blink", {{{frames[1], ticks(2)}, {frames[3], ticks(3)}}, false});
    const Sprite sprite = scene.add.sprite({}, "cells");
    std::string shown;
    sprite.play("blink", [&] { shown += '!'; });
    for (int tick = 0; tick < 6; ++tick) {
        shown += sprite.frame().name();
        game->advance();
    }
    EXPECT_EQ(shown, "11333!3");
    EXPECT_EQ(sprite.playing(), "");
}

TEST_F(Loading, BitmapTextKernsWrapsAndScales) {
    writeQuarters(folder / "a.png", 16);
    write("a.fnt", "info size=10\ncommon lineHeight=12 base=9 pages=1\npage id=0 file=\"a.png\"\n"
                   "char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=9 page=0\n"
                   "char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0\n"
                   "kerning first=65 second=65 amount=-2\n");
    const Scene& scene = open([](Loader& load) { load.bitmapFont("font", "a.fnt"); });
    const Text text = scene.add.bitmapText({100, 50}, "AA A", {.size = 0, .font = "font"});
    EXPECT_EQ(text.size(), (Vec2{29, 12}));
    text.setStyle({.size = 20, .font = "font", .wrapWidth = 40});
    EXPECT_EQ(text.size(), (Vec2{32, 48}));
    game->advance();
    EXPECT_EQ(game->draw().quads, 3);
}

} // namespace
} // namespace skiff
