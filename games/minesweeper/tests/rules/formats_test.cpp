#include "boards.hpp"
#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/rules/records.hpp"

#include <gtest/gtest.h>
#include <skiff/core/strings.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>

namespace mines {
namespace {

using namespace std::string_literals;

std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

skiff::Json fixture(const std::string& name) {
    return *skiff::parseJson(contentsOf("games/minesweeper/tests/fixtures/" + name), name);
}

Board smallBoard() {
    return {layoutOf({"*...*", ".....", "..*.."}), {4, 2}};
}

/// What the reader makes of a text: each position's shape, and each error.
Rows outcomesOf(std::string_view text) {
    PositionReader reader("f");
    Rows outcomes;
    for (const std::string_view line : skiff::split(text, '\n')) {
        do {
            const auto read = reader.read(line);
            if (!read) outcomes.push_back(read.error().message);
            if (read && read->has_value()) outcomes.push_back(toString(read->value_or(Position{}).shape()));
        } while (reader.wantsLineAgain());
    }
    if (const Result<> end = reader.finish(); !end) outcomes.push_back(end.error().message);
    return outcomes;
}

TEST(MinesShape, ReadsBothSpellings) {
    EXPECT_EQ(*parseShape("30x16/99"), shapeOf(Preset::Expert));
    EXPECT_EQ(*parseShape("30 X 16 x 99"), shapeOf(Preset::Expert));
}

TEST(MinesShape, ImpossibleSizesGetAClearMessage) {
    EXPECT_EQ(parseShape("201x5/1").error().message, "a board is 1 to 200 cells each way, not 201x5");
    EXPECT_EQ(parseShape("0x5/1").error().message, "a board is 1 to 200 cells each way, not 0x5");
    EXPECT_EQ(parseShape("3x3/10").error().message, "10 mines are impossible on a board of 9 cells");
    EXPECT_EQ(checkPlayable({{3, 3}, 9}).error().message,
              "3x3/9 cannot be played: it needs at least one mine and one safe cell");
    for (const char* text : {"", "30x16", "x/", "9x9/ten", "99999999999999999999x1/1", "9x9/-1"}) {
        EXPECT_FALSE(parseShape(text)) << text;
    }
}

TEST(MinesPositions, AreReadAsPeopleSaveThem) {
    EXPECT_EQ(outcomesOf("\xEF\xBB\xBF# two\r\n2x2x1\r\n1 h \r\n\r\n F\t1\r\n1x1x0\nH"),
              (Rows{"2x2/1", "1x1/0"}));
}

TEST(MinesPositions, ABadOneIsNamedAndTheNextIsStillRead) {
    EXPECT_EQ(outcomesOf("2x2x1\n19\nHH\n2x2x1\nHHH\nHH\n2x2x1\nHH\n1x1x1\nH\n2x2x1\n\x1b\n2x2x1"),
              (Rows{"f:2: \"9\" is not a cell: use 0 to 8, H or F", "f:5: the row has 3 cells, not 2",
                    "f:9: the position ends after 1 of its 2 rows", "1x1/1",
                    "f:12: \"" + skiff::printable("\x1b") + "\" is not a cell: use 0 to 8, H or F",
                    "f:13: the position ends after 0 of its 2 rows"}));
    EXPECT_EQ(outcomesOf(std::string(5000, 'H')), (Rows{"f:1: the line is longer than 4096 bytes"}));
}

TEST(MinesMbf, HasABigEndianCountThenXAndY) {
    EXPECT_EQ(writeMbf(smallBoard().layout), "\5\3\0\3\0\0\4\0\2\2"s);
    skiff::Random random(1);
    const Shape shape{{200, 150}, 9000};
    const Layout large = scatterMines(shape, Clearing(shape, {}, FirstClick::Safe), random);
    EXPECT_EQ(*readMbf(writeMbf(large), "f"), large);
}

TEST(MinesMbf, DamageGetsAClearMessage) {
    const auto errorFor = [](const std::string& bytes) { return readMbf(bytes, "f").error().message; };
    EXPECT_EQ(errorFor(""), "f: not an .mbf board: it is shorter than the 4-byte header");
    EXPECT_EQ(errorFor("\2\2\0\2\0\0"s),
              "f: damaged, or not an .mbf board: 2 mines take 8 bytes, but the file is shorter");
    EXPECT_EQ(errorFor("\2\2\0\1\2\0"s), "f: mine 1 at [2, 0] is outside the board");
    EXPECT_EQ(errorFor("\2\2\0\2\1\0\1\0"s), "f: mine 2 at [1, 0] is listed twice");
    EXPECT_EQ(errorFor("\377\2\0\0"s), "f: a board is 1 to 200 cells each way, not 255x2");
}

TEST(MinesMbf, ThreeBvMatchesRecordedGames) {
    const char* corpus = std::getenv("SKIFF_CORPUS");
    if (corpus == nullptr) GTEST_SKIP() << "SKIFF_CORPUS is not set";
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(corpus + "/minesweeper"s)) {
        if (entry.path().extension() != ".mbf") continue;
        const Layout layout = *readMbf(contentsOf(entry.path()), "f");
        const Shape shape = layout.shape();
        EXPECT_EQ(skiff::concat(shape.size.x, 'x', shape.size.y, '_', shape.mines, "_3bv", threeBv(layout)),
                  entry.path().stem());
        ++files;
    }
    EXPECT_GE(files, 5);
}

TEST(MinesLinks, AVersionOneLinkStillOpens) {
    EXPECT_EQ(writeBoardCode(smallBoard()), fixture("match-1.json")["board"].text());
    EXPECT_EQ(*readBoardCode(fixture("match-1.json")["board"].text()), smallBoard());
}

TEST(MinesLinks, AnyCutOrChangedLetterIsNoticed) {
    const std::string code = writeBoardCode(smallBoard());
    for (std::size_t place = 0; place + 1 < code.size(); ++place) {
        std::string changed = code;
        changed[place] = code[place] == 'a' ? 'b' : 'a';
        EXPECT_EQ(readBoardCode(changed).error().message, "the board in this link is damaged or cut short");
        EXPECT_FALSE(readBoardCode(code.substr(0, place)));
    }
}

TEST(MinesLinks, AStartOnAMineIsRefused) {
    EXPECT_FALSE(readBoardCode(writeBoardCode({smallBoard().layout, {0, 0}})));
}

TEST(MinesSaves, AVersionOneMatchStillOpensAndCanBeUndone) {
    Match match = *matchFromJson(fixture("match-1.json"));
    EXPECT_EQ(picturesOf(match.game), (Rows{"F###?", "###21", "###10"}));
    EXPECT_EQ(std::tuple(match.preset, match.ticks, match.clicks, match.assisted),
              std::tuple(Preset::Custom, 754, 5, true));
    EXPECT_EQ(toJson(match), fixture("match-1.json"));
    match.game.undo();
    EXPECT_EQ(match.game.pictureAt({4, 0}), Picture::Flag);
}

TEST(MinesSaves, FlagsSetBeforeTheFirstDigAreKept) {
    Match match = Match::blank(Preset::Expert, shapeOf(Preset::Expert), true);
    match.click({Move::Flag, {3, 4}});
    const Match restored = *matchFromJson(toJson(match));
    EXPECT_TRUE(restored.noGuess);
    EXPECT_FALSE(restored.game.laid());
    EXPECT_EQ(restored.game.coverAt({3, 4}), Cover::Flag);
}

TEST(MinesSaves, ADamagedMatchNamesThePart) {
    for (const auto& [key, part] :
         {std::pair{"preset", "preset"}, {"shape", "size"}, {"board", "board"}, {"moves", "list of moves"}}) {
        EXPECT_EQ(matchFromJson(fixture("match-1.json").set(key, "9999")).error().message,
                  "the saved game has a damaged "s + part);
    }
}

TEST(MinesSaves, VersionOneRecordsStillOpen) {
    const PresetStats record = readRecord(fixture("records-1.json"), Preset::Daily);
    EXPECT_EQ(record, (PresetStats{9, 7, 2, 4, 81.5, 64, 1.25, 0.75, 20270131}));
    skiff::Json written;
    writeRecord(written, Preset::Daily, record);
    EXPECT_EQ(written, fixture("records-1.json"));
    EXPECT_EQ(readRecord(written, Preset::Expert), PresetStats{});
}

} // namespace
} // namespace mines
