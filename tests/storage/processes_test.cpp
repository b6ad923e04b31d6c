// These fork.
#ifndef _WIN32

#include "platform/native/folder_storage.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/storage/saves.hpp>

#include <gtest/gtest.h>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace skiff {
namespace {

using platform::FolderStorage;

struct SavedFiles : testing::Test {
    const Save progress{"progress"};
    ScratchFolder folder;

    /// Runs `play` in a process of its own, which exits with 0 if that gives true.
    pid_t spawn(const std::function<bool(Saves&)>& play) const {
        const pid_t child = ::fork();
        if (child < 0) std::abort();
        if (child > 0) return child;
        FolderStorage storage(folder.path);
        Saves saves(storage, "demo");
        ::_exit(play(saves) ? 0 : 1);
    }

    Json nextVisit() const {
        FolderStorage storage(folder.path);
        Saves saves(storage, "demo");
        Json value = saves.read(progress);
        EXPECT_TRUE(saves.notices().empty());
        return value;
    }
};

int statusOf(pid_t child) {
    int status = -1;
    ::waitpid(child, &status, 0);
    return status;
}

Json stateAfter(int moves) {
    return Json::array({moves, std::string(static_cast<std::size_t>(9000 + moves % 7 * 3000),
                                           static_cast<char>('a' + moves % 26))});
}

TEST_F(SavedFiles, AKillAtAnyMomentLeavesTheOldSaveOrTheNewOne) {
    for (unsigned round = 0; round < 300; ++round) {
        std::array<int, 2> pipe{};
        ASSERT_EQ(::pipe(pipe.data()), 0);
        const pid_t child = spawn([&](Saves& saves) {
            for (int moves = saves.read(progress)[0].integer() + 1;; ++moves) {
                saves.write(progress, stateAfter(moves));
                if (::write(pipe[1], &moves, sizeof moves) < 0) return false;
            }
        });
        ::close(pipe[1]);
        int finished = 0;
        ASSERT_GT(::read(pipe[0], &finished, sizeof finished), 0);
        ::usleep(round * 37 % 1500);
        ::kill(child, SIGKILL);
        ASSERT_TRUE(WIFSIGNALED(statusOf(child)));
        while (::read(pipe[0], &finished, sizeof finished) > 0) {
        }
        ::close(pipe[0]);

        const Json found = nextVisit();
        ASSERT_TRUE(found == stateAfter(finished) || found == stateAfter(finished + 1)) << "round " << round;
    }
    EXPECT_LE(std::distance(std::filesystem::directory_iterator(folder.path), {}), 3) << "leftovers pile up";
}

TEST_F(SavedFiles, TwoProcessesBothCount) {
    const auto count = [&](Saves& saves) {
        for (int i = 0; i < 150; ++i) {
            saves.update(progress, [](Json& value) {
                ::usleep(100);
                value = value.integer() + 1;
            });
            ::usleep(100);
        }
        return true;
    };
    const pid_t first = spawn(count);
    const pid_t second = spawn(count);
    EXPECT_EQ(statusOf(first), 0);
    EXPECT_EQ(statusOf(second), 0);
    EXPECT_EQ(nextVisit(), Json(300));
}

TEST_F(SavedFiles, AWriteThatRunsOutOfRoomKeepsTheOldSave) {
    const pid_t child = spawn([&](Saves& saves) {
        saves.write(progress, 1);
        const rlimit room{1000, 1000};
        if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || ::setrlimit(RLIMIT_FSIZE, &room) != 0) return false;
        saves.write(progress, stateAfter(2));
        return saves.notices().size() == 1 && saves.read(progress) == stateAfter(2);
    });
    EXPECT_EQ(statusOf(child), 0);
    EXPECT_EQ(nextVisit(), Json(1));
}

} // namespace
} // namespace skiff

#endif
