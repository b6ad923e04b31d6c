#include "support/pictures.hpp"

#include <filesystem>

namespace skiff {
namespace {

class Unloading : public testing::Test {
protected:
    Unloading() {
        for (const char* name : {"a.png", "b.png"}) writeQuarters(folder / name, 16);
        EXPECT_TRUE(platform::writeFile(
            folder / "map.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1,
            "tilewidth": 16, "tileheight": 16, "layers": [], "tilesets": [{"firstgid": 1, "image": "a.png",
            "tilewidth": 16, "tileheight": 16, "imagewidth": 16, "imageheight": 16, "tilecount": 1, "columns": 1}]})"));
    }

    /// Starts a scene that loads this, and waits for it.
    Scene& enter(std::function<void(Scene&)> preload) {
        game.scene().start<HookScene>(Hooks{std::move(preload)});
        game.advance(4);
        return game.scene();
    }

    /// What a frame's top-left corner shows.
    Color shown(Frame frame) {
        const Sprite sprite = game.scene().add.sprite({8, 8}, frame);
        game.advance();
        const Color color = game.screenshot()[{2, 2}];
        sprite.destroy();
        return color;
    }

    static constexpr Color freed = rgb(0xff00ff);
    ScratchFolder folder;
    TestGame game{testConfig(), makeScene<HookScene>(Hooks{}), {.assets = folder.path, .drawing = true}};
};

TEST_F(Unloading, AnUnloadedImageIsFreedAndItsFramesComeBackWithIt) {
    Scene& scene = enter([](Scene& next) { next.loader().image("a", "a.png"); });
    const Frame frame = scene.assets().frame("a");
    scene.assets().unload("a");
    EXPECT_FALSE(scene.assets().has("a"));
    EXPECT_EQ(shown(frame), freed);
    scene.loader().image("a", "a.png");
    game.advance(2);
    EXPECT_EQ(scene.assets().frame("a"), frame);
    EXPECT_EQ(shown(frame), red);
}

TEST_F(Unloading, WhatAnotherKeySharesStays) {
    Scene& scene = enter([](Scene& next) {
        next.loader().image("a", "a.png");
        next.loader().tileMap("map", "map.tmj");
    });
    const Frame frame = scene.assets().frame("a");
    scene.assets().unload("a");
    EXPECT_EQ(shown(frame), red);
    scene.assets().unload("map");
    EXPECT_EQ(shown(frame), freed);
    scene.loader().tileMap("map", "map.tmj");
    game.advance(4);
    EXPECT_EQ(shown(scene.assets().frame("a.png")), red);
}

TEST_F(Unloading, AScenesOwnFilesEndWithItUnlessTheNextAsksForThemToo) {
    const auto level = [](std::string path) {
        return [path](Scene& next) {
            next.sceneLoader().image("sky", path);
            next.sceneLoader().text("notes", "map.tmj");
        };
    };
    const Frame first = enter(level("a.png")).assets().frame("sky");
    std::filesystem::rename(folder / "a.png", folder / "away.png");
    EXPECT_EQ(shown(enter(level("a.png")).assets().frame("sky")), red);
    std::filesystem::rename(folder / "away.png", folder / "a.png");

    const Frame second = enter(level("b.png")).assets().frame("sky");
    EXPECT_EQ(shown(first), freed);
    EXPECT_EQ(shown(second), red);
    EXPECT_FALSE(enter({}).assets().has("notes"));
    EXPECT_EQ(shown(second), freed);
    EXPECT_EQ(enter(level("a.png")).assets().frame("sky"), first);
    EXPECT_EQ(shown(first), red);
}

TEST_F(Unloading, WhatAPlainLoaderAskedForStaysForGood) {
    enter([](Scene& next) { next.loader().image("a", "a.png"); });
    enter([](Scene& next) { next.sceneLoader().image("a", "a.png"); });
    EXPECT_EQ(shown(enter({}).assets().frame("a")), red);
}

TEST_F(Unloading, ARunThatUnloadsAndLoadsAgainReplays) {
    Hooks hooks{.preload = [](Scene& scene) { scene.sceneLoader().tileMap("map", "map.tmj"); }};
    hooks.update = [](Scene& scene) {
        scene.random().below(scene.assets().has("a.png") ? 2 : 3);
        if (scene.time() == ticks(6)) scene.assets().unload("map");
        if (scene.time() == ticks(9)) scene.restart();
    };
    TestGame run(testConfig(), makeScene<HookScene>(hooks), {.assets = folder.path});
    run.advance(40);
    const Result<> replayed = run.replay(run.recording());
    EXPECT_TRUE(replayed) << replayed.error().message;
}

TEST_F(Unloading, AGameGoesThroughMoreThan4096ImagesAndCanvases) {
    const Assets assets = game.scene().assets();
    for (int i = 0; i < 4200; ++i) {
        const std::string path = concat("many-", i, ".png");
        std::filesystem::create_hard_link(folder / "a.png", folder / path);
        if (i > 0) game.scene().assets().unload("one");
        game.scene().loader().image("one", path);
        game.scene().add.canvas({}, {1, 1}).destroy();
        game.advance();
    }
    game.advance();
    EXPECT_EQ(shown(assets.frame("one")), red);
    EXPECT_EQ(game.warnings(), std::vector<std::string>());
}

TEST_F(Unloading, TheOldestOfTooManyImagesLeavesTheGpuAndIsBackInTheFrameThatShowsIt) {
    ASSERT_TRUE(platform::writePng(folder / "large.png", Grid<Color>({4096, 4096}, blue)));
    Scene& scene = enter([](Scene& next) {
        next.loader().image("a", "a.png");
        next.loader().image("b", "b.png");
    });
    const Sprite inUse = scene.add.sprite({40, 40}, "b");
    // What the GPU still has stays red; what is read again turns green.
    for (const char* name : {"a.png", "b.png"})
        ASSERT_TRUE(platform::writePng(folder / name, Grid<Color>({16, 16}, green)));
    for (int count = 0; count < 4; ++count) {
        const std::string name = concat(count, ".png");
        std::filesystem::copy_file(folder / "large.png", folder / name);
        scene.loader().image(name, name);
        game.advance(2);
        inUse.move({1, 0});
        game.screenshot();
    }
    EXPECT_EQ(shown(scene.assets().frame("a")), green);
    EXPECT_EQ(shown(scene.assets().frame("b")), red);
}

TEST_F(Unloading, WhatIsAskedForLaterHoldsUpNoScene) {
    bool hadIt = true;
    const auto preload = [](Scene& next) {
        next.loader().later([](Loader& load) { load.image("b", "b.png"); });
        next.loader().image("a", "a.png");
    };
    game.scene().start<HookScene>(Hooks{preload, [&](Scene& next) { hadIt = next.assets().has("b"); }});
    game.advance(6);
    EXPECT_FALSE(hadIt);
    EXPECT_TRUE(game.scene().assets().has("b"));
}

} // namespace
} // namespace skiff
