#pragma once

#include "platform/headless/headless_host.hpp"
#include "stage/stage_state.hpp"
#include "support/pictures.hpp"

namespace skiff {

/// A screen of 400 by 200 on the real renderer. In the bitmap font "blocks", each glyph is a white square
/// of 10.
class Texts : public testing::Test {
protected:
    Texts() {
        std::string font = "info size=10\ncommon lineHeight=10 base=8\npage id=0 file=\"blocks.png\"\n"
                           "char id=32 x=0 y=0 width=0 height=0 xadvance=10\n";
        for (const char32_t letter :
             std::u32string_view(U"abcdeESpx.-[]一二三四。\U0001f469\U0001f680\U0001f1f5\U0001f1f1"))
            font += concat("char id=", letter, " x=1 y=1 width=10 height=10 xadvance=10\n");
        EXPECT_TRUE(platform::writeFile(folder / "blocks.fnt", font));
        EXPECT_TRUE(platform::writePng(folder / "blocks.png", Grid<Color>({12, 12}, colors::white)));
        writeQuarters(folder / "quarters.png", 16);
        open();
    }

    void open(Hooks hooks = {}, TestOptions options = {.drawing = true}) {
        hooks.preload = [](Scene& loading) {
            loading.loader().bitmapFont("blocks", "blocks.fnt");
            loading.loader().image("quarters", "quarters.png");
        };
        options.assets = folder.path;
        game = std::make_unique<TestGame>(testConfig({400, 200}), makeScene<HookScene>(hooks), options);
        scene = &game->scene();
    }

    const platform::HeadlessHost::Seen& seen() const {
        return static_cast<platform::HeadlessHost&>(detail::StageState::of(*scene).services.host).seen;
    }

    Grid<Color> shoot() const {
        game->advance();
        return game->screenshot();
    }

    /// The box around the pixels of one colour, or of any but black.
    static Rect inkOf(const Grid<Color>& picture, std::optional<Color> color = {}) {
        Rect box;
        picture.forEachCell([&](Vec2i at) {
            if (color ? picture[at] != *color : picture[at] == colors::black) return;
            const Rect dot = Rect::at(toVec2(at), {1, 1});
            box = box.empty() ? dot : enclosing(box, dot);
        });
        return box;
    }

    ScratchFolder folder;
    std::unique_ptr<TestGame> game;
    Scene* scene = nullptr;
};

} // namespace skiff
