#include "drawables/bitmap_text.hpp"
#include "replay/journal.hpp"
#include "support/texts.hpp"

namespace skiff {
namespace {

/// The mean difference of the red channels, as a share of the first picture's ink.
float inkDifference(const Grid<Color>& a, const Grid<Color>& b) {
    float ink = 0;
    float difference = 0;
    a.forEachCell([&](Vec2i at) {
        ink += a[at].r;
        difference += static_cast<float>(std::abs(a[at].r - b[at].r));
    });
    return difference / ink;
}

TEST_F(Texts, BothKindsOfFontWrapByUnicodesRulesAndIgnoreCarriageReturns) {
    const auto blocks = [this](std::string_view text, float width) {
        return scene->add.bitmapText({}, text, {.size = 0, .font = "blocks", .wrapWidth = width}).size() / 10;
    };
    EXPECT_EQ(blocks("a 一二三四一", 40), (Vec2{4, 2}));
    EXPECT_EQ(blocks("一二三四。", 40), (Vec2{3, 2}));
    EXPECT_EQ(blocks("\U0001f469\u200d\U0001f680\U0001f469\u200d\U0001f680", 30), (Vec2{2, 2}));
    EXPECT_EQ(scene->add.text({}, "Score\r\n0").size(), scene->add.text({}, "Score\n0").size());
    const Vec2 half = scene->add.text({}, "well-").size();
    EXPECT_EQ(scene->add.text({}, "well-well-", {.wrapWidth = half.x * 1.8F}).size(), (half * Vec2{1, 2}));
    EXPECT_EQ(game->warnings(), std::vector<std::string>());
}

TEST_F(Texts, AReplayBreaksLinesAsTheRecordingHostDidAndFormat1AtSpaces) {
    Vec2 size;
    const auto create = [&size](Scene& made) {
        size = made.add.bitmapText({}, "a b-cd", {.size = 0, .font = "blocks", .wrapWidth = 50}).size();
    };
    open({.create = create}, {});
    EXPECT_EQ(size, (Vec2{40, 20}));

    // As a host would have recorded it that finds no break after a hyphen, but one after the "c".
    std::string recording = game->recording();
    const std::size_t answer = recording.find("\6\1\1\2\1\2\1");
    ASSERT_NE(answer, std::string::npos);
    recording.replace(answer, 7, "\6\1\1\2\1\1\2").resize(recording.size() - detail::checksumBytes);
    detail::addChecksum(recording);
    ASSERT_TRUE(game->replay(recording));
    EXPECT_EQ(size, (Vec2{50, 20}));

    const auto old = detail::parseRecording(*readFile("tests/replay/fixtures/version-1.skiffrun"), "old");
    detail::Journal journal((*old)->header, 1000);
    journal.replay(**old);
    detail::StageState& stage = detail::StageState::of(game->scene());
    detail::DrawableResources resources{stage.resources.assets,        journal,
                                        stage.resources.effectsRandom, stage.input,
                                        stage.services.system,         stage.resources.device};
    EXPECT_EQ(detail::recordedBreaks(resources, "a b-cd"), "\1\1\2\1\1\1");
}

TEST_F(Texts, AChangingNumberMeasuresAndPaintsNothingNew) {
    const TextStyle outlined{.size = 14, .strokeWidth = 2};
    const Text score = scene->add.text({200, 50}, "", outlined);
    const Text arabic = scene->add.text({200, 150}, "", outlined);
    const auto show = [&](int number) {
        score.setText(concat("Score: ", number, " points"));
        arabic.setText(concat("النقاط: ", number));
        game->advance();
        return game->draw().changed;
    };
    for (int pair = 0; pair < 100; ++pair) show(pair < 10 ? pair * 100 + pair : pair);
    show(100);
    for (int digit = 1; digit < 10; ++digit) show(100 + digit);
    const int painted = seen().textsPainted;
    const int measured = seen().textsMeasured;
    for (int number = 1234; number < 99'999; number += 997) ASSERT_TRUE(show(number));
    EXPECT_EQ(seen().textsPainted, painted);
    EXPECT_EQ(seen().textsMeasured, measured);
}

TEST_F(Texts, NumbersInPiecesLookAsTheWholeLineDoes) {
    open({}, {.pixelRatio = 2, .drawing = true});
    // An embedding that ends at once shows nothing, but keeps its line in one piece.
    for (const char* line :
         {"Level 17: 1,204.50 x3", "لديك 25 نقطة من 130", "יש 12 34", "نقطة 5-7 (8)", "a 1\u20e3"}) {
        const Text text = scene->add.text({200, 100}, line, {.size = 30});
        const Grid<Color> inPieces = shoot();
        const Vec2 size = text.size();
        text.setText(concat(line, "\u202a\u202c"));
        EXPECT_NEAR(text.size().x, size.x, 0.01F) << line;
        EXPECT_LT(inkDifference(inPieces, shoot()), 0.25F) << line;
        text.destroy();
    }
}

TEST_F(Texts, ThousandsOfStillOnesAreLaidOutAndPaintedOnce) {
    constexpr int count = 4500;
    const auto word = [](int i) {
        return std::string{static_cast<char>('a' + i % 26), static_cast<char>('a' + i / 26 % 26),
                           static_cast<char>('a' + i / 676)};
    };
    open({.draw = [](const Painter& painter) { painter.text({200, 100}, "not a node", {.wrapWidth = 30}); }},
         {});
    for (int i = 0; i < count; ++i) scene->add.text({200, 100}, word(i));
    game->advance();
    EXPECT_GT(game->draw().quads, count);
    const int painted = seen().textsPainted;
    const int measured = seen().textsMeasured;
    for (int frame = 0; frame < 3; ++frame) EXPECT_FALSE(game->draw().changed);
    EXPECT_EQ(seen().textsPainted, painted);
    EXPECT_EQ(seen().textsMeasured, measured);
    EXPECT_EQ(game->warnings(), std::vector<std::string>());
}

TEST_F(Texts, MoreThanThePagesHoldWarnAndAreAllDrawnLessSharply) {
    open({}, {});
    constexpr int count = 300;
    const Group all = scene->add.group();
    for (int i = 0; i < count; ++i) {
        const std::string word{'w', static_cast<char>('a' + i % 26), static_cast<char>('a' + i / 26)};
        scene->add.to(all).text({200, 100}, word, {.size = 200});
    }
    game->advance();
    EXPECT_LT(game->draw().quads, count);
    EXPECT_EQ(game->draw().quads, count);
    ASSERT_EQ(game->warnings().size(), 1);
    const int painted = seen().textsPainted;
    EXPECT_FALSE(game->draw().changed);
    EXPECT_EQ(seen().textsPainted, painted);

    all.destroy();
    scene->add.text({200, 100}, "sharp again");
    game->advance();
    game->draw();
    game->draw();
    EXPECT_EQ(seen().textsPainted, painted + 2);
}

TEST_F(Texts, OneThatGrowsIsPaintedAgainOnlyWhenItRests) {
    const Text text = scene->add.text({200, 100}, "Ahoy", {.size = 30});
    shoot();
    scene->tween(text).scale(1.2F).over(ticks(10));
    for (int tick = 0; tick < 9; ++tick) {
        game->advance();
        EXPECT_TRUE(game->draw().changed);
    }
    EXPECT_EQ(seen().textsPainted, 1);
    for (int tick = 0; tick < 5; ++tick) shoot();
    EXPECT_EQ(seen().textsPainted, 2);
}

TEST_F(Texts, AVeryLongLineIsAsSharpAsAShortOneAcrossItsSeams) {
    // Full blocks join into a bar, in which a blur or a seam shows.
    std::string bar;
    for (int i = 0; i < 500; ++i) bar += "\u2588";
    const Text text = scene->add.text({0, 100}, bar, {.size = 40});
    text.setOrigin({0, 0.5F});
    text.teleport({-1850, 100});
    const Grid<Color> seam = shoot();
    EXPECT_EQ(seen().textsPainted, 2);
    text.setText(bar.substr(0, 60));
    text.teleport({-20, 100});
    const Grid<Color> plain = shoot();
    EXPECT_EQ(inkOf(plain).width, 400);
    EXPECT_LT(inkDifference(plain, seam), 0.002F);
}

TEST_F(Texts, EmojiKeepTheirColoursAndLettersBesideThemTakeTheStyles) {
#ifdef _WIN32
    if (!detail::StageState::of(*scene).services.host.hasFont("Segoe UI Emoji"))
        GTEST_SKIP() << "Wine lacks Windows' font of colour emoji";
#endif
    scene->add.text({200, 100}, "\u2588 \U0001f7e9", {.size = 60, .color = red});
    const Grid<Color> picture = shoot();
    const Rect ink = inkOf(picture);
    EXPECT_EQ((picture[toCell({ink.x + 20, 100})]), red);
    const Color square = picture[toCell({ink.right() - 30, 100})];
    EXPECT_GT(square.g, square.r + 30) << square;
}

TEST_F(Texts, AnUnknownFontAndAMissingGlyphWarnOnce) {
    for (int again = 0; again < 2; ++again) {
        for (const char* font : {"Dejavu sans", "DejaVu Serif", "monospace", "Comic Snas"})
            scene->add.text({}, concat("é\u200d", again), {.font = font});
        scene->add.text({}, concat("a\u2fe1", again));
        scene->add.bitmapText({}, "aż\ufe0f", {.font = "blocks"});
        shoot();
    }
    EXPECT_EQ(game->warnings(),
              (std::vector<std::string>{
                  "The bitmap font \"blocks\" has no \"ż\" (U+017C)",
                  "There is no loaded or installed font named \"Comic Snas\"",
                  "The default font has no \"\u2fe1\" (U+2FE1), nor has any font of this device"}));
}

} // namespace
} // namespace skiff
