#include "boards.hpp"
#include "minesweeper/rules/solver/coach.hpp"
#include "minesweeper/rules/solver/coin_toss.hpp"
#include "minesweeper/rules/solver/player.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <map>

namespace mines {
namespace {

using Cells = std::vector<Vec2i>;

std::uint32_t bitOf(Shape shape, Vec2i cell) {
    return 1U << (cell.y * shape.size.x + cell.x);
}

std::uint32_t neighbourBits(const Position& position, Vec2i cell) {
    std::uint32_t bits = 0;
    for (const Vec2i step : around)
        bits |= position.cells.contains(cell + step) ? bitOf(position.shape(), cell + step) : 0;
    return bits;
}

/// Every way to put mines on the hidden cells of a tiny board that agrees with these numbers.
std::vector<std::uint32_t> bruteForce(const Position& position, const Cells& numbers, bool countMines) {
    std::uint32_t hidden = 0;
    position.cells.forEachCell(
        [&](Vec2i cell) { hidden |= position.cells[cell] < 0 ? bitOf(position.shape(), cell) : 0; });
    std::vector<std::uint32_t> layouts;
    for (std::uint32_t bits = hidden;; bits = (bits - 1) & hidden) {
        bool fits = !countMines || std::popcount(bits) == position.mines;
        for (std::size_t i = 0; fits && i < numbers.size(); ++i) {
            fits = std::popcount(bits & neighbourBits(position, numbers[i])) == position.cells[numbers[i]];
        }
        if (fits) layouts.push_back(bits);
        if (bits == 0) return layouts;
    }
}

std::vector<std::uint32_t> bruteForce(const Position& position) {
    Cells numbers;
    position.cells.forEachCell([&](Vec2i cell) {
        if (position.cells[cell] >= 0) numbers.push_back(cell);
    });
    return bruteForce(position, numbers, true);
}

/// A position with numbers scattered at random, and flags that mean nothing.
Position randomPosition(Shape shape, int hiddenCells, skiff::Random& random) {
    const Layout layout = scatterMines(shape, Clearing(shape, {}, FirstClick::Safe), random);
    Position position{skiff::Grid<std::int8_t>(shape.size), shape.mines};
    for (auto& cell : position.cells) cell = random.below(5) == 0 ? Position::flag : Position::hidden;
    for (int hidden = shape.cells(); hidden > hiddenCells;) {
        const Vec2i cell = shape.cellAt(random.below(shape.cells()));
        if (layout.mineAt(cell) || position.cells[cell] >= 0) continue;
        position.cells[cell] = static_cast<std::int8_t>(layout.numberAt(cell));
        --hidden;
    }
    return position;
}

Position tinyPosition(skiff::Random& random, int hiddenCells = 12) {
    const Vec2i size = random.pick<const std::array<Vec2i, 4>>({{{4, 4}, {5, 3}, {9, 2}, {6, 3}}});
    return randomPosition({size, random.between(2, 7)}, hiddenCells, random);
}

struct Study {
    explicit Study(const Position& position, Effort effort = batchEffort) : analyst(budget, effort) {
        analyst.board().load(position);
        analyst.study().finish();
    }

    Budget budget;
    Analyst analyst;
};

Hint hintFor(const Position& position, bool safeOnly = false) {
    Budget budget;
    Coach coach(budget, interactiveEffort);
    EXPECT_TRUE(coach.advise(position, safeOnly).finish());
    return coach.hint();
}

TEST(MinesOdds, EqualBruteForceOnRandomSmallBoards) {
    skiff::Random random(1);
    int impossible = 0;
    for (int round = 0; round < 1000; ++round) {
        Position position = tinyPosition(random);
        if (round % 4 == 0) position.mines = random.below(12);
        if (round % 4 == 1) position.cells[{1, 1}] = static_cast<std::int8_t>(random.below(5));
        const auto layouts = bruteForce(position);
        const Study study(position);
        ASSERT_EQ(study.analyst.verdict(), layouts.empty() ? Verdict::Impossible : Verdict::Exact) << round;
        impossible += layouts.empty() ? 1 : 0;
        for (int index = 0; !layouts.empty() && index < position.shape().cells(); ++index) {
            const auto mines =
                std::ranges::count_if(layouts, [&](auto bits) { return (bits >> index & 1) != 0; });
            const double expected = static_cast<double>(mines) / static_cast<double>(layouts.size());
            const double tolerance = expected == 0 || expected == 1 ? 0 : 1e-12;
            ASSERT_NEAR(study.analyst.mineChance(position.shape().cellAt(index)), expected, tolerance)
                << round;
        }
    }
    EXPECT_GT(impossible, 100);
}

TEST(MinesOdds, AddUpToTheMineCountAndEachNumberOnTheLargestBoard) {
    skiff::Random random(2);
    const Position position = randomPosition({{200, 200}, 8000}, 39'000, random);
    const Study study(position);
    ASSERT_EQ(study.analyst.verdict(), Verdict::Exact);
    double total = 0;
    position.cells.forEachCell([&](Vec2i cell) {
        total += study.analyst.mineChance(cell);
        if (position.cells[cell] < 0) return;
        double near = 0;
        for (const Vec2i step : around)
            near += position.cells.contains(cell + step) ? study.analyst.mineChance(cell + step) : 0;
        EXPECT_NEAR(near, position.cells[cell], 1e-9);
    });
    EXPECT_NEAR(total, 8000, 1e-6);
}

Position lattice() {
    Position position{skiff::Grid<std::int8_t>({61, 61}, Position::hidden), 1200};
    position.cells.forEachCell([&](Vec2i cell) {
        if (cell.x % 2 == 1 && cell.y % 2 == 1) position.cells[cell] = 3;
    });
    return position;
}

TEST(MinesOdds, APositionThatIsTooLargeIsCalledSoAndStillGetsAGuess) {
    Study study(lattice(), interactiveEffort);
    EXPECT_EQ(study.analyst.verdict(), Verdict::TooLarge);
    EXPECT_TRUE(study.analyst.guess().finish());
    EXPECT_EQ(lattice().cells[study.analyst.bestGuess()], Position::hidden);
    EXPECT_EQ(hintFor(lattice()).reason, Reason::TooLarge);
}

TEST(MinesCoach, NamesTheSimplestReasonAndItsNumbers) {
    const Hint satisfied = hintFor(positionOf(2, {"H1HH", "11HH"}));
    EXPECT_EQ(std::tuple(satisfied.reason, satisfied.cell, satisfied.mine),
              std::tuple(Reason::Satisfied, Vec2i{2, 0}, false));
    EXPECT_EQ(satisfied.numbers, (Cells{{1, 0}}));
    EXPECT_EQ(satisfied.mines, (Cells{{0, 0}}));

    const Hint full = hintFor(positionOf(2, {"1HHH"}));
    EXPECT_EQ(std::tuple(full.reason, full.cell, full.mine), std::tuple(Reason::Full, Vec2i{1, 0}, true));

    const Hint pair = hintFor(positionOf(3, {"11HH", "HHHH"}));
    EXPECT_EQ(std::tuple(pair.reason, pair.cell, pair.mine), std::tuple(Reason::Pair, Vec2i{2, 0}, false));
    EXPECT_EQ(pair.numbers, (Cells{{0, 0}, {1, 0}}));

    const Hint count = hintFor(positionOf(1, {"H1HH"}));
    EXPECT_EQ(std::tuple(count.reason, count.cell, count.mine),
              std::tuple(Reason::MineCount, Vec2i{3, 0}, false));
    EXPECT_EQ(count.numbers, (Cells{{1, 0}}));
}

TEST(MinesCoach, NeverTrustsAFlag) {
    const Hint hint = hintFor(positionOf(1, {"F1H"}));
    EXPECT_EQ(hint.reason, Reason::Guess);
    EXPECT_DOUBLE_EQ(hint.risk, 0.5);
    EXPECT_EQ(hintFor(positionOf(1, {"0FHH"})).cell, (Vec2i{1, 0}));
}

TEST(MinesCoach, TheCitedNumbersProveEachHintAndAGuessMeansNothingIsSafe) {
    skiff::Random random(3);
    std::map<Reason, int> reasons;
    for (int round = 0; round < 1500; ++round) {
        const Position position = tinyPosition(random);
        const Hint hint = hintFor(position, round % 2 == 0);
        const Shape shape = position.shape();
        ++reasons[hint.reason];
        std::uint32_t cited = 0;
        for (const Vec2i mine : hint.mines) cited |= bitOf(shape, mine);
        std::uint32_t everMine = 0;
        for (const std::uint32_t bits : bruteForce(position)) {
            ASSERT_EQ(bits & cited, cited) << round;
            everMine |= bits;
            if (hint.reason == Reason::Guess) continue;
            ASSERT_EQ((bits & bitOf(shape, hint.cell)) != 0, hint.mine) << round;
        }
        if (hint.reason == Reason::Guess) {
            ASSERT_EQ(std::popcount(everMine), 12) << round;
        }
        if (hint.reason >= Reason::MineCount) continue;
        for (const std::uint32_t bits : bruteForce(position, hint.numbers, false)) {
            ASSERT_TRUE((bits & cited) != cited || ((bits & bitOf(shape, hint.cell)) != 0) == hint.mine)
                << round;
        }
    }
    EXPECT_EQ(reasons.size(), 6U);
}

TEST(MinesCoach, IsNeverWrongInWholeExpertGamesWithStrayFlags) {
    skiff::Random random(4);
    const Shape shape = shapeOf(Preset::Expert);
    int hints = 0;
    for (int round = 0; round < 30; ++round) {
        Minefield game = gameOn(scatterMines(shape, Clearing(shape, {3, 3}, FirstClick::Opening), random));
        game.play({Move::Dig, {3, 3}});
        for (int stray = 0; stray < 20; ++stray)
            game.play({Move::Flag, shape.cellAt(random.below(shape.cells()))});
        for (; game.status() == Status::Playing; ++hints) {
            const Hint hint = hintFor(game.position(), game.flagsLeft() == 0);
            ASSERT_TRUE(hint.reason == Reason::Guess || game.layout().mineAt(hint.cell) == hint.mine);
            if (hint.mine || game.coverAt(hint.cell) == Cover::Flag) game.play({Move::Flag, hint.cell});
            if (!hint.mine) game.play({Move::Dig, hint.cell});
        }
    }
    EXPECT_GT(hints, 3000);
}

TEST(MinesCoach, WorksInSmallSlicesAndGivesTheSameAnswer) {
    skiff::Random random(5);
    int pauses = 0;
    for (int round = 0; round < 40; ++round) {
        const Position position = round == 0 ? lattice() : randomPosition({{30, 16}, 150}, 474, random);
        Budget budget;
        Coach coach(budget, interactiveEffort);
        Job<bool> job = coach.advise(position);
        for (; !job.done(); ++pauses) {
            const std::int64_t before = budget.spent();
            budget.run(job, 1000);
            ASSERT_LT(budget.spent() - before, 20'000);
        }
        EXPECT_EQ(coach.hint().cell, hintFor(position).cell);
    }
    EXPECT_GT(pauses, 200);
}

/// The most layouts that any strategy wins, by trying every cell at every turn.
int bestPlay(const Position& position, const std::vector<std::uint32_t>& layouts, std::uint32_t closed) {
    int best = 1;
    for (int index = 0; layouts.size() > 1 && index < position.shape().cells(); ++index) {
        if ((closed >> index & 1) == 0) continue;
        const std::uint32_t neighbours = neighbourBits(position, position.shape().cellAt(index));
        std::map<int, std::vector<std::uint32_t>> byNumber;
        for (const std::uint32_t bits : layouts) {
            if ((bits >> index & 1) == 0) byNumber[std::popcount(bits & neighbours)].push_back(bits);
        }
        int wins = 0;
        for (const auto& [number, rest] : byNumber) wins += bestPlay(position, rest, closed ^ 1U << index);
        best = std::max(best, wins);
    }
    return best;
}

TEST(MinesGuess, TheEndgameSearchWinsAsManyLayoutsAsTryingEverything) {
    skiff::Random random(6);
    for (int round = 0; round < 60; ++round) {
        const Position position = randomPosition({{4, 2}, random.between(2, 4)}, 7, random);
        Deducer board;
        board.load(position);
        Puzzle puzzle;
        ASSERT_TRUE(board.describe(puzzle));
        Budget budget;
        Endgame endgame(budget);
        ASSERT_TRUE(endgame.solve(&board, &puzzle, 1'000'000).finish());
        const auto layouts = bruteForce(position);
        std::uint32_t closed = 0;
        position.cells.forEachCell(
            [&](Vec2i cell) { closed |= position.cells[cell] < 0 ? bitOf(position.shape(), cell) : 0; });
        EXPECT_EQ(endgame.layouts(), std::ssize(layouts));
        EXPECT_EQ(endgame.wins(), bestPlay(position, layouts, closed));
    }
}

TEST(MinesGuess, AFiftyFiftyIsForcedOnlyIfNothingCanSettleIt) {
    const auto tossIn = [](const Position& position) {
        Study study(position);
        Puzzle puzzle;
        study.analyst.board().describe(puzzle);
        return findCoinToss(study.analyst.board(), puzzle).has_value();
    };
    EXPECT_TRUE(tossIn(positionOf(3, {"H1HH", "H1HH"})));
    EXPECT_FALSE(tossIn(positionOf(3, {"1HHH", "HHHH", "HHHH"})));
}

TEST(MinesPlayer, WinsAboutTwoExpertGamesInFive) {
    skiff::Random random(7);
    const Shape shape = shapeOf(Preset::Expert);
    const Vec2i start = Player::firstMove(shape, FirstClick::Safe);
    Player player;
    int wins = 0;
    for (int round = 0; round < 2000; ++round) {
        wins += player.play({scatterMines(shape, Clearing(shape, start, FirstClick::Safe), random), start})
                    ? 1
                    : 0;
    }
    // Three standard deviations either side of 40.7%: far more would mean that it sees the mines.
    EXPECT_NEAR(wins, 814, 66);
}

} // namespace
} // namespace mines
