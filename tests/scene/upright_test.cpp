#include "support/pictures.hpp"

#include <algorithm>

namespace skiff {
namespace {

TEST(UprightSprites, LookAsPosedOnesDo) {
    const ScratchFolder folder;
    writeQuarters(folder / "a.png", 16);
    const auto preload = [](Scene& loading) { loading.loader().image("a", "a.png"); };
    TestGame game(testConfig(), makeScene<HookScene>(Hooks{preload}),
                  {.assets = folder.path, .drawing = true});
    const Scene& scene = game.scene();
    const Group group = scene.add.group({3, 2});
    group.setScale({1.5F, 0.75F});
    for (int i = 0; i < 80; ++i) {
        const Sprite sprite = scene.add.to(group).sprite(toVec2({i % 10 * 13 - 20, i / 10 * 23 - 20}), "a");
        if (i % 29 == 28) sprite.setSize({-16, 16});
        if (i % 31 == 30) sprite.setTint(green.withAlpha(0.5F));
    }
    game.advance();
    const Grid<Color> upright = game.screenshot();
    group.forEach([](Node sprite) { sprite.setScale(1); });
    game.advance();
    EXPECT_TRUE(upright == game.screenshot());
    EXPECT_GT(std::ranges::count(upright, red), 200);
}

} // namespace
} // namespace skiff
