#include "platform/native/memory_storage.hpp"
#include "replay/recorded_storage.hpp"

#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

#include <cmath>

namespace skiff::detail {
namespace {

std::string askLetter(Journal& journal, int question, char answer) {
    return journal.ask(Hasher().add(question), [answer](ByteWriter& out) { out.byte(answer); });
}

struct Rerun : Journal {
    explicit Rerun(const Journal& live) : Journal({}, 0), recording(*parseRecording(live.file(), "run")) {
        replay(*recording);
    }

    std::vector<Event> begin() {
        std::vector<Event> events;
        readEvents(events);
        beginTick();
        return events;
    }

    std::unique_ptr<Recording> recording;
};

void playTick(Journal& journal, std::vector<Event> events, int state = 0) {
    journal.beginTick();
    for (Event& event : events) journal.record(event);
    StateHash hash;
    hash[StateHash::SceneState].add(state);
    journal.endTick(hash);
}

TEST(Journal, AnswersATicksQuestionsInAnyOrderAndEachAskingInTurn) {
    Journal live({}, 1000);
    for (const std::string_view answers : {"aab", "bbb", "bab"}) {
        live.beginTick();
        for (const char answer : answers) askLetter(live, 1, answer);
        askLetter(live, 2, 'c');
        live.endTick({});
    }
    Rerun replay(live);
    for (const std::string_view answers : {"aab", "bbb", "bab"}) {
        replay.begin();
        EXPECT_EQ(askLetter(replay, 2, '?'), "c");
        for (const char answer : answers) EXPECT_EQ(askLetter(replay, 1, '?')[0], answer);
        EXPECT_EQ(askLetter(replay, 3, '?'), "?");
        replay.endTick({});
    }
    EXPECT_FALSE(replay.difference());
}

TEST(Journal, GivesBackEveryAnswerWhenThereAreMoreQuestionsThanItRemembers) {
    const auto play = [](Journal& journal, const Function<void()>& begin, bool knows) {
        Random random(5);
        for (int tick = 0; tick < 5; ++tick) {
            begin();
            for (int count = 0; count < 6000; ++count) {
                const int question = random.below(5000);
                const char answer = random.chance(0.2F) ? 'a' : 'b';
                ASSERT_EQ(askLetter(journal, question, knows ? answer : '?')[0], answer);
            }
            journal.endTick({});
        }
    };
    Journal live({}, maxRecordingBytes);
    play(live, [&] { live.beginTick(); }, true);
    Rerun replay(live);
    play(replay, [&] { replay.begin(); }, false);
}

TEST(Journal, GivesBackEventsToTheLastBit) {
    Random random(3);
    const auto real = [&random] {
        const float any = random.real(-1e6F, 1e6F);
        const std::array kinds{0.0F, -0.0F, any, any * 1e-9F, std::floor(any), std::floor(any / 64) / 256};
        return random.pick(kinds);
    };
    const std::array<std::string, 6> texts{"", "a", "aa", "aba", "abab", "ba"};
    std::vector<Event> events;
    Journal live({}, maxRecordingBytes);
    for (int count = 0; count < 3000; ++count) {
        events.push_back({random.chance(0.5F) ? Event::Wheel : Event::File,
                          random.below(3),
                          random.below(300),
                          {real(), real()},
                          {real(), real()},
                          random.pick(texts),
                          random.pick(texts)});
        playTick(live, {events.back()});
    }
    const auto bitsOf = [](const Event& event) {
        const std::string_view text = event.text;
        return Hasher().add(event.type, event.id, event.code, event.a, event.b, text, event.data).value();
    };
    Rerun replay(live);
    for (const Event& event : events) {
        ASSERT_EQ(bitsOf(replay.begin().at(0)), bitsOf(event)) << replay.tick();
        replay.endTick({});
    }
}

TEST(Journal, OneTakenInTheMiddleOfATickIncludesThatTicksEvents) {
    Journal live({}, 1000);
    Event paste{.type = Event::Paste, .text = "crash"};
    live.beginTick();
    live.record(paste);
    Rerun replay(live);
    EXPECT_EQ(replay.recording->ticks, 1);
    EXPECT_EQ(replay.begin().at(0).text, "crash");
    replay.endTick({});
    EXPECT_FALSE(replay.difference());
}

TEST(Journal, RefusesAFewBytesThatUnfoldIntoMoreThanTheLimit) {
    const auto withRepeats = [](int count) {
        Recorder recorder({}, maxRecordingBytes);
        const Event file{.type = Event::File, .data = std::string(1 << 20, 'x')};
        for (; count > 0; --count) recorder.writeEvent(file);
        return parseRecording(recorder.file(true, nullptr), "run");
    };
    EXPECT_TRUE(withRepeats(200));
    EXPECT_NE(withRepeats(300).error().message.find("damaged"), std::string::npos);
}

TEST(JournalSize, AnIdleHourThatWatchesTheDateAddsAlmostNothing) {
    Journal journal({"test", "1", 1}, 1000);
    for (int tick = 0; tick < 216000; ++tick) {
        journal.beginTick();
        askLetter(journal, 1, 'a');
        journal.endTick({});
    }
    EXPECT_LT(journal.file().size(), 64U);
    EXPECT_EQ(Rerun(journal).recording->ticks, 216000);
}

TEST(JournalSize, ATickWithAMoveOfTheMouseAndANewStateTakesSevenBytes) {
    Journal journal({}, maxRecordingBytes);
    for (int tick = 0; tick < 10000; ++tick) {
        const Vec2 place = toVec2({500 + tick % 30, 400 - tick % 20});
        playTick(journal, {{.type = Event::PointerMove, .a = place}}, tick);
    }
    EXPECT_LE(journal.file().size(), 7 * 10000U + 64);
}

TEST(JournalSize, AFileThatIsSavedAgainAndAgainAddsOnlyItsEdits) {
    Journal journal({}, maxRecordingBytes);
    std::string map(100'000, '.');
    for (std::size_t edit = 0; edit < 50; ++edit) {
        map[edit * 1000] = '#';
        playTick(journal, {{.type = Event::File, .text = "map.tmx", .data = map}});
    }
    EXPECT_LT(journal.file().size(), 101'000U);
}

TEST(JournalSize, StorageIsRecordedOnlyWhereAnotherHandChangedIt) {
    const std::string large(100'000, 'x');
    const auto play = [&](Journal& journal, platform::MemoryStorage& real, const Function<void()>& begin) {
        RecordedStorage storage(real, journal);
        std::string seen;
        for (int tick = 0; tick < 50; ++tick) {
            begin();
            seen += storage.read("a")->value_or("none").substr(0, 2);
            if (tick == 20) real.items = {{"a", "changed"}, {"b", ""}};
            seen += concat(storage.read("a")->value_or("none").substr(0, 2), storage.names().size());
            EXPECT_TRUE(storage.write("a", concat(tick, large)));
            journal.endTick({});
        }
        return seen;
    };
    Journal live({}, maxRecordingBytes);
    platform::MemoryStorage real;
    real.items["a"] = large;
    const std::string seen = play(live, real, [&] { live.beginTick(); });
    EXPECT_NE(seen.find("19ch2"), std::string::npos);
    EXPECT_LT(live.file().size(), 101'000U);

    Rerun replay(live);
    platform::MemoryStorage untouched;
    EXPECT_EQ(play(replay, untouched, [&] { replay.begin(); }), seen);
    EXPECT_EQ(untouched.items.at("a"), "changed");
}

TEST(JournalSize, AFullOneReplaysAsFarAsItGoesAndSaysThatItIsFull) {
    Journal live({"test", "1", 1}, 1000);
    for (int tick = 0; tick < 5000; ++tick)
        playTick(live, {{.type = Event::Paste, .text = concat(tick)}}, tick);
    EXPECT_TRUE(live.full());
    EXPECT_LE(live.file().size(), 1000U);
    Rerun replay(live);
    EXPECT_EQ(replay.recording->last.kind, RecordingEntry::Full);
    EXPECT_GT(replay.recording->ticks, 80);
    while (replay.tick() < replay.recording->ticks) {
        ASSERT_EQ(replay.begin().at(0).text, concat(replay.tick()));
        playTick(replay, {}, replay.tick());
    }
    EXPECT_FALSE(replay.difference());
}

} // namespace
} // namespace skiff::detail
