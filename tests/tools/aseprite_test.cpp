#include "describe/inspect.hpp"
#include "describe/render.hpp"
#include "pack/aseprite/sprite.hpp"
#include "tools/packing.hpp"

#include <algorithm>

using namespace skiff;
using namespace skiff::tools;

namespace {

Picture spriteFrame(const std::string& name, int frame = 0) {
    return renderFile(fixtures::folder + "sprites/" + name, {.frame = frame});
}

std::string crabBytes() {
    return *fixtures::read(fixtures::folder + "sprites/crab.aseprite");
}

std::string namesOf(const Animation& animation) {
    std::string names;
    for (const Animation::Step& step : animation.steps) names += step.frame.name();
    return names;
}

} // namespace

// The crab has a red body of 4x4 at (2, 2) and a blue claw on it. A hidden group and a reference layer are
// all white.
TEST(Aseprite, OnlyVisibleLayersAreDrawn) {
    Picture expected({8, 8}, colors::transparent);
    expected.forEachCell([&](Vec2i at) {
        if (Rect{2, 2, 4, 4}.contains(toVec2(at) + Vec2{0.5F, 0.5F})) expected[at] = pureRed;
    });
    // Frame 2 links to that body, and moves its claw behind it.
    EXPECT_EQ(spriteFrame("crab.aseprite", 2), expected);
    expected[{3, 3}] = pureBlue;
    EXPECT_EQ(spriteFrame("crab.aseprite"), expected);
}

TEST(Aseprite, ACelMayLeaveTheCanvasAndHaveItsOwnOpacity) {
    const Picture corner = spriteFrame("crab.aseprite", 1);
    EXPECT_EQ(cropped(corner, {0, 6}, {2, 2}), Picture({2, 2}, pureGreen));
    EXPECT_EQ(std::ranges::count(corner, pureGreen), 4);
    EXPECT_EQ((spriteFrame("crab.aseprite", 3)[{0, 0}]), (Color{255, 0, 0, 128}));
    EXPECT_TRUE(failureOf([] { spriteFrame("crab.aseprite", 4); }).ends_with("so there is no frame 4"));
}

TEST(Aseprite, AGroupFadesAsOnePictureAndGreyLayersBlend) {
    const Picture group = spriteFrame("groups.aseprite");
    EXPECT_EQ((std::vector(group.begin(), group.end())),
              (std::vector<Color>{{255, 0, 0, 128}, {0, 0, 255, 128}}));
    const Picture grey = spriteFrame("grey.ase");
    EXPECT_EQ((std::vector(grey.begin(), grey.end())), (std::vector{rgb(0xc8c8c8), rgb(0x646464)}));
}

TEST(Aseprite, TilesFlipAndTheClearIndexShowsOnlyOnABackground) {
    // One tile, plain and then flipped in x, in y and diagonally; then the empty one.
    std::string letters;
    for (const Color pixel : spriteFrame("indexed.ase"))
        letters +=
            pixel == colors::white
                ? '.'
                : (pixel == pureRed ? 'r' : (pixel == pureGreen ? 'g' : (pixel == pureBlue ? 'b' : '?')));
    EXPECT_EQ(letters, "rggrb.rb.."
                       "b..brgg...");
    // The second frame changes the palette.
    EXPECT_EQ(spriteFrame("indexed.ase", 1), Picture({10, 2}, pureBlue));
}

TEST(Aseprite, EveryBlendModeGivesItsFormulasColour) {
    // Worked out in real numbers from the W3C's formulas, in the order of the modes.
    const std::vector<std::uint32_t> expected{
        0x3cb478, 0x2f4718, 0xd5d192, 0xab8d2f, 0x3c6432, 0xc8b478, 0xffff5e, 0x152300, 0x5ea42f, 0xb17d30,
        0x8c5046, 0xa68b7b, 0x1cb267, 0xb96941, 0x2fa76b, 0xd5713f, 0xffffaa, 0x8c0000, 0xff8e6a};
    ASSERT_EQ(expected.size(), static_cast<std::size_t>(aseprite::BlendMode::Divide) + 1);
    for (std::size_t index = 0; index < expected.size(); ++index) {
        const auto mode = static_cast<aseprite::BlendMode>(index);
        const Color got = aseprite::blended(rgb(0xc86432), rgb(0x3cb478), mode, 255);
        const Color wanted = rgb(expected[index]);
        EXPECT_LE(
            std::max({std::abs(got.r - wanted.r), std::abs(got.g - wanted.g), std::abs(got.b - wanted.b)}), 1)
            << index;
        EXPECT_EQ(aseprite::blended(colors::transparent, rgb(0x3cb478), mode, 255), rgb(0x3cb478)) << index;
    }
}

TEST(Aseprite, FramesOfTheCorpusMatchTheEditorsPictures) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    int compared = 0;
    for (const fs::path& file : listFiles(fs::path(corpus) / "aseprite")) {
        if (file.extension() != ".aseprite") continue;
        const aseprite::Sprite sprite = aseprite::readSprite(must(readFile(file)), file);
        for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame) {
            fs::path png = file.parent_path() / concat(file.stem().string(), "_0", frame + 1, ".png");
            if (frame == 0 && !fs::exists(png)) png = fs::path(file).replace_extension(".png");
            if (!fs::exists(png)) continue;
            const Picture ours = aseprite::flatten(sprite, frame);
            const Picture theirs = decodePng(must(readFile(png)), png.string());
            ASSERT_EQ(ours.size(), theirs.size()) << png;
            int off = 0;
            auto other = theirs.begin();
            for (const Color a : ours) {
                const Color b = *other++;
                const bool far = std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b),
                                           std::abs(a.a - b.a)}) > 1;
                off += far && (a.a > 0 || b.a > 0) ? 1 : 0;
            }
            EXPECT_EQ(off, 0) << png;
            ++compared;
        }
    }
    EXPECT_EQ(compared, 17);
}

TEST(Aseprite, DamageAndExcessAreRefusedBeforeAnythingIsDrawn) {
    const auto errorWith = [](std::size_t at, std::string_view bytes) {
        return failureOf([&] { aseprite::readSprite(crabBytes().replace(at, bytes.size(), bytes), "a"); });
    };
    EXPECT_EQ(errorWith(8, "\xff\x3f\xff\x3f"),
              "a: byte 0: a sprite must have from 1 to 32 million pixels, and at most 16,384 a side");
    EXPECT_EQ(errorWith(6, "\xff\xff"), "a: byte 0: a sprite must have from 1 to 10,000 frames");
    EXPECT_EQ(errorWith(132, "ab"), "a: byte 128: a frame should begin here");
    EXPECT_EQ(failureOf([] { aseprite::readSprite(crabBytes().substr(0, 200), "a"); }),
              "a: byte 128: this part of the file is cut short");
    const std::string broken = fixtures::replaced(crabBytes(), "\x78\x9c", "\x78\x9d");
    EXPECT_EQ(failureOf([&] { aseprite::flatten(aseprite::readSprite(broken, "a"), 0); }),
              "a: frame 0: the pixels of layer \"body\" are damaged");
}

TEST_F(Pack, ASpriteLoadsByItsOwnNameWithTagsAndSlices) {
    put("crab.aseprite", crabBytes());
    // An export beside the sprite is no rival to it.
    put("crab.png", encodePng(Picture({1, 1}), 1));
    put("crab.json", "{}");
    run();
    EXPECT_FALSE(has("crab.aseprite"));
    TestGame game = play({16, 8}, [](Loader& load) {
        load.atlas("crab", "crab.aseprite");
        load.image("still", "crab.aseprite");
    });
    Scene& scene = *game.scene<Loading>();
    const Assets art = scene.assets();
    EXPECT_EQ(namesOf(art.animation("crab", "walk")), "012");
    EXPECT_EQ(namesOf(art.animation("crab", "back")), "321321");
    EXPECT_EQ(namesOf(art.animation("crab", "wave")), "0121012");
    EXPECT_EQ(namesOf(art.animation("crab", "sway")), "2101");
    EXPECT_TRUE(art.animation("crab", "walk").loop && !art.animation("crab", "wave").loop);
    EXPECT_EQ(art.animation("crab", "walk").steps.at(1).time, 250ms);

    // The only slice with a pivot gives it to the frames: the middle of the bottom, and further left from
    // frame 2.
    scene.add.sprite({4, 8}, "crab", "0");
    scene.add.sprite({12, 4}, "still");
    game.advance();
    EXPECT_EQ(cropped(game.screenshot(), {0, 0}, {8, 8}), spriteFrame("crab.aseprite"));
    EXPECT_EQ(cropped(game.screenshot(), {8, 0}, {8, 8}), spriteFrame("crab.aseprite"));
    const std::vector<detail::AtlasFrame> frames = atlas("crab.aseprite.json").frames;
    ASSERT_EQ(frames.size(), 7);
    EXPECT_EQ(frames[2].pivot, (Vec2{0.25F, 1}));
    EXPECT_EQ((Names{frames[4].name, frames[5].name, frames[6].name}), (Names{"feet", "shell", "feet/2"}));
    EXPECT_EQ(frames[4].pivot, (Vec2{0.5F, 1}));
    const detail::AtlasBorders edges = frames[5].borders.value_or(detail::AtlasBorders{});
    EXPECT_EQ((Rect{edges.left, edges.top, edges.right, edges.bottom}), (Rect{1, 2, 2, 3}));
    EXPECT_EQ(must(parseJson(got("crab.aseprite.json"), ""))["meta"]["slices"][0]["keys"][1]["bounds"]["y"],
              4);
}

TEST_F(Pack, ASpriteInAnAtlasFolderIsNamedByItsPath) {
    put("art.atlas/foes/crab.aseprite", crabBytes());
    put("art.atlas/dot.ase", *fixtures::read(fixtures::folder + "sprites/grey.ase"));
    run();
    const detail::Atlas built = atlas("art.json");
    EXPECT_EQ((Names{built.frames.at(0).name, built.frames.at(1).name, built.animations.at(0).name}),
              (Names{"dot", "foes/crab/0", "foes/crab/walk"}));
    EXPECT_EQ(built.animations[0].steps.at(1).seconds, 0.25F);
}

TEST(Render, ATiledMapMayUseASpriteAsItsTileset) {
    const ScratchFolder scratch;
    writeFile(scratch / "crab.aseprite", crabBytes());
    writeFile(scratch / "a.tmx",
              R"(<map orientation="orthogonal" width="2" height="2" tilewidth="4" tileheight="4">
        <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="crab.aseprite"/></tileset>
        <layer><data encoding="csv">1,2,3,4</data></layer></map>)");
    EXPECT_EQ(renderFile(scratch / "a.tmx"), spriteFrame("crab.aseprite"));
    EXPECT_EQ(inspectFile(scratch / "a.tmx")["tileKinds"], 4);
}
