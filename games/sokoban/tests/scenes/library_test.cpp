#include "harness.hpp"

#include "kit/title_screen.hpp"
#include "sokoban/scenes/library/exchange.hpp"

namespace sokoban {
namespace {

SharedPack packOn(Harness& game) {
    game.advance(1s);
    const Picker& picker = game.await<Picker>();
    EXPECT_TRUE(game.advanceUntil([&] { return picker.pack() != nullptr; }));
    return picker.pack();
}

TEST(SokobanLibrary, TheBuiltInLevelsFollowOneAnother) {
    Harness game(kit::open<Picker>(sokoban::game()));
    const Library library(game.scene());
    int levels = 0;
    for (auto place = library.builtInLevel(1); place; place = library.after(*place)) ++levels;
    EXPECT_EQ(levels, 60);
}

TEST(SokobanLibrary, AnImportReportsItsBadLevelsAndPlaysTheOthers) {
    Harness game(yard);
    game.openFile({"mine.xsb", "#####\n# $.#\n#####\n\n\x1b[31m<b>Yard\n" + yard});
    ASSERT_TRUE(game.shows("Level 1: A level needs exactly one keeper."));
    game.tapButton("kit.details");
    ASSERT_TRUE(game.shows("mine.xsb:1: level 1: there is no player"));
    game.tapButton("kit.ok");
    EXPECT_EQ(packOn(game)->collection.title, "mine");
    game.press(Key::Enter);
    game.await<Play>();
    game.walk("RRR");
    game.tapButton("kit.levels");
}

TEST(SokobanLibrary, ATitleThatIsANumberShowsUnlessItIsTheLevelsOwn) {
    Harness game(yard);
    game.openFile({"mine.xsb", "1\n" + yard + "\n2048\n" + yard});
    const SharedPack pack = packOn(game);
    EXPECT_EQ(titleOf(*game.scene<Picker>(), {pack, 0}), "Level 1");
    EXPECT_EQ(titleOf(*game.scene<Picker>(), {pack, 1}), "2048");
}

TEST(SokobanLibrary, ALargeFileIsReadOverManyTicksKeptOnceAndCanBeDeleted) {
    std::string file;
    for (int i = 0; i < 5000; ++i) file += yard + '\n';
    Harness game(kit::open<Picker>(sokoban::game()));
    const std::size_t builtIn = Library(game.scene()).shelf().size();
    game.openFile({"many.sok", file});
    game.advance(5);
    EXPECT_EQ(game.scene<Picker>()->pack(), nullptr);
    EXPECT_EQ(packOn(game)->collection.puzzles.size(), 5000U);
    game.openFile({"many.sok", file});
    game.tapButton("sokoban.nextPack");
    game.tapButton("sokoban.previousPack");
    packOn(game);
    EXPECT_EQ(Library(game.scene()).shelf().size(), builtIn + 1);
    game.tapButton("sokoban.packs");
    game.tapButton("kit.delete");
    ASSERT_TRUE(game.shows("Delete “many”?"));
    game.tapButton("kit.delete");
    EXPECT_EQ(packOn(game)->id, "1-first-shift");
    EXPECT_EQ(Library(game.scene()).shelf().size(), builtIn);
}

TEST(SokobanLibrary, AFileWithoutLevelsAndADamagedLinkSaySo) {
    Harness game(kit::open<Picker>(sokoban::game()));
    game.openFile({"notes.txt", "Milk"});
    ASSERT_TRUE(game.shows("There are no Sokoban levels in it."));
    game.tapButton("kit.ok");
    game.await<Picker>();
    game.paste("?game=sokoban&level=AQRIYWxs");
    EXPECT_TRUE(game.shows("It is damaged or cut short"));
}

TEST(SokobanLibrary, AnExportCarriesThePlayersSolution) {
    Harness game(kit::open<Picker>(sokoban::game()));
    game.paste("Collection: A/B\n\n" + yard);
    Progress(game.scene().saves(), placeOf(yard).puzzle().level).finish("udRRR");
    packOn(game);
    game.tapButton("sokoban.packs");
    game.tapButton("kit.export");
    EXPECT_EQ(game.savedFile().name, "A_B.sok");
    EXPECT_EQ(game.savedFile().bytes, "Collection: A/B\n\n" + yard + "\nSolution 5/3\nudRRR\n");
}

TEST(SokobanLibrary, SavesOfVersionOneStillOpen) {
    Harness game(kit::open<kit::TitleScreen>(sokoban::game()));
    const std::pair<const char*, const char*> saves[] = {
        {"sokoban.spine.00000000000000ab", R"({"title": "Old", "levels": 1})"},
        {"sokoban.file.00000000000000ab", R"({"text": "#######\n#     #\n#@$  .#\n#     #\n#######\n"})"},
        {"sokoban.bookmark", R"({"pack": "00000000000000ab", "index": 0})"},
        {"sokoban.position.535109b45def9b52", R"({"moves": "Ru"})"},
        {"sokoban.record.535109b45def9b52", R"({"fewestMoves": "RRR", "fewestPushes": "RRR"})"},
        {"sokoban.draft",
         R"({"board": "#####\n#@$.#\n#####\n", "title": "Hall", "author": "", "solution": "R"})"},
    };
    for (const auto& [name, value] : saves)
        game.scene().saves().write({name, 1}, *skiff::parseJson(value, name));
    game.press(Key::Space);
    EXPECT_EQ(game.attempt().moves(), "Ru");
    EXPECT_EQ(Progress(game.scene().saves(), game.attempt().start()).record().fewestMoves, "RRR");
    game.tapButton("kit.levels");
    game.tapButton("sokoban.editor");
    EXPECT_TRUE(game.shows("Solvable. Moves: 1, pushes: 1."));
}

TEST(SokobanEditor, ALevelIsPaintedCheckedSolvedPlayedAndShared) {
    Harness game(kit::open<Editor>(sokoban::game()));
    const auto at = [&](Vec2i square) { return game.scene<Editor>()->onScreen(square); };
    game.advance(1s);
    for (const int x : {2, 3, 6}) game.touch(at({x, 2}));
    game.lift();
    game.tapButton("crate");
    game.tap(at({5, 4}));
    ASSERT_TRUE(game.shows("Crates: 1, goals: 0."));
    game.tapButton("goal");
    game.tap(at({6, 4}));
    game.tapButton("banner.button");
    ASSERT_TRUE(game.shows("Solvable. Moves: 1, pushes: 1."));

    game.tapButton("sokoban.thisLevel");
    game.tapButton("sokoban.copyLink");
    const std::string code = skiff::System::parameterIn(game.clipboard(), "level");
    Harness friends(kit::open<kit::TitleScreen>(sokoban::game(), true), {.parameters = {{"level", code}}});
    EXPECT_EQ(friends.attempt().level().xsb(),
              "#######\n#######\n#     #\n#  @$.#\n#     #\n#     #\n#######\n");

    game.await<Editor>();
    game.tapButton("kit.play");
    game.await<Play>();
    game.walk("R");
    EXPECT_TRUE(game.shows("Solved!"));
}

TEST(SokobanEditor, TheKeyboardPaintsAndUndoes) {
    Harness game(kit::open<Editor>(sokoban::game()));
    const Draft& draft = game.scene<Editor>()->draft();
    game.press(Key::H);
    game.press(Key::H);
    game.walk("rd");
    game.press(Key::Enter);
    EXPECT_EQ((draft.squares()[{3, 3}]), '$');
    game.press(Key::Z);
    EXPECT_EQ((draft.squares()[{3, 3}]), ' ');
}

} // namespace
} // namespace sokoban
