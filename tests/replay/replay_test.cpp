#include "replay/recording.hpp"
#include "support/pictures.hpp"

#include <skiff/nodes/physics.hpp>

namespace skiff {
namespace {

/// A game whose state depends on every kind of answer from the host.
class Nosy : public Scene {
    void preload(Loader& load) override { load.text("notes", "notes.txt"); }

    void create() override {
        label_ = add.text({}, assets().text("notes"));
        seen_.add(saves().read(visits_).integer(), system().unixTime(), system().parameter("level"));
        system().pasted.on(*this, [this](const std::string& text) { label_.setText(text); });
        onTap([this](const PointerEvent& event) {
            add.circle(event.position, random().real(1, 9));
            saves().update(visits_, [](Json& count) { count = count.integer() + 1; });
            system().copy("tapped");
        });
    }

    void update() override {
        seen_.add(label_.size(), size(), pixelsPerUnit(), input().down(Key::A), system().prefersDark());
    }

    void hash(Hasher& hasher) const override { hasher.add(seen_.value()); }

    const Save visits_{"visits"};
    Text label_;
    Hasher seen_;
};

class Replays : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(platform::writeFile(assets / "notes.txt", "hello"));
        TestGame game(testConfig(), makeScene<Nosy>(),
                      {.assets = assets.path, .seed = 77, .dark = true, .parameters = {{"level", "3"}}});
        game.tap({10, 10});
        game.hold(Key::A);
        game.resize({300, 300}, 2);
        game.paste("Привет");
        game.advance(30);
        game.click({50, 20});
        recording = game.recording();
        hash = game.hash();
        simulation = game.simulationHash();
    }

    ScratchFolder assets;
    std::string recording;
    std::uint64_t hash = 0;
    std::uint64_t simulation = 0;
};

TEST_F(Replays, EndInTheSameStateOnAnotherHostAndTouchNoSaves) {
    const ScratchFolder data;
    TestGame other(testConfig(), makeScene<Nosy>(),
                   {.assets = assets.path, .saves = data.path, .window = {50, 500}});
    EXPECT_NE(other.hash(), hash);
    EXPECT_TRUE(other.replay(recording));
    EXPECT_EQ(other.hash(), hash);
    EXPECT_EQ(other.simulationHash(), simulation);
    EXPECT_TRUE(other.warnings().empty());
    EXPECT_EQ(other.clipboard(), "");
    const TestGame later(testConfig(), makeScene<HookScene>(Hooks{}), {.saves = data.path});
    EXPECT_TRUE(later.scene().saves().names().empty());
}

TEST_F(Replays, OfAnotherVersionOpenWithAWarningAndOfAnotherGameDoNot) {
    Config config = testConfig();
    config.version = "2";
    testing::internal::CaptureStderr();
    EXPECT_TRUE(TestGame(config, makeScene<Nosy>(), {.assets = assets.path}).replay(recording));
    EXPECT_NE(testing::internal::GetCapturedStderr().find("recorded with version 1, but this is version 2"),
              std::string::npos);
    config.id = "other";
    EXPECT_EQ(TestGame(config, makeScene<Nosy>(), {.assets = assets.path}).replay(recording).error().message,
              "recording: this is a recording of \"test\", not of \"other\"");
}

TEST_F(Replays, AreRecordedAnewToTheSameBytes) {
    TestGame other(testConfig(), makeScene<Nosy>(), {.assets = assets.path});
    ASSERT_TRUE(other.replay(recording));
    EXPECT_EQ(other.recording(), recording);
}

// The fixture is the run above, as release 0.1.0 recorded it.
TEST_F(Replays, OfFormatOnePlayAndComeOutInThePresentFormat) {
    TestGame game(testConfig(), makeScene<Nosy>(), {.assets = assets.path});
    testing::internal::CaptureStderr();
    EXPECT_TRUE(game.replay(*readFile("tests/replay/fixtures/version-1.skiffrun")));
    EXPECT_NE(testing::internal::GetCapturedStderr().find("format 1"), std::string::npos);
    EXPECT_TRUE(game.findText("Привет").alive());
    const std::uint64_t played = game.simulationHash();

    const std::string upgraded = game.recording();
    EXPECT_EQ(upgraded[8], 2);
    EXPECT_TRUE(game.replay(upgraded));
    EXPECT_EQ(game.simulationHash(), played);
}

// This fixture is the same run in format 2, and holds later code to the same bytes and questions.
TEST_F(Replays, OfFormatTwoPlayAndMatch) {
    TestGame game(testConfig(), makeScene<Nosy>(), {.assets = assets.path});
    EXPECT_TRUE(game.replay(*readFile("tests/replay/fixtures/version-2.skiffrun")));
    EXPECT_TRUE(game.findText("Привет").alive());
}

TEST_F(Replays, CutShortAnywhereAreRefusedInEitherFormat) {
    for (const std::string& file : {recording, *readFile("tests/replay/fixtures/version-1.skiffrun")}) {
        for (std::size_t size = 0; size < file.size(); ++size) {
            ASSERT_FALSE(detail::parseRecording(file.substr(0, size), "run")) << size;
        }
    }
}

TEST_F(Replays, WithAnyBitFlippedAreRefused) {
    for (std::size_t bit = 0; bit < recording.size() * 8; ++bit) {
        std::string flipped = recording;
        flipped[bit / 8] = static_cast<char>(flipped[bit / 8] ^ 1 << bit % 8);
        ASSERT_FALSE(detail::parseRecording(flipped, "run")) << bit;
    }
    recording[40] ^= 1;
    EXPECT_EQ(detail::parseRecording(recording, "run").error().message,
              "run: the recording is damaged or cut short: its checksum is wrong");
}

TEST_F(Replays, OfALaterFormatSaySo) {
    recording[8] = 3;
    EXPECT_EQ(detail::parseRecording(recording, "run").error().message,
              "run: recording format 3 needs a newer Skiff");
}

TEST_F(Replays, GiveWayToLivePlayWhichIsRecordedFromTheStart) {
    const ScratchFolder data;
    const Save visits{"visits"};
    TestGame(testConfig(), makeScene<HookScene>(Hooks{}), {.saves = data.path})
        .scene()
        .saves()
        .write(visits, 40);

    TestGame game(testConfig(), makeScene<Nosy>(), {.assets = assets.path, .saves = data.path});
    ASSERT_TRUE(game.replay(recording));
    EXPECT_EQ(game.scene().saves().read(visits).integer(), 2);
    game.takeOver();
    game.advance();
    EXPECT_FALSE(game.scene().input().down(Key::A));
    EXPECT_TRUE(game.findText("Привет").alive());
    game.tap({20, 20});
    EXPECT_EQ(game.clipboard(), "tapped");
    EXPECT_EQ(game.scene().saves().read(visits).integer(), 41);

    TestGame other(testConfig(), makeScene<Nosy>(), {.assets = assets.path});
    EXPECT_TRUE(other.replay(game.recording()));
    EXPECT_EQ(other.hash(), game.hash());
}

/// A game with each part of the state, one of which goes astray in tick 21.
class Straying : public Scene {
public:
    explicit Straying(std::string part) : part_(std::move(part)) {}

private:
    void create() override {
        dot_ = add.circle({}, 5);
        body_ = use<Physics>().bodies().add({.box = {0, 0, 5, 5}});
        // The two buttons change places.
        for (const char* tag : {"play", "quit"}) {
            const bool left = (tag[0] == 'p') != part_.ends_with("layout");
            const Shape button = add.rectangle({left ? 50.0F : 150.0F, 50}, {40, 40});
            if (!part_.starts_with("untagged")) button.setTag(tag);
            button.onTap([] {});
        }
    }

    void update() override {
        if (toTicks(time()) != 20) return;
        if (part_ == "generator" || part_ == "two") random().next();
        if (part_ == "physics") use<Physics>().bodies().setVelocity(body_, {9, 0});
        if (part_ == "scene" || part_ == "two") ++score_;
        if (part_ == "nodes") dot_.move({1, 0});
    }

    void hash(Hasher& hasher) const override { hasher.add(score_); }

    std::string part_;
    Shape dot_;
    BodyId body_;
    int score_ = 0;
};

/// What a replay of `ticks` ticks and a tap says, or else what it warns of.
std::string verdictOn(const std::string& part, int ticks = 40) {
    TestGame game(testConfig(), makeScene<Straying>(part.starts_with("untagged") ? "untagged" : ""));
    game.advance(ticks - 1);
    game.tap({50, 50});
    TestGame other(testConfig(), makeScene<Straying>(part));
    const Result<> outcome = other.replay(game.recording());
    return !outcome                   ? outcome.error().message
           : other.warnings().empty() ? ""
                                      : "warning: " + other.warnings()[0];
}

TEST(AReplayThatDiffers, NamesTheTickAndThePart) {
    const std::string differs = "The replay differs from the recording, first at tick ";
    EXPECT_EQ(verdictOn(""), "");
    EXPECT_EQ(verdictOn("generator"), differs + "21, in the generator");
    EXPECT_EQ(verdictOn("scene"), differs + "21, in the scene's own state");
    EXPECT_EQ(verdictOn("two"), differs + "21, in the generator and the scene's own state");
    EXPECT_EQ(verdictOn("physics"), differs + "24, in physics");
    EXPECT_EQ(verdictOn("layout"), differs + "41, in what a tap hit");
    EXPECT_EQ(verdictOn("untagged"), "");
    EXPECT_EQ(verdictOn("untagged layout"), differs + "41, in what a tap hit");
}

TEST(AReplayThatDiffers, InTheNodesAloneSucceedsWithAWarning) {
    EXPECT_EQ(verdictOn("nodes"),
              "warning: The replay differs from the recording in the nodes alone, first at "
              "tick 32, as it would after a change of art");
}

TEST(AReplayThatDiffers, JustBeforeItsEndIsNoticedThere) {
    EXPECT_NE(verdictOn("physics", 20).find("tick 22, in physics"), std::string::npos);
    EXPECT_NE(verdictOn("nodes", 20).find("nodes alone, first at tick 22"), std::string::npos);
}

} // namespace
} // namespace skiff
