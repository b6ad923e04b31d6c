#include "replay/driven_app.hpp"

namespace skiff {
namespace {

/// A game in real frames, as a host runs them.
class TextBetweenFrames : public testing::Test {
protected:
    TextBetweenFrames() { frame(); }

    /// Returns how many pieces were painted within it.
    int frame() {
        const int before = game.host->seen.textsPainted;
        game.app.frame(seconds += 1.0 / 60);
        return game.host->seen.textsPainted - before;
    }

    Scene& scene() { return *game.app.game().director.front(); }

    DrivenApp game{Hooks{}};
    double seconds = 0;
};

TEST_F(TextBetweenFrames, NewTextIsPaintedAfterItsFrameAndShowsInTheNext) {
    scene().add.text({200, 150}, "Hello", {.strokeWidth = 2});
    EXPECT_EQ(frame(), 0);
    EXPECT_EQ(game.app.quads(), 0);
    ASSERT_TRUE(game.app.hasChores());
    game.app.doChores();
    EXPECT_EQ(game.host->seen.textsPainted, 2);
    EXPECT_EQ(frame(), 0);
    EXPECT_EQ(game.app.quads(), 2);
    EXPECT_FALSE(game.app.hasChores());
}

TEST_F(TextBetweenFrames, WithNoTimeBetweenFramesItStillShowsInTheNext) {
    scene().add.text({200, 150}, "Hello");
    frame();
    EXPECT_EQ(frame(), 1);
    EXPECT_EQ(game.app.quads(), 1);
}

TEST_F(TextBetweenFrames, TextInViewNeverBlinksWhenItChangesOrGrows) {
    const Text text = scene().add.text({200, 150}, "Hello");
    frame();
    frame();
    text.setText("Bye");
    EXPECT_EQ(frame(), 1);
    EXPECT_EQ(game.app.quads(), 1);

    text.setStyle({.size = 40});
    EXPECT_EQ(frame(), 1);
    EXPECT_FALSE(game.app.hasChores()) << "it is not painted at its old size as well";

    const int painted = game.host->seen.textsPainted;
    for (int step = 0; step < 40; ++step) {
        text.setScale(1 + 0.1F * static_cast<float>(std::min(step, 30)));
        ASSERT_EQ(frame(), 0) << step;
        ASSERT_EQ(game.app.quads(), 1) << step;
        game.app.doChores();
    }
    EXPECT_GT(game.host->seen.textsPainted, painted);
}

TEST_F(TextBetweenFrames, APieceThatWaitsIsPaintedAtOnceForTextThatCannot) {
    const Text changing = scene().add.text({200, 100}, "Hello");
    frame();
    frame();
    scene().add.text({200, 200}, "Bye").setDepth(-1);
    changing.setText("Bye");
    EXPECT_EQ(frame(), 1);
    EXPECT_FALSE(game.app.hasChores());
}

TEST_F(TextBetweenFrames, AKeptPictureHasItsTextFromTheStart) {
    const Group cached = scene().add.group();
    scene().add.to(cached).text({200, 100}, "Cached");
    cached.setCached(true);
    const Group still = scene().add.group();
    scene().add.to(still).text({200, 200}, "Still");
    still.setStill(true);
    EXPECT_EQ(frame(), 2);
    EXPECT_FALSE(game.app.hasChores());
}

} // namespace
} // namespace skiff
