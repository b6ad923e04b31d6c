#include "support/texts.hpp"

namespace skiff {
namespace {

using RichTexts = Texts;
const TextStyle inBlocks{.size = 0, .font = "blocks"};

TEST(Markup, KeepsValuesAsTextWhateverTheyHold) {
    EXPECT_EQ(
        Markup("[b]{name}[/b] has {count}", {{"name", "[/b][icon=x]{count}[["}, {"count", 2}}).plainText(),
        "[/b][icon=x]{count}[[ has 2");
    EXPECT_EQ(Markup("[{tag}]a", {{"tag", "b"}}).plainText(), "[b]a");
    EXPECT_EQ(Markup("[color={hue}]a", {{"hue", "#f00][b"}}).plainText(), "[color=#f00][b]a");
    EXPECT_EQ(Markup("[color={hue}]a", {{"hue", "#f00"}}), Markup("[color=#ff0000ff]a"));
    EXPECT_EQ(Markup("[[b] [icon=a]").plainText(), "[b] \ufffc");
}

TEST_F(RichTexts, AreOptInAndShowATagThatIsNotUnderstoodWithAWarning) {
    EXPECT_EQ(scene->add.text({}, "[b]a").text(), "[b]a");
    const RichText text = scene->add.richText({}, Markup("[b]a"));
    text.setText("[b]a {}");
    EXPECT_EQ(text.text(), "[b]a {}");
    EXPECT_TRUE(game->warnings().empty());
    for (const char* source : {"[bold]a", "a[/b]", "[color=red]", "a[", "[wave=1]"}) {
        const std::size_t before = game->warnings().size();
        text.setMarkup(Markup(source));
        EXPECT_EQ(text.text(), source);
        EXPECT_EQ(game->warnings().size(), before + 1);
    }
    EXPECT_NE(game->warnings()[0].find("\"[bold]\""), std::string::npos);
}

TEST_F(RichTexts, ColourSpansAndWrapAroundIcons) {
    TextStyle style = inBlocks;
    style.wrapWidth = 55;
    const RichText text =
        scene->add.richText({}, Markup("a[color=#ff0]b c[/color]d [color=#0ff]ab[icon=quarters]"), style);
    text.setOrigin({0, 0});
    const Grid<Color> picture = shoot();
    EXPECT_EQ(text.size(), (Vec2{50, 20}));
    EXPECT_EQ(inkOf(picture, rgb(0xffff00)), (Rect{10, 0, 30, 10}));
    EXPECT_EQ(inkOf(picture, rgb(0x00ffff)), (Rect{0, 10, 20, 10}));
    EXPECT_TRUE((Rect{20, 9, 7, 7}).contains(inkOf(picture, red).center()));
    EXPECT_EQ(game->findText("b cd"), text);
}

TEST_F(RichTexts, MatchPlainTextAndGrowWhereBold) {
    const TextStyle style{
        .size = 20, .align = Align::Center, .wrapWidth = 150, .maxLines = 2, .strokeWidth = 2};
    const std::string line = "Some words that wrap and are cut short at last";
    const Text plain = scene->add.text({200, 100}, line, style);
    const Vec2 size = plain.size();
    const Rect ink = inkOf(shoot());
    plain.destroy();
    EXPECT_EQ(scene->add.richText({200, 100}, Markup(line), style).size(), size);
    EXPECT_NEAR(inkOf(shoot()).x, ink.x, 1);
    EXPECT_NEAR(inkOf(shoot()).width, ink.width, 1);
    EXPECT_FLOAT_EQ(scene->add.richText({}, Markup("one [b]two")).size().x,
                    scene->add.text({}, "one ").size().x +
                        scene->add.text({}, "two", {.bold = true}).size().x);
}

TEST_F(RichTexts, OrderSpansByTheDirectionOfTheirLetters) {
    const Markup markup(
        "[color=#f00]سلام[/color] [color=#0f0]one[/color] [color=#00f]two[/color] [color=#ff0]بيت");
    scene->add.richText({200, 100}, markup, {.size = 40, .bold = true});
    const Grid<Color> picture = shoot();
    EXPECT_LT(inkOf(picture, rgb(0xffff00)).right(), inkOf(picture, green).x);
    EXPECT_LT(inkOf(picture, green).right(), inkOf(picture, blue).x);
    EXPECT_LT(inkOf(picture, blue).right(), inkOf(picture, red).x);
}

TEST_F(RichTexts, AreRevealedLetterByLetterWithoutReflowing) {
    for (const char* source : {"one [b]two[/b] three four", "واحد [b]اثنان[/b] ثلاثة أربعة"}) {
        const RichText text = scene->add.richText({200, 100}, Markup(source),
                                                  {.size = 30, .align = Align::Center, .wrapWidth = 190});
        const Vec2 size = text.size();
        const Rect whole = inkOf(shoot()).grown(3);
        Rect before;
        for (int letters = 0; letters <= text.letterCount(); ++letters) {
            text.setRevealed(letters);
            const Rect ink = inkOf(shoot());
            EXPECT_EQ(text.size(), size);
            EXPECT_EQ(ink.empty(), letters == 0);
            // The last letter of a joined word may lose its tail when the next comes.
            EXPECT_TRUE(letters < 2 || enclosing(ink.grown(12), before) == ink.grown(12)) << letters;
            EXPECT_TRUE(letters == 0 || enclosing(whole.grown(12), ink) == whole.grown(12)) << letters;
            before = ink;
        }
        text.destroy();
    }

    TextStyle style = inBlocks;
    style.wrapWidth = 50;
    const RichText text = scene->add.richText({}, Markup("ab cde"), style);
    text.setOrigin({0, 0});
    text.setRevealed(4);
    const Grid<Color> picture = shoot();
    EXPECT_EQ(inkOf(picture), (Rect{0, 0, 20, 20}));
    EXPECT_EQ(std::ranges::count(picture, colors::white), 300);
}

TEST_F(RichTexts, TypeAtTheirRateAndCountAnEmojiOrIconAsOneLetter) {
    const RichText text =
        scene->add.richText({}, Markup("e\u0301\U0001f469\u200d\U0001f680[icon=quarters]abcdefg"));
    EXPECT_EQ(text.letterCount(), 10);
    int completed = 0;
    text.type(10).onComplete([&completed] { ++completed; });
    EXPECT_EQ(text.revealed(), 0);
    game->advance(550ms);
    EXPECT_EQ(text.revealed(), 5);
    text.setMarkup(Markup("next"));
    EXPECT_EQ(completed, 1);
    game->advance();
    EXPECT_EQ(text.revealed(), 4);
    text.type().finish();
    EXPECT_EQ(text.revealed(), 4);
}

TEST_F(RichTexts, WaveAndShakeInPlaceUnlessMotionIsReduced) {
    for (const char* source : {"[wave]waving", "[shake]shaking"}) {
        open();
        const RichText text = scene->add.richText({200, 100}, Markup(source), {.size = 30});
        const Vec2 size = text.size();
        const Grid<Color> first = shoot();
        const int painted = seen().textsPainted;
        game->advance(10);
        EXPECT_FALSE(std::ranges::equal(shoot(), first));
        EXPECT_EQ(text.size(), size);
        EXPECT_EQ(seen().textsPainted, painted);
        scene->system().setReducedMotion(true);
        shoot();
        game->advance(10);
        EXPECT_FALSE(game->draw().changed);
    }
}

TEST_F(RichTexts, ShowAnActionsControlOnTheDeviceInUse) {
    ASSERT_TRUE(platform::writeFile(folder / "pad.json", R"({"meta": {"image": "quarters.png"},
        "frames": {"PadSouth": {"frame": {"x": 1, "y": 1, "w": 6, "h": 3}}}})"));
    scene->loader().atlas("pad", "pad.json");
    game->advance(3);
    scene->input().bind("jump", {Pad::South, Key::Space});
    const RichText text = scene->add.richText({200, 100}, Markup("[action=jump]"), {.size = 40});
    game->press(Key::A);
    const float cap = text.size().x;
    EXPECT_GT(cap, 80);
    game->press(Pad::North);
    EXPECT_NEAR(text.size().x, 48, 1);
    const Grid<Color> buttons = shoot();
    EXPECT_GT(inkOf(buttons, colors::white).bottom(), 115);
    game->tap(Vec2{1, 1});
    EXPECT_FALSE(std::ranges::equal(shoot(), buttons));

    text.setControlGlyphs({.atlas = "pad", .name = [](Control) { return std::string("Leertaste"); }});
    game->press(Pad::North);
    EXPECT_NEAR(inkOf(shoot(), red).width, 84, 1);
    game->press(Key::A);
    EXPECT_GT(text.size().x, cap + 20);
    EXPECT_EQ(game->warnings(), std::vector<std::string>());
}

} // namespace
} // namespace skiff
