#include "platform/native/folder_storage.hpp"
#include "platform/native/memory_storage.hpp"
#include "storage/volatile_disk.hpp"

#include <skiff/storage/saves.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

namespace skiff::platform {
namespace {

using namespace std::chrono_literals;

struct PowerCut : testing::Test {
    using Files = VolatileDisk::Files;

    const Save moves{"moves"};
    Random random{7};

    /// The items that saving `value` leaves.
    Files saved(int value) const {
        MemoryStorage storage;
        Saves(storage, "demo").write(moves, value);
        return {storage.items.begin(), storage.items.end()};
    }

    int readFrom(const Files& files) const {
        MemoryStorage storage;
        storage.items = {files.begin(), files.end()};
        return Saves(storage, "demo").read(moves).integer();
    }

    /// From now on, cuts the power in many ways after every step, and checks what is left.
    void afterEveryStep(VolatileDisk& disk, const std::function<void(const Files&)>& check) {
        disk.changed = [&disk, check, this] {
            for (int i = 0; i < 24 && !HasFailure(); ++i) check(disk.afterPowerCut(random));
        };
    }
};

TEST_F(PowerCut, AtAnyStepLeavesTheLastSyncedSaveOrALaterOne) {
    for (const std::chrono::milliseconds delay : {0ms, 3'600'000ms}) {
        VolatileDisk disk(saved(1));
        std::atomic<int> synced = 1;
        afterEveryStep(disk, [&](const Files& files) { EXPECT_GE(readFrom(files), synced); });
        FolderStorage storage("saves", disk, delay);
        Saves saves(storage, "demo");
        for (int move = 2; move <= 16; ++move) {
            saves.write(moves, move);
            if (move % 4 != 0) continue;
            storage.flush();
            synced = move;
            for (int i = 0; i < 24; ++i) EXPECT_EQ(disk.afterPowerCut(random), saved(move));
        }
    }
}

TEST_F(PowerCut, DoesNotLoseASaveWhoseCopyIsMissingOldOrDamaged) {
    for (const std::string& copy : {std::string(), saved(1).at("moves.copy"), std::string("junk")}) {
        Files files{{"moves.save", saved(50).at("moves.save")}};
        if (!copy.empty()) files["moves.copy"] = copy;
        VolatileDisk disk(files);
        afterEveryStep(disk, [&](const Files& left) { EXPECT_GE(readFrom(left), 50); });
        FolderStorage storage("saves", disk, 1h);
        Saves saves(storage, "demo");
        for (int move = 51; move < 54; ++move) saves.write(moves, move);
    }
}

TEST_F(PowerCut, DoesNotLoseWhatARepairOrAnImportReplaces) {
    Files files = saved(5);
    files["moves.save"] = "junk";
    VolatileDisk disk(files);
    afterEveryStep(disk, [&](const Files& left) {
        EXPECT_TRUE(std::ranges::any_of(left, [](const auto& file) { return file.second == "junk"; }));
        EXPECT_TRUE(std::ranges::any_of(
            left, [&](const auto& file) { return file.second == files.at("moves.copy"); }));
    });
    FolderStorage storage("saves", disk, 1h);
    Saves saves(storage, "demo");
    EXPECT_EQ(saves.read(moves), Json(5));
    EXPECT_TRUE(saves.importAll(saved(9).at("moves.save")));
}

TEST_F(PowerCut, IsGuardedAgainstAwayFromTheFrameAndBeforeTheProgramEnds) {
    VolatileDisk disk(saved(1));
    {
        FolderStorage storage("saves", disk, 1h);
        Saves saves(storage, "demo");
        for (int move = 2; move <= 100; ++move) saves.write(moves, move);
        saves.write({"new"}, 1);
        saves.remove({"new"});
    }
    EXPECT_EQ(std::ranges::count(disk.waits, std::this_thread::get_id()), 0);
    EXPECT_LE(disk.waits.size(), 5U);
    for (int i = 0; i < 24; ++i) EXPECT_EQ(disk.afterPowerCut(random), saved(100));
}

TEST_F(PowerCut, FindsTheCopyUntouchedIfASyncFailedWhichIsReported) {
    VolatileDisk disk(saved(1));
    disk.failSyncs = true;
    FolderStorage storage("saves", disk, 1h);
    Saves saves(storage, "demo");
    saves.write(moves, 2);
    storage.flush();
    EXPECT_EQ(storage.takeFailure().error().message, "the disk failed");
    EXPECT_TRUE(storage.takeFailure());
    EXPECT_EQ(disk.afterPowerCut(random).at("moves.copy"), saved(1).at("moves.copy"));
}

} // namespace
} // namespace skiff::platform
