#include "boards.hpp"
#include "minesweeper/rules/board_formats.hpp"
#include "minesweeper/rules/solver/daily.hpp"
#include "minesweeper/rules/solver/generator.hpp"

#include <gtest/gtest.h>

#include <bitset>

namespace mines {
namespace {

/// Plays a board through Game by the plainest logic, sharing no code with the generator's solver.
class Checker {
public:
    explicit Checker(const Board& board) : game_(gameOn(board.layout)) {
        game_.play({Move::Dig, board.start});
    }

    bool wins() {
        while (game_.status() == Status::Playing && (sweep(0) || sweep(2))) {
        }
        if (game_.flagsLeft() == 0) {
            for (int index = 0; index < game_.shape().cells(); ++index)
                game_.play({Move::Dig, game_.shape().cellAt(index)});
        }
        return game_.status() == Status::Won;
    }

private:
    /// The closed cells round a number, in a 7 by 7 window round `origin`, and the mines among them.
    struct Fact {
        std::bitset<49> cells;
        int mines = 0;
    };

    Fact factAt(Vec2i cell, Vec2i origin) const {
        if (!game_.contains(cell) || game_.coverAt(cell) != Cover::Open) return {};
        Fact fact{{}, static_cast<int>(game_.pictureAt(cell))};
        for (const Vec2i step : around) {
            const Vec2i near = cell + step;
            const Cover cover = game_.contains(near) ? game_.coverAt(near) : Cover::Open;
            if (cover == Cover::Flag) --fact.mines;
            if (cover == Cover::Closed) fact.cells.set((near.y - origin.y + 3) * 7 + near.x - origin.x + 3);
        }
        return fact;
    }

    bool settle(Vec2i origin, const Fact& more, const Fact& fewer) {
        const auto mines = more.cells & ~fewer.cells;
        const auto safe = fewer.cells & ~more.cells;
        if (more.mines - fewer.mines != static_cast<int>(mines.count()) || (mines | safe).none())
            return false;
        for (int bit = 0; bit < 49; ++bit) {
            const Vec2i cell = origin + Vec2i{bit % 7 - 3, bit / 7 - 3};
            if (mines[bit] || safe[bit]) game_.play({mines[bit] ? Move::Flag : Move::Dig, cell});
        }
        return true;
    }

    bool compare(Vec2i cell, int reach) {
        const Fact ours = factAt(cell, cell);
        for (int dy = -reach; dy <= reach && ours.cells.any(); ++dy) {
            for (int dx = -reach; dx <= reach; ++dx) {
                const Fact theirs = reach == 0 ? Fact{} : factAt(cell + Vec2i{dx, dy}, cell);
                if (settle(cell, ours, theirs) || settle(cell, theirs, ours)) return true;
            }
        }
        return false;
    }

    bool sweep(int reach) {
        bool progress = false;
        for (int index = 0; index < game_.shape().cells(); ++index) {
            progress = compare(game_.shape().cellAt(index), reach) || progress;
        }
        return progress;
    }

    Minefield game_;
};

constexpr std::int64_t plenty = 300'000'000;

TEST(MinesNoGuess, ASeparateCheckerSolvesThousandsOfBoards) {
    Budget budget;
    Generator generator(budget);
    skiff::Random random(1);
    for (const auto& [text, count] : {std::pair{"9x9/10", 1500},
                                      {"16x16/40", 500},
                                      {"30x16/99", 300},
                                      {"30x16/170", 50},
                                      {"9x9/35", 50},
                                      {"20x1/3", 20},
                                      {"2x2/3", 2},
                                      {"100x100/2300", 1}}) {
        const Shape shape = *parseShape(text);
        for (int round = 0; round < count; ++round) {
            const Vec2i start = shape.cellAt(random.below(shape.cells()));
            ASSERT_TRUE(generator.generate(shape, start, skiff::Random(random.next()), plenty).finish())
                << text;
            ASSERT_EQ(generator.layout().shape(), shape);
            ASSERT_TRUE(shape.cells() == 4 || generator.layout().zeroAt(start));
            ASSERT_TRUE(Checker({generator.layout(), start}).wins()) << text << ", board " << round;
        }
    }
}

TEST(MinesNoGuess, TheCheckerFailsABoardThatNeedsAGuess) {
    EXPECT_FALSE(Checker({layoutOf({"...*", "...."}), {0, 0}}).wins());
}

TEST(MinesNoGuess, SaysSoWhenThereIsNoSuchBoard) {
    Budget budget;
    Generator generator(budget);
    EXPECT_FALSE(generator.generate({{2, 2}, 1}, {0, 0}, skiff::Random(1), 1'000'000).finish());
    EXPECT_FALSE(generator.generate({{9, 9}, 75}, {4, 4}, skiff::Random(1), 1'000'000).finish());
    EXPECT_LT(budget.spent(), 2'100'000);
}

TEST(MinesNoGuess, PausingChangesNothing) {
    const Shape shape{{30, 16}, 170};
    Budget unlimited;
    Generator atOnce(unlimited);
    ASSERT_TRUE(atOnce.generate(shape, {4, 4}, skiff::Random(2), plenty).finish());
    Budget budget;
    Generator inSlices(budget);
    Job<bool> job = inSlices.generate(shape, {4, 4}, skiff::Random(2), plenty);
    int slices = 0;
    for (; !job.done(); ++slices) budget.run(job, 1000);
    EXPECT_GT(slices, 20);
    EXPECT_EQ(inSlices.layout(), atOnce.layout());
}

TEST(MinesDaily, IsTheSameForEveryoneAndNeedsNoGuess) {
    EXPECT_EQ(writeBoardCode(dailyBoard(20270131)), "ARAQDAhAQEQBDCAgAGUgCAAAIigASQAAAyACACgBYgkAASAAle5Z9Q");
    EXPECT_NE(dailyBoard(20270131), dailyBoard(20270201));
    EXPECT_TRUE(Checker(dailyBoard(20270131)).wins());
}

} // namespace
} // namespace mines
