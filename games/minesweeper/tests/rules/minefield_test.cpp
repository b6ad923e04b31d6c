#include "boards.hpp"
#include "minesweeper/rules/records.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>

namespace mines {
namespace {

Layout twoCorners() {
    return layoutOf({"*...", "....", "....", "...*"});
}

TEST(MinesPresets, HaveTheirClassicSizes) {
    EXPECT_EQ(toString(shapeOf(Preset::Classic)), "8x8/8");
    EXPECT_EQ(toString(shapeOf(Preset::Phone)), "9x11/15");
    EXPECT_EQ(toString(shapeOf(Preset::Beginner)), "9x9/10");
    EXPECT_EQ(toString(shapeOf(Preset::Intermediate)), "16x16/40");
    EXPECT_EQ(toString(shapeOf(Preset::Expert)), "30x16/99");
}

TEST(MinesPresets, BeginnerToExpertNeedNoGuessByDefault) {
    for (const Preset preset : {Preset::Beginner, Preset::Intermediate, Preset::Expert}) {
        EXPECT_TRUE(noGuessByDefault(preset));
    }
    for (const Preset preset : {Preset::Classic, Preset::Phone, Preset::Custom}) {
        EXPECT_FALSE(noGuessByDefault(preset));
    }
}

TEST(MinesDeal, FirstClickOpensAnAreaWhereTheMineCountAllows) {
    skiff::Random random(1);
    for (const auto& [mines, start, opens] : {std::tuple{16, Vec2i{2, 2}, true},
                                              {17, {2, 2}, false},
                                              {21, {0, 0}, true},
                                              {24, {0, 0}, false},
                                              {3, {4, 1}, true}}) {
        const Shape shape{{5, 5}, mines};
        const Layout layout = scatterMines(shape, Clearing(shape, start, FirstClick::Opening), random);
        EXPECT_EQ(layout.shape(), shape);
        EXPECT_FALSE(layout.mineAt(start));
        EXPECT_EQ(layout.zeroAt(start), opens) << mines;
    }
}

TEST(MinesDeal, EveryLayoutIsEquallyLikely) {
    skiff::Random random(2);
    for (const int mines : {1, 4}) {
        const Shape shape{{6, 1}, mines};
        std::map<unsigned, int> seen;
        for (int deal = 0; deal < 5000; ++deal) {
            const Layout layout = scatterMines(shape, Clearing(shape, {0, 0}, FirstClick::Safe), random);
            unsigned bits = 0;
            for (int x = 0; x < 6; ++x) bits = bits * 2 + (layout.mineAt({x, 0}) ? 1 : 0);
            ++seen[bits];
        }
        EXPECT_EQ(seen.size(), 5U);
        for (const auto& [bits, count] : seen) EXPECT_NEAR(count, 1000, 120) << bits;
    }
}

TEST(MinesGame, AnEmptyCellOpensItsNeighboursButNotFlaggedOnes) {
    Minefield game = gameOn(twoCorners());
    game.play({Move::Flag, {0, 3}});
    EXPECT_EQ(game.play({Move::Dig, {3, 0}}).size(), 13U);
    EXPECT_EQ(picturesOf(game), (Rows{"#100", "1100", "0011", "F01#"}));
    EXPECT_TRUE(game.play({Move::Dig, {0, 3}}).empty());
    EXPECT_EQ(game.status(), Status::Playing);
}

TEST(MinesGame, ThereAreAsManyFlagsAsMines) {
    Minefield game(twoCorners().shape());
    for (int x = 0; x < 3; ++x) game.play({Move::Flag, {x, 0}});
    EXPECT_EQ(picturesOf(game)[0], "FF##");
    EXPECT_EQ(game.flagsLeft(), 0);
    game.play({Move::Flag, {0, 0}});
    EXPECT_EQ(picturesOf(game)[0], "#F##");
    EXPECT_EQ(game.flagsLeft(), 1);
}

TEST(MinesGame, AQuestionMarkFollowsAFlagAndDoesNotProtectTheCell) {
    Minefield game = gameOn(twoCorners());
    std::string seen;
    for (int click = 0; click < 5; ++click) {
        game.play({Move::FlagOrQuestion, {1, 0}});
        seen += picturesOf(game)[0][1];
    }
    EXPECT_EQ(seen, "F?#F?");
    EXPECT_EQ(game.flagsLeft(), 2);
    game.play({Move::Dig, {1, 0}});
    EXPECT_EQ(picturesOf(game)[0], "#1##");
}

TEST(MinesGame, AMineLosesAndShowsTheWholeBoardWithWrongFlags) {
    Minefield game = gameOn(layoutOf({"*..*", "....", "...*"}));
    game.play({Move::Flag, {1, 0}});
    game.play({Move::Flag, {3, 0}});
    game.play({Move::Dig, {0, 0}});
    EXPECT_EQ(game.status(), Status::Lost);
    EXPECT_EQ(picturesOf(game), (Rows{"!x1F", "1122", "001*"}));
    EXPECT_TRUE(game.play({Move::Dig, {0, 2}}).empty());
    EXPECT_TRUE(game.play({Move::Flag, {3, 2}}).empty());
}

TEST(MinesGame, OpeningEverySafeCellWins) {
    Minefield game = gameOn(twoCorners());
    game.play({Move::Dig, {3, 0}});
    EXPECT_EQ(game.status(), Status::Won);
    EXPECT_EQ(picturesOf(game), (Rows{"F100", "1100", "0011", "001F"}));
    EXPECT_TRUE(game.play({Move::Dig, {0, 0}}).empty());
}

TEST(MinesGame, AChordNeedsExactlyAsManyFlagsAsItsNumber) {
    Minefield game = gameOn(layoutOf({"*..", "...", "...", "*.*"}));
    game.play({Move::Dig, {1, 0}});
    EXPECT_TRUE(game.play({Move::Dig, {1, 0}}).empty());
    game.play({Move::Flag, {0, 0}});
    game.play({Move::Flag, {0, 1}});
    EXPECT_TRUE(game.play({Move::Dig, {1, 0}}).empty());
    game.play({Move::Flag, {0, 1}});
    game.play({Move::Dig, {1, 0}});
    EXPECT_EQ(picturesOf(game), (Rows{"F10", "110", "#21", "###"}));
}

TEST(MinesGame, AChordOnAWrongFlagLoses) {
    Minefield game = gameOn(twoCorners());
    game.play({Move::Dig, {1, 0}});
    game.play({Move::Flag, {0, 1}});
    game.play({Move::Dig, {1, 0}});
    EXPECT_EQ(game.status(), Status::Lost);
    EXPECT_EQ(game.pictureAt({0, 0}), Picture::Exploded);
}

TEST(MinesGame, OnlyClassicWinsByFlagsAndThatComesBeforeAChord) {
    for (const Preset preset : {Preset::Classic, Preset::Phone, Preset::Expert, Preset::Custom}) {
        Minefield game = Match::on(preset, {layoutOf({"*..*."}), {1, 0}}).game;
        game.play({Move::Dig, {1, 0}});
        game.play({Move::Flag, {0, 0}});
        game.play({Move::Flag, {3, 0}});
        EXPECT_EQ(game.play({Move::Dig, {1, 0}}).empty(), preset == Preset::Classic);
        EXPECT_EQ(game.status(), preset == Preset::Classic ? Status::Won : Status::Playing);
    }
}

TEST(MinesGame, ClassicDoesNotWinOnAWrongFlag) {
    Minefield game = gameOn(layoutOf({"*..*."}), true);
    game.play({Move::Dig, {1, 0}});
    game.play({Move::Flag, {0, 0}});
    game.play({Move::Flag, {4, 0}});
    game.play({Move::Dig, {1, 0}});
    EXPECT_EQ(game.status(), Status::Playing);
}

TEST(MinesGame, UndoRetracesAnyGameToItsStart) {
    skiff::Random random(3);
    const Shape shape = shapeOf(Preset::Classic);
    for (int round = 0; round < 100; ++round) {
        Minefield game = gameOn(scatterMines(shape, Clearing(shape, {}, FirstClick::Safe), random), true);
        const auto snapshot = [&] {
            return std::tuple(picturesOf(game), game.flagsLeft(), game.cellsLeft());
        };
        std::vector<decltype(snapshot())> past;
        while (game.status() == Status::Playing) {
            past.resize(game.moves().size());
            past.push_back(snapshot());
            game.play({static_cast<Move::Kind>(random.below(3)), shape.cellAt(random.below(shape.cells()))});
        }
        for (; game.undo(); past.pop_back()) ASSERT_EQ(snapshot(), past.back());
        EXPECT_TRUE(past.empty());
    }
}

TEST(MinesGame, TheLargestBoardWithOneMineOpensInOneClick) {
    Layout layout({200, 200});
    layout.toggleMine({77, 123});
    Minefield game = gameOn(layout);
    EXPECT_EQ(game.play({Move::Dig, {0, 0}}).size(), 39'999U);
    EXPECT_EQ(game.status(), Status::Won);
}

TEST(MinesThreeBv, CountsZeroRegionsAndNumbersBesideNoZero) {
    EXPECT_EQ(threeBv(twoCorners()), 1);
    EXPECT_EQ(threeBv(layoutOf({"...", ".*.", "..."})), 8);
    EXPECT_EQ(threeBv(layoutOf({"..*.*.."})), 3);
}

Match wonIn(int ticks, Preset preset = Preset::Beginner) {
    Match match = Match::on(preset, {layoutOf({".*."}), {}});
    for (const int x : {0, 0, 0, 2}) match.click({Move::Dig, {x, 0}});
    match.ticks = ticks;
    return match;
}

TEST(MinesScore, EfficiencyCountsWastedClicksToo) {
    const Score score = scoreOf(wonIn(240));
    EXPECT_EQ(score.threeBv, 2);
    EXPECT_DOUBLE_EQ(score.seconds, 4);
    EXPECT_DOUBLE_EQ(score.threeBvPerSecond, 0.5);
    EXPECT_DOUBLE_EQ(score.efficiency, 0.5);
}

TEST(MinesRecords, KeepBestsAndStreaks) {
    PresetStats record;
    EXPECT_TRUE(record.add(wonIn(240)));
    EXPECT_TRUE(record.add(wonIn(120)));
    EXPECT_FALSE(record.add(wonIn(600)));
    EXPECT_FALSE(record.add(Match::blank(Preset::Beginner, {{3, 1}, 1}, false)));
    EXPECT_EQ(record, (PresetStats{4, 3, 0, 3, 2, 2, 1, 0.5}));
}

TEST(MinesRecords, AssistedAndCustomWinsSetNoBest) {
    PresetStats record;
    Match assisted = wonIn(60);
    assisted.assisted = true;
    EXPECT_FALSE(record.add(assisted));
    EXPECT_EQ(record, (PresetStats{.played = 1, .won = 1}));
    EXPECT_FALSE(record.add(wonIn(60, Preset::Custom)));
    EXPECT_EQ(record, (PresetStats{2, 2, 1, 1}));
}

} // namespace
} // namespace mines
