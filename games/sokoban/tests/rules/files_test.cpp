#include "sokoban/rules/files/collection.hpp"
#include "sokoban/rules/files/link.hpp"
#include "sokoban/rules/files/lurd.hpp"

#include <skiff/core/random.hpp>
#include <skiff/core/strings.hpp>

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace sokoban {
namespace {

const std::string hall = "#####\n#@$.#\n#####\n";
const std::string nook = "  ####\n###  #\n#. $ #\n# *@ #\n######\n";
const std::string longHall = "################\n#@$           .#\n################\n";
const std::filesystem::path fixtures = "games/sokoban/tests/fixtures";

std::string contents(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

Collection read(std::string_view bytes) {
    auto collection = readCollection(bytes, "pack.sok");
    EXPECT_TRUE(collection) << collection.error().message;
    return collection ? *collection : Collection{};
}

std::string refusal(std::string_view bytes) {
    return readCollection(bytes, "pack.sok").error().message;
}

std::string summary(const Collection& collection) {
    std::string text;
    for (const Puzzle& puzzle : collection.puzzles) {
        text += skiff::concat(puzzle.title, '/', puzzle.author, '\n', puzzle.level.xsb());
    }
    for (const BadLevel& bad : collection.badLevels) text += bad.message + '\n';
    return text;
}

std::string replaced(std::string_view text, char letter, std::string_view with) {
    std::string out;
    for (const char symbol : text) out += symbol == letter ? with : std::string_view(&symbol, 1);
    return out;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string out;
    while (times-- > 0) out += text;
    return out;
}

TEST(LevelFiles, EveryDialectGivesTheSameLevelsHoweverItWasSaved) {
    const std::string expected = "Hall/Skiff\n" + hall + "Nook/Skiff\n" + nook;
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(fixtures)) {
        const std::string text = contents(entry.path());
        std::string utf16 = "\xff\xfe";
        for (const char letter : text) utf16 += {letter, '\0'};
        for (const std::string& bytes : {text, replaced(text, '\n', "\r\n"), replaced(text, '\n', "\r"),
                                         "\xef\xbb\xbf" + text, utf16, text.substr(0, text.size() - 1)}) {
            EXPECT_EQ(summary(read(bytes)), expected) << entry.path();
        }
        ++files;
    }
    EXPECT_EQ(files, 11);
}

TEST(LevelFiles, NoBreakSpacesAreFloors) {
    EXPECT_EQ(summary(read("Café\n" + replaced(nook, ' ', "\u00a0"))), "Café/\n" + nook);
}

TEST(LevelFiles, ABadByteSpoilsOnlyItsOwnLetterAndIsReported) {
    const Collection collection = read("Склад\n\n" + hall + "\nCaf\xe9\n\n" + nook);
    EXPECT_EQ(summary(collection), "Склад/\n" + hall + "Caf\ufffd/\n" + nook);
    EXPECT_NE(collection.textWarning.find("not valid utf-8"), std::string::npos);
}

TEST(LevelFiles, AnSlcFileIsReadInTheEncodingThatItDeclaresButItsTextIsNot) {
    const auto slc = [](const std::string& title) {
        return "<?xml version='1.0' encoding='windows-1251'?><SokobanLevels><Title>" + title +
               "</Title><LevelCollection><Level><L>#####</L><L>#@$.#</L><L>#####</L></Level></"
               "LevelCollection>"
               "</SokobanLevels>";
    };
    EXPECT_EQ(read(slc("\xd1\xea\xeb\xe0\xe4")).title, "Склад");
    EXPECT_EQ(read(asFileBytes(slc("Склад"))).title, "Склад");
}

TEST(LevelFiles, AnSlcTitleKeepsItsLettersOrTheUnknownEncodingIsNamed) {
    const auto slc = [](const std::string& encoding) {
        return "<?xml version='1.0' encoding='" + encoding + "'?><SokobanLevels><LevelCollection>" +
               "<Level Id='CAF\xc9\x85'><L>5#|#@$.#|5#</L></Level></LevelCollection></SokobanLevels>";
    };
    // These two bytes are valid UTF-8 too.
    EXPECT_EQ(read(slc("windows-1252")).puzzles.at(0).title, "CAFÉ…");
    EXPECT_NE(read(slc("runes")).textWarning.find("\"runes\" is not known"), std::string::npos);
}

TEST(LevelFiles, ACollectionIsNamedByItsHeaderOrItsFile) {
    EXPECT_EQ(read(contents(fixtures / "titles-before.sok")).title, "Pair");
    EXPECT_EQ(read(contents(fixtures / "comments-after.xsb")).title, "Pair");
    EXPECT_EQ(read(contents(fixtures / "pair.slc")).title, "Pair");
    EXPECT_EQ(readCollection(hall, "levels/Old favourites.xsb")->title, "Old favourites");
}

TEST(LevelFiles, TitlesThatLookLikeMovesRowsOrKeysStayTitles) {
    for (const std::string title : {"Dull", "12", "#1", "Level 1: Steps", "<img src=x onerror=alert(1)>"}) {
        const Collection collection = read("First\n\n" + hall + "\n" + title + "\n\n" + nook);
        ASSERT_EQ(collection.puzzles.size(), 2U) << title;
        EXPECT_EQ(collection.puzzles[1].title, title);
    }
}

TEST(LevelFiles, SolutionsAreReadHoweverTheyAreWritten) {
    for (const std::string moves : {"Solution\n12R", "Solution 12/12\nrrrrrr\nrrrrrr", "Solution\nR1\n1R",
                                    "Solution\n1\n2R", "Best\n2(3\n(RR\n))", "Solution: 6R\n6R", "6R * 6R"}) {
        const Collection collection = read(longHall + "\n" + moves + "\n\n2\n" + hall);
        ASSERT_EQ(collection.puzzles.size(), 2U);
        EXPECT_EQ(collection.puzzles[0].solutions, std::vector{std::string(12, 'R')}) << moves;
        EXPECT_EQ(collection.puzzles[0].title, "") << moves;
        EXPECT_EQ(collection.puzzles[1].title, "2") << moves;
    }
    EXPECT_TRUE(read(longHall + "\nSolution\n11R\n").puzzles.at(0).solutions.empty());
}

TEST(LevelFiles, ABadLevelIsReportedWithItsLineAndTheOthersLoad) {
    const std::pair<std::string, std::string> cases[] = {
        {"#####\n# $.#\n#####\n", "5: level 2: there is no player"},
        {"######\n#@@$.#\n######\n", "5: level 2: there are 2 players"},
        {"######\n#@$$.#\n######\n", "5: level 2: 2 boxes but 1 goal"},
        {"####\n#@ #\n####\n", "5: level 2: there are no boxes"},
        {"#####\n#@$.\n#####\n", "5: level 2: the walls are open at row 2, column 5"},
        {"######\n#@$x.#\n######\n", "6: level 2: unknown character \"x\""},
        {"5#|#@$.#|5(#\n", "5: level 2: a \"(\" is never closed"},
        {"101#|#@$.96-#|101#\n", "5: level 2: the board is 101x3; the limit is 100x100"},
        {"99999999999999999999#|#@$.#\n", "5: level 2: it expands past the size limit"},
        {"99(99(99(99(99(#)))))|#@$.#\n", "5: level 2: it expands past the size limit"},
        {repeated("(", 40) + "#@$.#" + repeated(")", 40) + "\n", "5: level 2: brackets nest over 32 deep"},
    };
    for (const auto& [board, message] : cases) {
        const Collection collection = read(hall + "\n" + board + "\n" + nook);
        EXPECT_EQ(summary(collection), "/\n" + hall + "/\n" + nook + "pack.sok:" + message + "\n");
        EXPECT_EQ(collection.puzzles.at(1).number, 3);
    }
}

TEST(LevelFiles, DecorationEmptyRowsAndSolvedStartsAreValid) {
    for (const std::string board :
         {"*** #\n#####\n#@$.# $\n#####\n", "####\n#@*#\n####\n", " **\n#**##\n#@$.#\n#####\n"}) {
        EXPECT_EQ(summary(read(board)), "/\n" + board);
    }
    EXPECT_EQ(summary(read("# #\n-\n" + hall)), "/\n# #\n\n" + hall);
    EXPECT_EQ(summary(read(hall + "-----\n" + nook)), "/\n" + hall + "/\n" + nook);
    EXPECT_EQ(read("100#|#@$.95-#|97(#98-#|)100#\n").puzzles.at(0).level.size(), (Vec2i{100, 100}));
}

TEST(LevelFiles, FilesPastALimitAreRefused) {
    EXPECT_EQ(refusal(std::string(maxFileBytes + 1, '\n')), "pack.sok: the file is over the limit of 20 MB");
    EXPECT_EQ(refusal(hall + repeated("\n999999r\n", 30)),
              "pack.sok:1: the levels and moves expand past the limit of 20 MB");
    EXPECT_EQ(refusal(repeated("#@#\n\n", maxBoards + 1)),
              "pack.sok:200001: a file may hold at most 100000 levels");
    EXPECT_EQ(refusal(""), "pack.sok: no Sokoban level found");
    EXPECT_EQ(refusal("Milk\nEggs\n"), "pack.sok: no Sokoban level found");
    EXPECT_TRUE(refusal("<?xml version=\"1.0\"?>\n<SokobanLevels><Title>").starts_with("pack.sok:2:"));
}

TEST(LevelFiles, ReadingInSmallStepsGivesTheSameCollection) {
    const std::string text = repeated(contents(fixtures / "keys-after.sok"), 20);
    CollectionReader reader(text, "pack.sok");
    int steps = 0;
    while (!reader.step(50)) ++steps;
    EXPECT_GT(steps, 40);
    EXPECT_EQ(summary(*reader.finish()), summary(read(text)));
}

TEST(LevelFiles, AnExportReadsBackWithItsTitlesAndSolutions) {
    Collection collection = read(longHall + "\n# #\n-\n" + hall + "\n" + nook);
    collection.title = "Mine";
    collection.puzzles[0].solutions = {"R" + repeated("lr", 60) + std::string(11, 'R')};
    collection.puzzles[1].title = "#####";
    collection.puzzles[2].author = "Skiff";
    const Collection again = read(writeSok(collection));
    EXPECT_EQ(again.title, "Mine");
    EXPECT_EQ(summary(again), summary(collection));
    EXPECT_EQ(again.puzzles.at(0).solutions, collection.puzzles[0].solutions);
}

TEST(LevelFiles, DamagedFilesNeverGiveALevelThatDoesNotExport) {
    skiff::Random random(1);
    const std::string seed =
        contents(fixtures / "run-lengths.sok") + contents(fixtures / "keys-after.sok") + "\nuL\nL\n";
    const std::string_view alphabet = "#@$.*+ -|()29\n\n;:lR";
    for (int round = 0; round < 2000; ++round) {
        std::string text = seed;
        for (int edits = random.between(1, 8); edits > 0; --edits) {
            const char symbol = random.pick(alphabet);
            random.pick(text) = symbol;
        }
        const auto collection = readCollection(text, "pack.sok");
        if (!collection) continue;
        ASSERT_EQ(read(writeSok(*collection)).puzzles.size(), collection->puzzles.size()) << text;
    }
}

TEST(LevelFiles, ThePublicCollectionsHaveTheirKnownCounts) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    const auto load = [&](const char* name) {
        return read(contents(std::filesystem::path(corpus) / "sokoban" / name));
    };
    const std::tuple<const char*, std::size_t, std::size_t, const char*> files[] = {
        {"microban.xsb", 155, 0, "155"},
        {"Microban_155.xsb", 155, 0, "155 'The Dungeon'"},
        {"XSokoban_90.xsb", 90, 0, "screen.90"},
        {"Petitesse.slc", 18, 0, "Big Red Rooster"},
        {"Picokosmos.sok", 20, 0, "Picokosmos 20"},
        {"Sven_Egevad_20.sok", 11, 0, "SE 1911"},
        {"YASGen.sok", 28, 0, "Hera"},
        {"SokEvo.sok", 107, 0, "Level 107"},
        {"Original_and_Extra.sok", 91, 0, "Extra 40"},
        {"JSoko_Parsing.sok", 11, 1, "Steaming Hot"},
    };
    for (const auto& [name, good, bad, lastTitle] : files) {
        const Collection collection = load(name);
        ASSERT_EQ(collection.puzzles.size(), good) << name;
        EXPECT_EQ(collection.badLevels.size(), bad) << name;
        EXPECT_EQ(collection.puzzles.back().title, lastTitle);
    }
    std::size_t solutions = 0;
    for (const Puzzle& puzzle : load("Original_and_Extra.sok").puzzles) solutions += puzzle.solutions.size();
    EXPECT_EQ(solutions, 193U);
}

TEST(Lurd, NamesWhatIsNotAMove) {
    EXPECT_EQ(*readLurd(" 2(3(dr)R)\n"), "drdrdrRdrdrdrR");
    EXPECT_EQ(readLurd("lu\x1b[").error().message, "\"\\x1b\" at character 3 is not a move");
    EXPECT_EQ(readLurd("1000001r").error().message, "it expands past the size limit");
    EXPECT_EQ(readLurd("r3").error().message, "a run length repeats nothing");
}

TEST(Links, CarryTheBoardTitleAndAuthor) {
    const Puzzle puzzle{.level = *Level::fromXsb(nook), .title = "Закуток", .author = "Skiff"};
    const auto opened = readLinkCode(writeLinkCode(puzzle));
    ASSERT_TRUE(opened);
    EXPECT_EQ(summary({.puzzles = {*opened}}), "Закуток/Skiff\n" + nook);
}

TEST(Links, CarryASolutionOnlyIfItHolds) {
    const auto solutionSent = [](const char* solution) {
        const Puzzle puzzle{.level = *Level::fromXsb("#######\n#     #\n#@$  .#\n#######"),
                            .solutions = {solution}};
        return std::string(readLinkCode(writeLinkCode(puzzle))->shortestSolution());
    };
    EXPECT_EQ(solutionSent("udRRR"), "udRRR");
    EXPECT_EQ(solutionSent("udRR"), "");
}

TEST(Links, OfVersionOneStillOpen) {
    EXPECT_EQ(summary({.puzzles = {*readLinkCode("AQRIYWxsBVNraWZmCiEHAQUDAgEHIQcLNQ")}}),
              "Hall/Skiff\n" + hall);
}

TEST(Links, ThatAreCutShortSaySo) {
    const std::string code = writeLinkCode({.level = *Level::fromXsb(nook)});
    for (std::size_t length = 0; length < code.size(); ++length) {
        EXPECT_EQ(readLinkCode(code.substr(0, length)).error().message, "the link is damaged or cut short");
    }
}

} // namespace
} // namespace sokoban
