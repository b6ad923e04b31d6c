#include "harness.hpp"

#include "kit/title_screen.hpp"
#include "sokoban/rules/record.hpp"

namespace sokoban {
namespace {

/// A level and a comment in letters of three bytes, among which the parts must end.
std::string wordyFile() {
    std::string file = yard + "\n";
    for (int line = 0; line < 7000; ++line)
        file += "; 倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番倉庫番\n";
    return file + "\nLast\n" + yard;
}

std::string storedText(skiff::Saves& saves, const std::string& id) {
    PackFileReader reader(id);
    while (!reader.step(saves)) {
    }
    return reader.text();
}

TEST(SokobanPackFile, ALargeOneIsStoredAPartAtATimeUnderTheHashOfItsText) {
    Harness game(yard);
    skiff::Saves& saves = game.scene().saves();
    const std::string file = wordyFile();
    PackFileWriter writer(file);
    for (std::size_t before = 0; !writer.step(saves);) {
        const std::size_t parts = saves.names("sokoban.part.").size();
        EXPECT_LE(parts, std::exchange(before, parts) + 1);
        EXPECT_TRUE(saves.read(fileSave(writer.id())).isNull());
    }
    EXPECT_EQ(writer.parts(), 3);
    EXPECT_EQ(writer.id(), asKey(skiff::Hasher().add(std::string_view(file)).value()));
    EXPECT_TRUE(storedText(saves, writer.id()) == file);
}

TEST(SokobanPackFile, PartsThatAnotherTabRemovesMeanwhileAreStoredAgain) {
    Harness game(yard);
    skiff::Saves& saves = game.scene().saves();
    PackFileWriter writer(wordyFile());
    while (writer.parts() < 2) ASSERT_FALSE(writer.step(saves));
    removeStrayParts(saves);
    EXPECT_TRUE(saves.names("sokoban.part.").empty());
    while (!writer.step(saves)) {
    }
    removeStrayParts(saves);
    EXPECT_TRUE(storedText(saves, writer.id()) == wordyFile());
}

TEST(SokobanPackFile, APackInPartsOpensAgainIsNotListedWithoutOneAndIsDeletedWhole) {
    Harness game(kit::open<Picker>(sokoban::game()));
    const Picker& picker = game.await<Picker>();
    const Library library(game.scene());
    skiff::Saves& saves = game.scene().saves();
    const std::size_t builtIn = library.shelf().size();
    const auto shown = [&] {
        game.advance(2);
        return game.advanceUntil([&] { return picker.pack() != nullptr; }) ? picker.pack() : nullptr;
    };
    game.openFile({"wordy.sok", wordyFile()});
    const SharedPack imported = shown();
    ASSERT_NE(imported, nullptr);
    game.tapButton("sokoban.nextPack");
    game.tapButton("sokoban.previousPack");
    const SharedPack reopened = shown();
    ASSERT_NE(reopened, nullptr);
    EXPECT_NE(reopened, imported);
    EXPECT_EQ(reopened->collection.puzzles.at(1).title, "Last");

    EXPECT_EQ(library.shelf().size(), builtIn + 1);
    saves.remove({"sokoban.part." + imported->id + ".1"});
    EXPECT_EQ(library.shelf().size(), builtIn);
    library.remove(imported->id);
    EXPECT_TRUE(saves.names("sokoban.part.").empty());
}

} // namespace
} // namespace sokoban
