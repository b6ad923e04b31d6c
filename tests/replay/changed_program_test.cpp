// A recording plays on in a game whose art, layout of memory or questions to the host have changed.

#include "assets/asset_store.hpp"
#include "support/pictures.hpp"

namespace skiff {
namespace {

/// Its state shows the tick in which it was created, and what it did with its input from then on.
class Counting : public HookScene {
public:
    using HookScene::HookScene;

private:
    void update() override { total_ += random().below(input().down(Key::Right) ? 100 : 10); }
    void hash(Hasher& hasher) const override { hasher.add(total_); }

    int total_ = 0;
};

class ChangedArt : public testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"a.png", "b.png", "c.png"}) writeQuarters(assets / name, 8);
        writeQuarters(assets / "a@2x.png", 16);
        writeAtlas("one.json", "a.png");
        writeAtlas("two.json", "b.png", "three.json");
        writeAtlas("three.json", "c.png");
    }

    void writeAtlas(const std::string& name, const std::string& image, const std::string& more = {}) const {
        const std::string related = more.empty() ? "" : concat(R"(, "related_multi_packs": [")", more, "\"]");
        ASSERT_TRUE(
            platform::writeFile(assets / name, concat(R"({"frames": {")", image,
                                                      R"(": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}},)",
                                                      R"("meta": {"image": ")", image, '"', related, "}}")));
    }

    using Preload = std::function<void(Loader&)>;

    std::unique_ptr<TestGame> open(const Preload& preload, float pixelRatio = 1) const {
        const Hooks hooks{.preload = [preload](Scene& scene) { preload(scene.loader()); }};
        return std::make_unique<TestGame>(testConfig(), makeScene<Counting>(hooks),
                                          TestOptions{.assets = assets.path, .pixelRatio = pixelRatio});
    }

    /// Records a run that loads `before`, and expects the same of one that loads `after`.
    void expectSameRun(const Preload& before, const Preload& after) const {
        const auto game = open(before);
        game->advance(5);
        game->press(Key::Right);
        const auto changed = open(after);
        const Result<> outcome = changed->replay(game->recording());
        ASSERT_TRUE(outcome) << outcome.error().message;
        EXPECT_EQ(changed->simulationHash(), game->simulationHash());
        EXPECT_TRUE(changed->scene().loader().errors().empty());
        EXPECT_FALSE(changed->scene().loader().busy());
    }

    static Preload atlas(const char* path) {
        return [path](Loader& load) { load.atlas("art", path); };
    }

    ScratchFolder assets;
};

TEST_F(ChangedArt, AnAtlasMayGainOrLoseFiles) {
    expectSameRun(atlas("one.json"), atlas("two.json"));
    expectSameRun(atlas("two.json"), atlas("one.json"));
}

TEST_F(ChangedArt, LoadsMayBeAddedRemovedRenamedOrReordered) {
    const Preload both = [](Loader& load) {
        load.image("logo", "c.png");
        load.atlas("art", "two.json");
    };
    const Preload logo = [](Loader& load) { load.image("logo", "c.png"); };
    expectSameRun(logo, both);
    expectSameRun(both, logo);
    expectSameRun(both, [](Loader&) {});
    expectSameRun(both, [](Loader& load) { load.atlas("pictures", "two.json"); });
    expectSameRun(both, [](Loader& load) {
        load.atlas("art", "two.json");
        load.image("logo", "c.png");
    });
}

TEST_F(ChangedArt, ADenseScreensRecordingPlaysWhereThereIsNoDenseArt) {
    const Preload image = [](Loader& load) { load.image("hero", "a.png"); };
    const char* const listed = std::exchange(detail::scaledAssets, "a.png");
    const auto game = open(image, 2);
    detail::scaledAssets = listed;
    game->advance(5);
    std::filesystem::remove(assets / "a@2x.png");
    const auto plain = open(image);
    EXPECT_TRUE(plain->replay(game->recording()));
    EXPECT_TRUE(plain->scene().assets().has("hero"));
}

TEST_F(ChangedArt, ALoadThatFailedFailsAgainUntilItsRetry) {
    const Preload late = [](Loader& load) { load.image("late", "late.png"); };
    const auto game = open(late);
    game->advance(3);
    const std::string failed = game->recording();
    writeQuarters(assets / "late.png", 8);
    game->press(Key::Space);
    game->advance(5);

    const auto other = open(late);
    EXPECT_TRUE(other->replay(failed));
    EXPECT_EQ(other->scene().loader().errors().size(), 1U);
    EXPECT_TRUE(other->replay(game->recording()));
    EXPECT_TRUE(other->scene().assets().has("late"));
}

TEST(ChangedInternals, TheNodesHashKnowsNoSlots) {
    const auto hashAfter = [](int leftovers, float x) {
        TestGame game(testConfig(), makeScene<HookScene>(Hooks{}));
        std::vector<Node> spent;
        for (int count = 0; count < leftovers; ++count) spent.push_back(game.scene().add.group());
        for (const Node node : spent) node.destroy();
        game.advance();
        const Group group = game.scene().add.group();
        game.scene().add.to(group).circle({x, 0}, 3);
        game.advance();
        return game.hash();
    };
    EXPECT_EQ(hashAfter(0, 1), hashAfter(5, 1));
    EXPECT_NE(hashAfter(0, 1), hashAfter(0, 2));
}

TEST(ChangedQuestions, SavesComeFromTheRecordingUnderAnOverlayAndTheRestFromTheHost) {
    const Save gold{"gold"};
    const Save other{"other"};
    const ScratchFolder theirs;
    const ScratchFolder ours;
    const auto store = [](const ScratchFolder& folder, const Save& save, int value) {
        TestGame(testConfig(), makeScene<HookScene>(Hooks{}), {.saves = folder.path})
            .scene()
            .saves()
            .write(save, value);
    };
    store(theirs, gold, 7);
    store(ours, gold, 1000);
    store(ours, other, 1000);
    const auto addAtTick = [&](int tick, int amount) {
        return [=](Scene& scene) {
            if (toTicks(scene.time()) % 10 != tick) return;
            scene.saves().update(gold, [amount](Json& value) { value = value.integer() + amount; });
        };
    };
    TestGame game(testConfig(), makeScene<HookScene>(Hooks{.update = addAtTick(8, 1)}),
                  {.saves = theirs.path});
    game.advance(20);

    // The changed program reads sooner, writes other values, and asks what the recorded one never did.
    Json unread;
    float width = 0;
    const auto ask = [&](Scene& scene) {
        unread = scene.saves().read(other);
        width = scene.add.text({}, "new").size().x;
    };
    {
        TestGame changed(testConfig(), makeScene<HookScene>(Hooks{.create = ask, .update = addAtTick(3, 10)}),
                         {.saves = ours.path});
        width = 0;
        EXPECT_TRUE(changed.replay(game.recording()));
        EXPECT_EQ(changed.scene().saves().read(gold).integer(), 27);
    }
    EXPECT_TRUE(unread.isNull());
    EXPECT_GT(width, 0);
    const TestGame later(testConfig(), makeScene<HookScene>(Hooks{}), {.saves = ours.path});
    EXPECT_EQ(later.scene().saves().read(gold).integer(), 1000);
}

} // namespace
} // namespace skiff
