#include "platform/native/file_event.hpp"
#include "platform/native/folder_storage.hpp"
#include "support/scratch_folder.hpp"

#include <skiff/storage/saves.hpp>

#include <gtest/gtest.h>

#include <thread>

namespace skiff::platform {
namespace {

using namespace std::chrono_literals;
using Items = std::vector<std::string>;

struct SaveFolder : testing::Test {
    const Save progress{"progress"};
    ScratchFolder folder;
    FileSystem& files = nativeFileSystem();
};

TEST_F(SaveFolder, MayHaveAnyNameAndHoldSavesNamedLikeDevices) {
    const std::string home = folder / "Żółw سلام 猫/saves";
    const Items names{"aux", "con", std::string(100, 'n'), "nul"};
    {
        FolderStorage storage(home);
        Saves saves(storage, "demo");
        for (const std::string& name : names) saves.write({name}, name);
    }
    EXPECT_TRUE(std::filesystem::is_directory(toPath(folder.path) / u8"Żółw سلام 猫"));
    FolderStorage storage(home);
    Saves saves(storage, "demo");
    EXPECT_EQ(saves.names(), names);
    EXPECT_EQ(storage.names().size(), 2 * names.size());
    for (const std::string& name : names) {
        EXPECT_EQ(saves.read({name}).text(), name);
        saves.remove({name});
    }
    EXPECT_TRUE(storage.names().empty());
    EXPECT_TRUE(saves.notices().empty());
}

TEST_F(SaveFolder, FilesKeepEveryByteAndAreReplacedWhole) {
    const std::string path = folder / "héros 猫.bin";
    const std::string bytes("a\r\nb\n\x1a\0c", 8);
    ASSERT_TRUE(writeFile(path, "a longer text than the next"));
    const FileStamp before = FileStamp::of(path);
    ASSERT_TRUE(writeFile(path, bytes));
    EXPECT_EQ(*readFile(path), bytes);
    EXPECT_NE(FileStamp::of(path), before);
    EXPECT_EQ(files.list(folder.path), Items{"héros 猫.bin"});

    EXPECT_NE(readFile(path, 7).error().message.find("larger than"), std::string::npos);
    EXPECT_FALSE(readFile(folder.path));
    EXPECT_FALSE(readFile(folder / "missing"));
    EXPECT_EQ(*files.read(folder / "missing", 9), std::nullopt);
    EXPECT_EQ(FileStamp::of(folder / "missing"), FileStamp());
}

TEST_F(SaveFolder, APlayerMayOpenAnExportThatIsLargerThanOtherFilesMayBe) {
    const std::string body(detail::maxFileBytes, 'x');
    ASSERT_TRUE(files.write(folder / "export.txt", "skiff-save 1 demo\n" + body));
    ASSERT_TRUE(files.write(folder / "other.txt", "something else\n" + body));
    EXPECT_TRUE(fileEvent(folder / "export.txt", "export.txt").data == "skiff-save 1 demo\n" + body);
    EXPECT_EQ(fileEvent(folder / "other.txt", "other.txt").data, "the file is larger than 32 MB");
}

TEST_F(SaveFolder, OneLockKeepsOutAnotherUntilItEnds) {
    std::unique_ptr<FolderLock> first = *files.tryLock(folder.path);
    ASSERT_NE(first, nullptr);
    EXPECT_EQ(*files.tryLock(folder.path), nullptr);
    first.reset();
    EXPECT_NE(*files.tryLock(folder.path), nullptr);
}

TEST_F(SaveFolder, TwoWritersBothCountWhileTheirSavesAreSynced) {
    const auto count = [&] {
        FolderStorage storage(folder.path, files, 0ms);
        Saves saves(storage, "demo");
        for (int i = 0; i < 40; ++i) {
            saves.update(progress, [](Json& value) { value = value.integer() + 1; });
            std::this_thread::sleep_for(300us);
        }
        EXPECT_TRUE(saves.notices().empty());
    };
    std::thread other(count);
    count();
    other.join();
    FolderStorage storage(folder.path);
    EXPECT_EQ(Saves(storage, "demo").read(progress), Json(80));
}

TEST_F(SaveFolder, ACopyThatIsStillToComeDoesNotBringARemovedSaveBack) {
    FolderStorage ours(folder.path, files, 1h);
    FolderStorage theirs(folder.path, files, 1h);
    Saves saves(ours, "demo");
    saves.write(progress, 1);
    Saves(theirs, "demo").remove(progress);
    EXPECT_TRUE(saves.update(progress, [](Json& /*value*/) {}).isNull());
    ours.flush();
    EXPECT_TRUE(ours.names().empty());
}

TEST_F(SaveFolder, OneThatCannotBeMadeGivesANotice) {
    ASSERT_TRUE(writeFile(folder / "file", ""));
    FolderStorage storage(folder / "file/saves");
    Saves saves(storage, "demo");
    saves.write(progress, 1);
    EXPECT_EQ(saves.read(progress), Json(1));
    ASSERT_EQ(saves.notices().size(), 1U);
    EXPECT_EQ(saves.notices()[0].cause, std::make_error_code(std::errc::not_a_directory).message());
}

TEST_F(SaveFolder, OnlyOthersChangesAreReported) {
    FolderStorage ours(folder.path);
    FolderStorage theirs(folder.path);
    ASSERT_TRUE(theirs.write("old", "1"));
    EXPECT_TRUE(ours.takeChanges().empty());
    ASSERT_TRUE(ours.write("mine", "1") && theirs.write("new", "1") && theirs.remove("old"));
    Saves(ours, "demo").write(progress, 1);
    ours.flush();
    EXPECT_EQ(ours.takeChanges(), (Items{"new", "old"}));
    EXPECT_TRUE(ours.takeChanges().empty());
    EXPECT_FALSE(ours.write("../outside", "1"));
}

} // namespace
} // namespace skiff::platform
