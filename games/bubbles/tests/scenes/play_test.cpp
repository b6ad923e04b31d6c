#include "bubbles/scenes/game.hpp"
#include "bubbles/scenes/lobby.hpp"
#include "bubbles/scenes/play.hpp"
#include "bubbles/scenes/records.hpp"
#include "bubbles/tests/player.hpp"
#include "kit/title_screen.hpp"
#include "support/allocations.hpp"

#include <skiff/app/test_game.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace bubbles {
namespace {

using namespace skiff;

TestOptions withAssets(TestOptions options) {
    options.assets = GAME_ASSETS;
    return options;
}

class Session : public TestGame {
public:
    explicit Session(const SceneFactory& first, const TestOptions& options = {})
        : TestGame(kit::config(), first, withAssets(options)) {
        advance(2);
    }
    explicit Session(Mode mode, const TestOptions& options = {})
        : Session(kit::open<Play>(game(), mode), options) {}
    ~Session() { EXPECT_EQ(warnings(), std::vector<std::string>()); }

    const Round& round() const { return scene<Play>()->round(); }
    Vec2 onScreen(Vec2 inField) const { return scene().camera().toScreen(inField); }
    bool awaits(std::string_view text, Duration limit = 5s) {
        return advanceUntil([&] { return findText(text).alive(); }, limit);
    }

    /// Waits until the oldest bubble is well inside the field, and returns where it is.
    Vec2 awaitBubble() {
        const auto risen = [this] {
            return !round().bubbles().empty() && round().bubbles()[0].position.y < 330;
        };
        EXPECT_TRUE(advanceUntil(risen, 20s));
        return round().bubbles()[0].position;
    }

    void playFor(int ticks) {
        Player player{.tremor = 10};
        for (int tick = 0; tick < ticks; ++tick) {
            if (const auto target = player.aim(round())) tap(onScreen(*target));
            advance();
        }
    }
};

TEST(BubblesPlay, TheFieldFitsEveryScreenClearOfTheWidgetsAndClicksMapBack) {
    for (const Vec2 window :
         {Vec2{320, 480}, {390, 844}, {844, 390}, {480, 320}, {700, 690}, {1440, 900}, {3840, 2160}}) {
        SCOPED_TRACE(concat(window.x, 'x', window.y));
        Session game(Mode::Classic, {.window = window});
        const Rect shown = Rect::at(game.onScreen({}), game.onScreen(field.size()) - game.onScreen({}));
        const Vec2 screen = game.scene().size();
        EXPECT_NEAR(shown.width / shown.height, 320.0 / 480, 1e-3);
        EXPECT_TRUE(shown.x > -0.1F && shown.y > 0 && shown.right() < screen.x + 0.1F &&
                    shown.bottom() < screen.y);
        EXPECT_GT(std::max(shown.width / screen.x, shown.height / screen.y), 0.8F);
        for (const char* tag : {"kit.pause", "bubbles.hits", "bubbles.accuracy"}) {
            const Node widget = game.find(tag);
            ASSERT_TRUE(widget.alive());
            EXPECT_FALSE(overlap(shown, Rect::at(widget.toScreen({}), widget.size()))) << tag;
        }

        const Vec2 bubble = game.awaitBubble();
        game.click(game.onScreen(bubble));
        EXPECT_EQ(game.round().tally().hits, 1);
        EXPECT_LT(length(game.scene<Play>()->traces().dots[0].position - bubble), 0.01F);
        EXPECT_EQ(game.scene<Play>()->traces().particles.size(), 5U);
    }
}

TEST(BubblesPlay, ARoundInSlowMotionEntersNoScoreAndBackPausesIt) {
    Session game(Mode::Zen);
    for (const Key key : {Key::F9, Key::F4, Key::F9}) game.press(key);
    game.playFor(400);
    ASSERT_GT(game.round().tally().score, 0);
    EXPECT_EQ(readScores(game.scene().saves(), Mode::Zen).best(), 0);
    game.goBack();
    EXPECT_TRUE(game.awaits("Paused"));
}

TEST(BubblesScores, AnImportKeepsTheBestRoundsOfBothEachOnce) {
    const auto table = [](std::initializer_list<Score> scores) {
        ScoreTable made;
        for (const Score& score : scores) made.enter(score);
        return made.toJson();
    };
    const SaveDifference save{"bubbles.scores.zen", table({{50, 1, 1}, {20, 1, 2}}), 1,
                              table({{30, 1, 1}, {40, 2, 3}})};
    EXPECT_EQ(mergeScores(save).value, table({{50, 1, 1}, {40, 2, 3}, {20, 1, 2}}));
}

TEST(BubblesPlay, TheWaterIsDeepBlueTheWavesWhiteAndATapsDotRed) {
    Session game(Mode::Classic, {.window = {320, 600}, .reducedMotion = true, .drawing = true});
    game.click(game.onScreen({160, 250}));
    const Grid<Color> picture = game.screenshot();
    EXPECT_EQ(picture[toCell(game.onScreen({125, 7}))], colors::white);
    const Color dot = picture[toCell(game.onScreen({160, 250}))];
    EXPECT_TRUE(dot.r > 220 && dot.g < 30 && dot.b < 30);
    int deepBlue = 0;
    for (float x = 0; x < 320; ++x)
        deepBlue += picture[toCell(game.onScreen({x, 348}))] == rgb(0x003366) ? 1 : 0;
    EXPECT_GT(deepBlue, 20);
}

TEST(BubblesPlay, ClassicShowsItsScoreEndsAfterTenEscapesAndKeepsTheBest) {
    Session game(Mode::Classic);
    game.click(game.onScreen(game.awaitBubble()));
    game.click(game.onScreen({5, 30}));
    game.click(game.onScreen({5, 30}));
    game.click(game.onScreen({-60, 200}));
    EXPECT_TRUE(game.awaits("33%"));
    EXPECT_TRUE(game.awaits("9/10", 60s));
    ASSERT_TRUE(game.awaits("Your best yet!", 20s));
    game.advance(1s);
    game.press(Key::Space);
    ASSERT_TRUE(game.awaits("0/10"));
    ASSERT_TRUE(game.awaits("Play again", 60s));
    EXPECT_TRUE(game.findText("Game over").alive());
    const ScoreTable table = readScores(game.scene().saves(), Mode::Classic);
    EXPECT_EQ(table.scores().size(), 1U);
    EXPECT_EQ(table.best(), 1);
}

TEST(BubblesPlay, AnArcadeScoreIsKeptWhileTheRoundRunsAndMarkedInTheTableAfterIt) {
    Session game(Mode::Arcade);
    game.playFor(500);
    game.advance(2s);
    const int score = game.round().tally().score;
    EXPECT_GT(score, 0);
    EXPECT_EQ(readScores(game.scene().saves(), Mode::Arcade).best(), score);
    ASSERT_TRUE(game.awaits("Play again", 60s));
    game.advance(1s);
    game.tap(game.findText("Scores"));
    EXPECT_TRUE(game.awaits("This round"));
    EXPECT_TRUE(game.findText(concat(score)).alive());
}

TEST(BubblesPlay, SeveralFingersPopAtOnceAndInZenASweepPopsToo) {
    Session game(Mode::Zen, {.window = {390, 844}, .touchScreen = true});
    game.advance(12s);
    const auto lowest = [&] {
        Vec2 found;
        for (const Bubble& bubble : game.round().bubbles()) {
            if (bubble.position.y < 440 && bubble.position.y > found.y) found = bubble.position;
        }
        return game.onScreen(found);
    };
    for (int finger = 1; finger <= 3; ++finger) {
        const int before = game.round().tally().hits;
        game.touch(lowest(), finger);
        EXPECT_GT(game.round().tally().hits, before);
    }
    game.advance(5s);
    const int before = game.round().tally().hits;
    game.touch(lowest(), 2);
    EXPECT_GT(game.round().tally().hits, before);
}

TEST(BubblesPlay, KeysAloneAndAGamepadAloneLeadFromTheTitleToAPop) {
    const std::vector<std::vector<Control>> devices{
        {Key::Space, Key::Left, Key::Right, Key::Up, Key::Down},
        {Pad::South, Pad::LeftStickLeft, Pad::LeftStickRight, Pad::LeftStickUp, Pad::LeftStickDown}};
    for (const std::vector<Control>& controls : devices) {
        Session game(kit::open<kit::TitleScreen>(bubbles::game()));
        for (int screen = 0; screen < 2; ++screen) {
            game.press(controls[0]);
            game.advance(1s);
        }
        ASSERT_NE(game.scene<Play>(), nullptr);
        game.awaitBubble();
        const auto gap = [&] {
            return game.round().bubbles()[0].position - game.scene<Play>()->cursor().position;
        };
        for (int nudge = 0; nudge < 20 && length(gap()) > 20; ++nudge) {
            const bool sideways = std::abs(gap().x) > std::abs(gap().y);
            const Control control = sideways ? controls[gap().x < 0 ? 1 : 2] : controls[gap().y < 0 ? 3 : 4];
            game.hold(control);
            game.advance(4);
            game.hold(control, 0);
        }
        game.advance(10);
        game.press(controls[0]);
        EXPECT_EQ(game.round().tally().taps, 1);
        EXPECT_GT(game.round().tally().hits, 0);
    }
}

TEST(BubblesPlay, LosingTheFocusStopsTheWaterAndTheMenuTakesNoTaps) {
    Session game(Mode::Arcade);
    const Vec2 bubble = game.awaitBubble();
    const Round& round = game.round();
    game.loseFocus();
    ASSERT_TRUE(game.awaits("Paused"));
    game.advance(2s);
    EXPECT_LT(length(round.bubbles()[0].position - bubble), 4);
    game.tap(game.find("kit.resume"));
    game.advance(30);
    EXPECT_GT(length(round.bubbles()[0].position - bubble), 10);
    EXPECT_EQ(round.tally().taps, 0);
}

TEST(BubblesPlay, WithReducedMotionOnlyTheBubblesMove) {
    const auto moves = [](bool reducedMotion) {
        Session game(Mode::Classic, {.reducedMotion = reducedMotion});
        game.advance(90);
        game.draw();
        game.draw();
        game.advance(5);
        return game.draw().changed;
    };
    EXPECT_TRUE(moves(false));
    EXPECT_FALSE(moves(true));
}

TEST(BubblesPlay, ASteadyFrameAllocatesNothing) {
    Session game(Mode::Arcade);
    for (int second = 0; second < 16; ++second) {
        game.playFor(50);
        game.draw();
    }
    // Stopping just after the score has been saved leaves two seconds in which nothing but play goes on.
    ASSERT_TRUE(game.advanceUntil(
        [&] { return readScores(game.scene().saves(), Mode::Arcade).best() == game.round().tally().score; }));
    game.draw();
    const long before = skiff::test::allocations;
    for (int tick = 0; tick < 60; ++tick) {
        game.advance();
        game.draw();
    }
    EXPECT_EQ(skiff::test::allocations - before, 0);
    EXPECT_FALSE(game.round().bubbles().empty());
}

TEST(BubblesPlay, ARecordedRoundReplaysToTheSameState) {
    Session game(Mode::Arcade, {.seed = 9});
    game.playFor(1500);
    const std::uint64_t hash = game.hash();
    const Result<> replayed = game.replay(game.recording());
    EXPECT_TRUE(replayed) << replayed.error().message;
    EXPECT_EQ(game.hash(), hash);
}

TEST(BubblesPlay, TheFirstTipCoversNeitherTheWaterNorThePauseButton) {
    for (const Vec2 window : {Vec2{320, 568}, {390, 844}, {667, 320}, {1440, 900}}) {
        Session session(Mode::Arcade, {.window = window});
        session.advance(1s);
        const Text text = session.findText("the bubbles");
        ASSERT_TRUE(text.alive());
        const auto boxOf = [](Node node) { return Rect::at(node.toScreen({}), node.size()); };
        const Rect tip = boxOf(text.parent());
        const Vec2 corner = session.onScreen({});
        EXPECT_FALSE(overlap(tip, Rect::at(corner, session.onScreen(field.size()) - corner))) << window.x;
        EXPECT_FALSE(overlap(tip, boxOf(session.find("kit.pause")))) << window.x;
    }
}

} // namespace
} // namespace bubbles
