#include "support/pictures.hpp"
#include "ui/sandbox.hpp"

#include <fstream>

namespace skiff::test {
namespace {

constexpr Color frameEdge = rgb(0xff00aa);
constexpr Color buttonFace = rgb(0x102030);
constexpr Color pressedFace = rgb(0x405060);
constexpr Color panelFace = rgb(0x708090);
constexpr Color otherFace = rgb(0x204080);

/// Frames that have an edge of one pixel around a plain face, and a font of size 8 that has
/// one letter, "I": a bar of 1 x 6 pixels, with a step of 3.
struct PixelArtFolder {
    PixelArtFolder() {
        for (const auto& [name, face] : {std::pair{"button", buttonFace},
                                         {"pressed", pressedFace},
                                         {"panel", panelFace},
                                         {"other", otherFace}}) {
            Grid<Color> pixels({6, 6}, frameEdge);
            for (int i = 0; i < 16; ++i) pixels[{1 + i % 4, 1 + i / 4}] = face;
            EXPECT_TRUE(platform::writePng(folder / concat(name, ".png"), pixels));
        }
        EXPECT_TRUE(platform::writePng(folder / "font.png", Grid<Color>({8, 8}, colors::white)));
        std::ofstream(folder / "font.fnt")
            << "info size=8\ncommon lineHeight=8 base=7 scaleW=8 scaleH=8 pages=1\n"
               "page id=0 file=\"font.png\"\n"
               "char id=73 x=2 y=1 width=1 height=6 xoffset=1 yoffset=1 xadvance=3\n"
               // A slider's "37%".
               "char id=51 x=0 y=0 width=0 height=0 xadvance=0\nchar id=55 x=0 y=0 width=0 height=0 "
               "xadvance=0\n"
               "char id=37 x=0 y=0 width=0 height=0 xadvance=0\n";
    }

    ScratchFolder folder;
};

class SkinScene : public Scene {
    void preload(Loader& load) override {
        for (const char* name : {"button", "pressed", "panel", "other"})
            load.image(name, concat(name, ".png"));
        load.bitmapFont("font", "font.fnt");
    }

    void create() override {
        const Frame other = assets().frame("other");
        use<Ui>().setTheme(
            {.text = green,
             .skin = {.scale = 3,
                      .font = "font",
                      .panel = assets().frame("panel"),
                      .button = {.normal = assets().frame("button"), .pressed = assets().frame("pressed")},
                      .well = other,
                      .selected = other,
                      .track = other,
                      .trackFill = other,
                      .knob = other,
                      .focus = other,
                      .tooltip = other}});
    }
};

struct SkinGame : PixelArtFolder, Sandbox {
    SkinGame() : Sandbox({.assets = folder / "", .drawing = true}, makeScene<SkinScene>(), true) {}
};

/// The box around the pixels of one colour, and how many there are.
std::pair<Rect, int> pixelsOf(const Grid<Color>& picture, Color color) {
    Vec2 low{1e6F, 1e6F};
    Vec2 high;
    int count = 0;
    picture.forEachCell([&](Vec2i at) {
        if (picture[at] != color) return;
        const Vec2 corner = toVec2(at);
        low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
        high = {std::max(high.x, corner.x + 1), std::max(high.y, corner.y + 1)};
        ++count;
    });
    return {Rect::at(low, high - low), count};
}

TEST(Skin, StretchesFramesAndKeepsTheirBordersAtItsScale) {
    SkinGame game;
    const Panel panel = game.ui().column({.filled = true, .padding = 20, .size = {201, 0}});
    const Widget button = panel.button("", {});
    game.advance();
    const Grid<Color> picture = game.screenshot();
    EXPECT_EQ(pixelsOf(picture, frameEdge).first, areaOf(panel));
    EXPECT_EQ(pixelsOf(picture, panelFace).first, areaOf(panel).grown(-3));
    EXPECT_EQ(pixelsOf(picture, buttonFace).first, areaOf(button).grown(-3));
}

TEST(Skin, ShowsThePressedFrameAndSinksTheTextByWholePixels) {
    SkinGame game;
    const Widget button = game.ui().column().button("I", {});
    game.advance();
    const Rect resting = pixelsOf(game.screenshot(), green).first;
    game.touch(areaOf(button).center());
    game.advance(5);
    const Grid<Color> picture = game.screenshot();
    EXPECT_EQ(pixelsOf(picture, pressedFace).first, areaOf(button).grown(-3));
    EXPECT_EQ(pixelsOf(picture, green).first, resting.moved({0, 3}));
}

TEST(Skin, ShowsItsFontAtWholeMultiplesUnlessItIsSmooth) {
    SkinGame game;
    const Widget label = game.ui().column().label("III");
    game.advance();
    // 17 becomes twice 8, and a heading's 23.8 three times.
    EXPECT_EQ(label.size(), (Vec2{18, 16}));
    EXPECT_EQ(pixelsOf(game.screenshot(), green).second, 3 * 2 * 12);
    label.setLook(Look::Heading);
    game.advance();
    EXPECT_EQ(pixelsOf(game.screenshot(), green).second, 3 * 3 * 18);

    Theme smooth = game.ui().theme();
    smooth.skin.smooth = true;
    game.ui().setTheme(smooth);
    label.setLook(Look::Normal);
    game.advance();
    EXPECT_EQ(label.size().y, 17);
}

TEST(Skin, DrawsAListsItemsInItsFontWithoutChangingTheGame) {
    SkinGame game;
    game.ui().column().list("", {.count = 3, .describe = [](int) { return std::string("II"); }});
    game.advance();
    const std::uint64_t hash = game.hash();
    EXPECT_EQ(pixelsOf(game.screenshot(), green).second, 3 * 2 * 2 * 12);
    EXPECT_EQ(game.hash(), hash);
}

TEST(Skin, LeavesNoPixelOfAnyKindToTheThemeAndAllocatesNothing) {
    SkinGame game;
    game.resize({400, 700});
    const Panel menu = game.ui().column({.filled = true, .padding = 20, .size = {301, 0}});
    menu.label("I", {.filled = true});
    menu.button("I", {});
    menu.card("I", [] {}, {.padding = 8}).label("I");
    menu.holdButton("I", "jump");
    menu.toggle("I", true, {});
    menu.choice("I", {"I", "II"}, 1, {}, {.hideText = true});
    menu.slider("I", {.amount = 0.37F}, {});
    menu.progress("I", 0.41F);
    menu.textField("I", {.text = "III"});
    menu.list("I", {.count = 1, .describe = [](int) { return std::string("I"); }});
    game.ui().toast("I", 60s);
    game.press(Key::Tab);
    game.advance(30);

    const Grid<Color> picture = game.screenshot();
    const Theme& theme = game.ui().theme();
    const std::vector<Color> allowed{picture[{0, 0}], frameEdge, buttonFace,    panelFace,
                                     otherFace,       green,     theme.surface, theme.onAccent};
    int strays = 0;
    picture.forEachCell([&](Vec2i at) { strays += std::ranges::count(allowed, picture[at]) == 0 ? 1 : 0; });
    EXPECT_EQ(strays, 0);
    EXPECT_EQ(game.warnings(), std::vector<std::string>());
    EXPECT_EQ(allocationsOfSteadyFrames(game), 0);
}

TEST(Skin, CanBeTakenOffAndLeavesTheMirrorAsItIs) {
    SkinGame game;
    const Toggle toggle = game.ui().column().toggle("III", false, {});
    game.advance();
    game.access("III");
    EXPECT_EQ(game.element("III").role, AccessRole::Switch);
    EXPECT_EQ(game.element("III").value, 1);
    EXPECT_EQ(game.element("III").bounds, areaOf(toggle));

    game.ui().setTheme({.font = "serif"});
    game.advance();
    EXPECT_EQ(game.findText("III").style().font, "serif");
    EXPECT_EQ(pixelsOf(game.screenshot(), frameEdge).second, 0);
    EXPECT_EQ(game.warnings(), std::vector<std::string>());
}

TEST(Tooltip, FollowsTheThemesCornerRadius) {
    const auto cornerIsFilled = [](float cornerRadius) {
        Sandbox game(TestOptions{.drawing = true});
        game.ui().setTheme({.text = green, .cornerRadius = cornerRadius});
        const Widget button = game.ui().column().button("Undo", {}, {.hideText = true});
        game.advance();
        game.moveMouse(areaOf(button).center());
        game.advance(40);
        const Grid<Color> picture = game.screenshot();
        const auto [box, count] = pixelsOf(picture, green);
        EXPECT_GT(count, 500);
        return picture[toCell(box.position())] == green;
    };
    EXPECT_TRUE(cornerIsFilled(0));
    EXPECT_FALSE(cornerIsFilled(14));
}

} // namespace
} // namespace skiff::test
