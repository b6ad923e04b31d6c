#include "core/limits.hpp"
#include "core/report.hpp"
#include "input/event.hpp"
#include "platform/native/files.hpp"
#include "platform/native/memory_storage.hpp"
#include "storage/save_file.hpp"

#include <skiff/core/strings.hpp>
#include <skiff/storage/saves.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

using Kind = SaveNotice::Kind;
using Names = std::vector<std::string>;

struct FaultyStorage : platform::MemoryStorage {
    bool full = false;
    bool unreadable = false;
    int reads = 0;
    std::size_t quota = SIZE_MAX;

    Result<std::optional<std::string>> read(std::string_view name) override {
        ++reads;
        if (unreadable) return Error{"blocked"};
        return MemoryStorage::read(name);
    }
    Result<> write(std::string_view name, std::string_view bytes) override {
        std::size_t used = bytes.size();
        if (quota != SIZE_MAX) {
            for (const auto& item : items) used += item.first == name ? 0 : item.second.size();
        }
        if (full || used > quota) return Error{"no space"};
        return MemoryStorage::write(name, bytes);
    }
    bool holds(const std::string& bytes) const {
        return std::ranges::any_of(items, [&](const auto& item) { return item.second == bytes; });
    }
};

struct SavesTest : testing::Test {
    const Save progress{"progress"};
    const Save settings{"settings"};
    FaultyStorage storage;
    Saves saves{storage, "demo"};

    /// Another tab, or the next visit.
    Saves another() { return {storage, "demo"}; }
};

std::vector<Kind> kindsOf(const Saves& saves) {
    std::vector<Kind> kinds;
    for (const SaveNotice& notice : saves.notices()) kinds.push_back(notice.kind);
    return kinds;
}

std::string fixture(const std::string& name) {
    return *readFile("tests/storage/fixtures/version-1/" + name);
}

std::string sealed(const std::string& body) {
    return body + "crc32 " + detail::checksumOf(body) + '\n';
}

TEST_F(SavesTest, ValuesOutliveTheRunUntilTheyAreRemoved) {
    EXPECT_TRUE(saves.read(progress).isNull());
    const Json value = Json::object({{"title", "two\nlines \x1b"}, {"cell", Json::array({3, 4})}});
    saves.write(progress, value);
    saves.write(settings, 1);
    EXPECT_EQ(another().read(progress), value);
    EXPECT_EQ(another().names(), (Names{"progress", "settings"}));
    EXPECT_EQ(saves.names("se"), Names{"settings"});

    another().remove(progress);
    saves.write(settings, {});
    EXPECT_TRUE(storage.items.empty());
    EXPECT_TRUE(saves.notices().empty());
}

TEST_F(SavesTest, WritesAfterTheFirstReadNothing) {
    saves.write(progress, 0);
    storage.reads = 0;
    for (int move = 1; move < 10; ++move) saves.write(progress, move);
    EXPECT_EQ(saves.read(progress), Json(9));
    EXPECT_EQ(storage.reads, 0);
}

TEST_F(SavesTest, VersionOneFilesStillOpen) {
    storage.items["progress.save"] = fixture("progress.save");
    EXPECT_EQ(saves.read(progress), Json::object({{"best", 31}, {"name", "Żółw سلام"}}));
    ASSERT_TRUE(saves.importAll(fixture("export.txt")));
    EXPECT_EQ(another().read(settings)["music"].number(), 0.5);
    EXPECT_EQ(saves.exportAll(), fixture("export.txt"));
}

TEST_F(SavesTest, MigrationRunsOnceForEachVersionBehind) {
    saves.write(progress, Json::array());
    const Save third{"progress", 3, [](Json& value, int version) { value.push(version); }};
    EXPECT_EQ(another().update(third, [](Json& /*value*/) {}), Json::array({1, 2}));
    EXPECT_EQ(another().read(third), Json::array({1, 2}));
}

TEST_F(SavesTest, AnyDamageIsSetAsideAndTheCopyIsUsed) {
    saves.write(progress, Json::object({{"best", 31}}));
    const auto good = storage.items;
    const std::string bytes = good.at("progress.save");
    for (std::size_t place = 0; place + 1 < bytes.size(); ++place) {
        std::string flipped = bytes;
        flipped[place] ^= 2;
        for (const std::string& damaged : {flipped, bytes.substr(0, place)}) {
            storage.items = good;
            storage.items["progress.save"] = damaged;
            Saves visit = another();
            ASSERT_EQ(visit.read(progress)["best"].integer(), 31) << damaged;
            ASSERT_EQ(kindsOf(visit), std::vector{Kind::Recovered});
            ASSERT_EQ(storage.items["progress.save"], bytes);
            visit.write(progress, 1);
            ASSERT_TRUE(storage.holds(damaged));
        }
    }
}

TEST_F(SavesTest, DamageWithNoGoodCopyStartsAfreshAndKeepsEveryFile) {
    for (const char* round : {"1", "2"}) {
        storage.items["progress.save"] = std::string("main ") + round;
        storage.items["progress.copy"] = std::string("copy ") + round;
        Saves visit = another();
        visit.write(progress, 5);
        EXPECT_EQ(kindsOf(visit), std::vector{Kind::Damaged});
    }
    for (const char* bytes : {"main 1", "copy 1", "main 2", "copy 2"}) EXPECT_TRUE(storage.holds(bytes));
    EXPECT_EQ(saves.read(progress), Json(5));
    EXPECT_EQ(saves.names(), Names{"progress"});
}

TEST_F(SavesTest, DamageDuringPlayIsRepairedFromMemory) {
    saves.write(progress, 5);
    storage.items = {{"progress.save", "junk"}, {"progress.copy", "junk"}};
    saves.update(progress, [](Json& value) { value = value.integer() + 1; });
    EXPECT_EQ(another().read(progress), Json(6));
    EXPECT_EQ(kindsOf(saves), std::vector{Kind::Recovered});
}

TEST_F(SavesTest, DamageOnAFullDiskIsLeftAloneUntilThereIsRoomAndThenSavingGoesOn) {
    saves.write(progress, 5);
    storage.items["progress.save"] = "junk";
    storage.full = true;
    Saves visit = another();
    EXPECT_EQ(visit.read(progress), Json(5));
    visit.write(progress, 6);
    EXPECT_EQ(storage.items["progress.save"], "junk");
    storage.full = false;
    visit.write(progress, 7);
    EXPECT_EQ(another().read(progress), Json(7));
    EXPECT_TRUE(storage.holds("junk"));
    EXPECT_EQ(kindsOf(visit), (std::vector{Kind::NotSaved, Kind::Recovered}));
}

TEST_F(SavesTest, WhatAFullDiskRefusedIsStoredWhenThePlayerLeavesOrTheProgramEnds) {
    {
        Saves visit = another();
        storage.full = true;
        visit.write(progress, 1);
        storage.full = false;
        visit.handle({.type = detail::Event::Focus, .code = 0});
        EXPECT_EQ(another().read(progress), Json(1));
        storage.full = true;
        visit.write(progress, 2);
        storage.full = false;
    }
    EXPECT_EQ(another().read(progress), Json(2));
}

TEST_F(SavesTest, SavingGoesOnAfterStorageWasUnreadableForAWhile) {
    saves.write(progress, 1);
    storage.unreadable = true;
    saves.update(progress, [](Json& value) { value = value.integer() + 1; });
    saves.write(settings, 7);
    storage.unreadable = false;
    saves.update(progress, [](Json& value) { value = value.integer() + 1; });
    EXPECT_EQ(another().read(progress), Json(3));
    EXPECT_EQ(another().read(settings), Json(7));
    EXPECT_EQ(kindsOf(saves), std::vector{Kind::NotSaved});
}

TEST_F(SavesTest, AValueThatCouldNotBeReadBackIsReportedAndLeavesTheSaveAlone) {
    const auto nested = [](int levels) {
        Json value = 1;
        for (int level = 0; level < levels; ++level) value = Json::array({value});
        return value;
    };
    Json points;
    for (int i = 0; i < 400'000; ++i) points.push(Json::object({{"x", 1}, {"y", 2}}));
    for (const Json& value : {nested(65), points}) {
        detail::Warnings warnings;
        Saves visit(storage, "demo", &warnings);
        visit.write(progress, 5);
        const auto before = storage.items;
        visit.write(progress, value);
        EXPECT_TRUE(storage.items == before);
        EXPECT_TRUE(visit.read(progress) == value);
        ASSERT_EQ(kindsOf(visit), std::vector{Kind::NotSaved});
        EXPECT_EQ(visit.notices()[0].name, "progress");
        EXPECT_EQ(warnings.all(), Names{visit.notices()[0].cause});
        visit.write(progress, nested(64));
        EXPECT_EQ(visit.read(progress), nested(64));
        EXPECT_EQ(another().read(progress), nested(64));
    }
}

TEST_F(SavesTest, ANumberThatJsonLacksGivesAWarning) {
    detail::Warnings warnings;
    Saves(storage, "demo", &warnings).write(progress, Json::object({{"best", HUGE_VAL}, {"games", 3}}));
    ASSERT_EQ(warnings.all().size(), 1U);
    EXPECT_NE(warnings.all()[0].find("infinite"), std::string::npos);
    EXPECT_EQ(saves.read(progress)["games"], Json(3));
}

TEST_F(SavesTest, ARaisedVersionWithNoMigrationWarnsAndLeavesTheMigrationStillToDo) {
    saves.write({"purse"}, Json::object({{"coins", 120}}));
    const std::string original = storage.items["purse.save"];
    for (int games = 1; games <= 2; ++games) {
        detail::Warnings warnings;
        Saves forgetful(storage, "demo", &warnings);
        forgetful.update({"purse", 2}, [](Json& value) { value.set("games", value["games"].integer() + 1); });
        EXPECT_EQ(forgetful.read({"purse", 2})["games"], Json(games));
        EXPECT_EQ(warnings.all().size(), 1U);
    }
    EXPECT_EQ(storage.items["purse.version-1"], original);

    const auto rename = [](Json& value, int /*version*/) {
        value.set("gold", value["coins"].integer()).remove("coins");
    };
    EXPECT_EQ(another().read({"purse", 2, rename}), Json::object({{"games", 2}, {"gold", 120}}));
}

TEST_F(SavesTest, TheBrowsersRefusalToKeepSavesIsANoticeOnlyTheFirstTime) {
    EXPECT_FALSE(saves.evictable());
    saves.handle({.type = detail::Event::StorageFailed, .code = platform::NewlyEvictable});
    EXPECT_TRUE(saves.evictable());
    EXPECT_EQ(kindsOf(saves), std::vector{Kind::Evictable});
    Saves visit = another();
    visit.handle({.type = detail::Event::StorageFailed, .code = platform::Evictable});
    EXPECT_TRUE(visit.evictable());
    EXPECT_TRUE(visit.notices().empty());
}

TEST_F(SavesTest, LaterVersionsAndFormatsAreLeftUntouched) {
    for (const char* body : {"skiff-save 1 demo\nprogress 2 9\n", "skiff-save 2 who\nknows\n"}) {
        storage.items = {{"progress.save", sealed(body)}};
        const auto before = storage.items;
        Saves visit = another();
        EXPECT_TRUE(visit.read(progress).isNull());
        visit.remove(progress);
        visit.write(progress, 1);
        EXPECT_EQ(visit.read(progress), Json(1));
        EXPECT_EQ(storage.items, before);
        EXPECT_EQ(kindsOf(visit), std::vector{Kind::Newer});
    }
}

TEST_F(SavesTest, AnOldTabPlaysOnWithoutUndoingAnUpgrade) {
    saves.write(progress, 1);
    another().write({"progress", 2, [](Json& /*value*/, int /*version*/) {}}, 20);
    saves.handle({.type = detail::Event::StorageChanged, .text = "progress.save"});
    saves.write(progress, saves.read(progress).integer() + 1);
    EXPECT_EQ(saves.read(progress), Json(2));
    EXPECT_EQ(another().read({"progress", 2}), Json(20));
    EXPECT_NE(saves.exportAll().find("progress 2 20"), std::string::npos);
}

TEST_F(SavesTest, AFullDiskGivesOneNoticeAndIsCaughtUpWithLater) {
    saves.write(progress, 1);
    storage.full = true;
    for (int i = 0; i < 3; ++i) saves.update(progress, [](Json& value) { value = value.integer() + 1; });
    EXPECT_EQ(saves.read(progress), Json(4));
    EXPECT_EQ(another().read(progress), Json(1));
    EXPECT_NE(saves.exportAll().find("progress 1 4"), std::string::npos);
    ASSERT_EQ(kindsOf(saves), std::vector{Kind::NotSaved});
    EXPECT_EQ(saves.notices()[0].cause, "no space");

    storage.full = false;
    another().write(progress, 99);
    const std::string theirs = storage.items["progress.save"];
    saves.write(settings, 1);
    EXPECT_EQ(another().read(progress), Json(4));
    EXPECT_TRUE(storage.holds(theirs));

    storage.full = true;
    saves.write(settings, 2);
    EXPECT_EQ(saves.notices().size(), 2U);
}

TEST_F(SavesTest, ProgressThatCouldNotBeReadIsNeverOverwritten) {
    another().write(progress, 99);
    storage.unreadable = true;
    EXPECT_TRUE(saves.read(progress).isNull());
    storage.unreadable = false;
    saves.write(progress, 1);
    EXPECT_EQ(saves.read(progress), Json(1));
    EXPECT_EQ(another().read(progress), Json(99));
    EXPECT_NE(saves.exportAll().find("progress 1 99"), std::string::npos);
    EXPECT_EQ(kindsOf(saves), std::vector{Kind::NotSaved});
}

TEST_F(SavesTest, SignalsTellOfOtherTabsAndLateFailures) {
    struct Lasting : Owner {
        explicit Lasting(detail::Generations& slots) : Owner(&slots, 0) {}
    };
    detail::Generations slots{{1}};
    Names heard;
    saves.changed.on(Lasting(slots), [&](std::string_view name) {
        heard.push_back(saves.read({std::string(name)}).toText());
    });
    saves.noticed.on(Lasting(slots), [&](const SaveNotice& notice) { heard.push_back(notice.cause); });
    saves.write(progress, 1);
    another().write(progress, 2);
    for (const char* item : {"progress.save", "progress.copy"}) {
        saves.handle({.type = detail::Event::StorageChanged, .text = item});
        saves.handle({.type = detail::Event::StorageFailed, .text = "quota"});
    }
    storage.full = true;
    saves.write(progress, 3);
    EXPECT_EQ(heard, (Names{"2", "quota", "no space"}));
}

TEST_F(SavesTest, ABadNameStaysOutOfStorage) {
    saves.write({"../Up"}, 1);
    EXPECT_EQ(saves.read({"../Up"}), Json(1));
    EXPECT_TRUE(storage.items.empty());
    EXPECT_EQ(kindsOf(saves), std::vector{Kind::NotSaved});
}

TEST_F(SavesTest, AnImportReplacesOnlyItsOwnSavesAndCanBeUndone) {
    saves.write(progress, 1);
    saves.write({"other"}, 2);
    const std::string before = saves.exportAll();
    std::string fromWindows = "\xef\xbb\xbf";
    for (const char letter : fixture("export.txt"))
        fromWindows += letter == '\n' ? "\r\n" : std::string(1, letter);
    ASSERT_TRUE(saves.importAll(fromWindows));
    EXPECT_EQ(saves.read(progress)["best"].integer(), 31);
    EXPECT_EQ(saves.read({"other"}), Json(2));
    EXPECT_TRUE(storage.holds(before));
}

TEST_F(SavesTest, AnExportOfAnySizeCanBeImported) {
    for (int i = 0; i < 10'001; ++i) saves.write({concat("level.", i)}, i);
    for (const char* name : {"pack.1", "pack.2"}) saves.write({name}, std::string(17 << 20, 'x'));
    const std::string file = saves.exportAll();
    ASSERT_GT(file.size(), detail::maxFileBytes);

    FaultyStorage elsewhere;
    ASSERT_TRUE(Saves(elsewhere, "demo").importAll(file));
    EXPECT_TRUE(elsewhere.items == storage.items);
}

TEST_F(SavesTest, OnlyTheLatestBackupsOfImportsAreKeptAndOneThatChangesNothingMakesNone) {
    const auto fileWith = [](int value) {
        return sealed(concat("skiff-save 1 demo\nprogress 1 ", value, '\n'));
    };
    saves.write(progress, 0);
    for (int value = 1; value <= 12; ++value) ASSERT_TRUE(another().importAll(fileWith(value)));
    ASSERT_TRUE(saves.importAll(fileWith(12)));
    for (int value = 8; value <= 11; ++value) EXPECT_TRUE(storage.holds(fileWith(value))) << value;
    EXPECT_EQ(storage.items.size(), 2U + 4U);
}

TEST_F(SavesTest, BackupsThatFillTheQuotaMakeWayForSaves) {
    for (int i = 10; i < 30; ++i)
        storage.items[concat("all.before-import-000000", i)] = std::string(1000, 'x');
    storage.quota = 20'000;
    saves.write(progress, 1);
    EXPECT_EQ(another().read(progress), Json(1));
    EXPECT_EQ(storage.items.size(), 2U + 4U);
    EXPECT_TRUE(saves.notices().empty());
}

TEST_F(SavesTest, OnlyTheLatestDamagedFilesAreKeptAndNoOtherSavesItems) {
    saves.write({"progress.damaged-12345678"}, 1);
    saves.write(progress, 1);
    for (int round = 1; round <= 9; ++round) {
        storage.items["progress.save"] = concat("junk ", round);
        EXPECT_EQ(another().read(progress), Json(1));
    }
    for (int round = 6; round <= 9; ++round) EXPECT_TRUE(storage.holds(concat("junk ", round)));
    EXPECT_EQ(storage.items.size(), 4U + 4U);
}

TEST_F(SavesTest, ABadImportSaysWhyAndChangesNothing) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not a file of saved progress"},
        {fixture("export.txt").substr(0, 70), "cut short"},
        {sealed("skiff-save 2 demo\n"), "later version"},
        {sealed("skiff-save 1 chess\na 1 0\n"), "another game, \"chess\""},
        {sealed("skiff-save 1 demo\na 1 0\n../b 1 0\n"), "line 3: a save has no valid name"},
        {sealed("skiff-save 1 demo\na 1 {\n"), "line 2"},
        {std::string(detail::maxFileBytes + 1, ' '), "32 MB"}};
    for (const auto& [file, cause] : cases) {
        const std::string message = saves.importAll(file).error().message;
        EXPECT_NE(message.find(cause), std::string::npos) << message;
    }
    EXPECT_TRUE(storage.items.empty());
}

TEST_F(SavesTest, AnExportIsComparedWithoutAChangeAndImportedInPartWithABackup) {
    saves.write(progress, 5);
    saves.write(settings, 1);
    const std::string file = saves.exportAll();
    saves.write(progress, 9);
    saves.write({"extra"}, 2);
    const std::string before = saves.exportAll();

    std::vector<SaveDifference> differences = *saves.compare(file);
    ASSERT_EQ(differences.size(), 1U);
    EXPECT_EQ(concat(differences[0].name, differences[0].present.toText(), differences[0].incoming.toText()),
              "progress95");
    EXPECT_EQ(saves.exportAll(), before);
    EXPECT_EQ(saves.beforeImport(), "");
    EXPECT_FALSE(saves.compare("notes"));

    differences[0].incoming = 14;
    differences.push_back({"extra"});
    ASSERT_TRUE(saves.importSome(differences));
    EXPECT_EQ(saves.read(progress).integer(), 14);
    EXPECT_EQ(saves.names(), (Names{"progress", "settings"}));
    EXPECT_EQ(saves.beforeImport(), before);
}

} // namespace
} // namespace skiff
