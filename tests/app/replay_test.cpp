#include "platform/journal.hpp"
#include "support/pictures.hpp"

namespace skiff {
namespace {

/// A game whose state depends on every kind of answer from the host.
class Nosy : public Scene {
public:
    explicit Nosy(int faultAt) : faultAt_(faultAt) {}

private:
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
        if (toTicks(time()) == faultAt_) label_.move({1, 0});
    }

    void hash(Hasher& hasher) const override { hasher.add(seen_.value()); }

    const Save visits_{"visits"};
    int faultAt_;
    Text label_;
    Hasher seen_;
};

class Replays : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(platform::writeFile(assets / "notes.txt", "hello"));
        TestGame game(testConfig(), makeScene<Nosy>(-1),
                      {.assets = assets.path, .seed = 77, .dark = true, .parameters = {{"level", "3"}}});
        game.tap({10, 10});
        game.hold(Key::A);
        game.resize({300, 300}, 2);
        game.paste("Привет");
        game.advance(30);
        game.click({50, 20});
        recording = game.recording();
        hash = game.hash();
    }

    ScratchFolder assets;
    std::string recording;
    std::uint64_t hash = 0;
};

TEST_F(Replays, EndInTheSameStateOnAnotherHostAndTouchNoSaves) {
    const ScratchFolder data;
    TestGame other(testConfig(), makeScene<Nosy>(-1),
                   {.assets = assets.path, .saves = data.path, .window = {50, 500}});
    EXPECT_NE(other.hash(), hash);
    EXPECT_TRUE(other.replay(recording));
    EXPECT_EQ(other.hash(), hash);
    EXPECT_EQ(other.clipboard(), "");
    const TestGame later(testConfig(), makeScene<HookScene>(Hooks{}), {.saves = data.path});
    EXPECT_TRUE(later.scene().saves().names().empty());
}

TEST_F(Replays, NameTheFirstTickThatDiffers) {
    TestGame other(testConfig(), makeScene<Nosy>(20), {.assets = assets.path});
    EXPECT_EQ(other.replay(recording).error().message,
              "The replay differs from the recording, first at tick 21");
}

TEST_F(Replays, OfAnotherVersionOpenWithAWarningAndOfAnotherGameDoNot) {
    Config config = testConfig();
    config.version = "2";
    testing::internal::CaptureStderr();
    EXPECT_TRUE(TestGame(config, makeScene<Nosy>(-1), {.assets = assets.path}).replay(recording));
    EXPECT_NE(testing::internal::GetCapturedStderr().find("recorded with version 1, but this is version 2"),
              std::string::npos);
    config.id = "other";
    EXPECT_EQ(
        TestGame(config, makeScene<Nosy>(-1), {.assets = assets.path}).replay(recording).error().message,
        "recording: this is a recording of \"test\", not of \"other\"");
}

TEST(Journal, AnswersATicksQuestionsInAnyOrderAndNoticesOneLeftOut) {
    const auto ask = [](detail::Journal& journal, std::string_view question, std::uint8_t answer) {
        return journal.ask(Hasher().add(question), [answer](ByteWriter& out) { out.byte(answer); });
    };
    detail::Journal live({}, 1000);
    for (int tick = 0; tick < 2; ++tick) {
        live.beginTick({});
        ask(live, "width", 'a');
        ask(live, "width", 'b');
        ask(live, "date", 'c');
        live.endTick(0);
    }

    const detail::Recording recording = *detail::parseRecording(live.file(), "run");
    detail::Journal replay(recording);
    replay.beginTick({});
    EXPECT_EQ(ask(replay, "date", '?'), "c");
    EXPECT_EQ(ask(replay, "width", '?'), "a");
    EXPECT_EQ(ask(replay, "width", '?'), "b");
    replay.endTick(0);
    EXPECT_FALSE(replay.firstDifference());
    replay.beginTick({});
    ask(replay, "date", '?');
    replay.endTick(0);
    EXPECT_EQ(replay.firstDifference(), 2);
}

TEST_F(Replays, OfFormatOneStillPlay) {
    TestGame game(testConfig(), makeScene<Nosy>(-1), {.assets = assets.path});
    EXPECT_TRUE(game.replay(*platform::readFile("tests/app/fixtures/version-1.skiffrun")));
    EXPECT_TRUE(game.findText("Привет").alive());
}

TEST_F(Replays, CutShortAnywhereAreRefused) {
    for (std::size_t size = 0; size < recording.size(); ++size) {
        ASSERT_FALSE(detail::parseRecording(recording.substr(0, size), "run")) << size;
    }
    recording[8] = 2;
    EXPECT_EQ(detail::parseRecording(recording, "run").error().message,
              "run: recording format 2 needs a newer Skiff");
}

TEST(Journal, AnIdleHourAddsAlmostNothing) {
    detail::Journal journal({"test", "1", 1}, 1000);
    for (int tick = 0; tick < 216000; ++tick) {
        journal.beginTick({});
        journal.endTick(42);
    }
    EXPECT_LT(journal.file().size(), 40U);
    EXPECT_EQ(detail::parseRecording(journal.file(), "run")->ticks, 216000);
}

TEST(Journal, AFullOneStillReplaysAsFarAsItGoes) {
    detail::Journal journal({"test", "1", 1}, 1000);
    for (std::uint64_t tick = 0; tick < 5000; ++tick) {
        journal.beginTick({});
        journal.endTick(tick);
    }
    EXPECT_LE(journal.file().size(), 1000U);
    const detail::Recording recording = *detail::parseRecording(journal.file(), "run");
    EXPECT_GT(recording.ticks, 100);
    detail::Journal replay(recording);
    while (replay.tick() < recording.ticks) {
        replay.beginTick({});
        replay.endTick(replay.tick());
    }
    EXPECT_FALSE(replay.firstDifference());
}

TEST(Journal, OneTakenInTheMiddleOfATickIncludesThatTicksEvents) {
    detail::Journal journal({"test", "1", 1}, 1000);
    journal.beginTick({{.type = detail::Event::Paste, .text = "crash"}});
    const detail::Recording recording = *detail::parseRecording(journal.file(), "run");
    EXPECT_EQ(recording.ticks, 1);
    std::vector<detail::Event> events;
    detail::Journal(recording).readEvents(events);
    ASSERT_EQ(events.size(), 1U);
    EXPECT_EQ(events[0].text, "crash");
}

} // namespace
} // namespace skiff
