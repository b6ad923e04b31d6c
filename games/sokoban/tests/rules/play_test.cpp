#include "sokoban/rules/attempt.hpp"
#include "sokoban/rules/draft.hpp"
#include "sokoban/rules/record.hpp"
#include "sokoban/rules/routes.hpp"

#include <skiff/core/random.hpp>

#include <gtest/gtest.h>

#include <set>

namespace sokoban {
namespace {

Level levelOf(std::string_view xsb) {
    return *Level::fromXsb(xsb);
}

const std::string room = "######\n#    #\n#@$ .#\n#    #\n######\n";

TEST(Level, AWallOrASecondBoxStopsAPush) {
    Level level = levelOf("#######\n#$@$$.#\n#..   #\n#######\n");
    const Level before = level;
    EXPECT_FALSE(level.move(Direction::Left));
    EXPECT_FALSE(level.move(Direction::Right));
    EXPECT_FALSE(level.move(Direction::Up));
    EXPECT_EQ(level, before);
}

TEST(Level, ABoxSlidesAlongAWallToItsGoal) {
    Level level = levelOf("######\n#@$ .#\n#    #\n######\n");
    EXPECT_EQ(level.play("rrr"), "RR");
    EXPECT_TRUE(level.solved());
}

TEST(Level, BoxesOutsideAreDecorationUnlessTheCountsNeedThem) {
    EXPECT_TRUE(levelOf("#####\n#@$.#$\n#####\n").isSolvedBy("R"));
    EXPECT_TRUE(levelOf("#######\n#@$ #.#\n#######\n").stranded());
    EXPECT_FALSE(levelOf("#######\n#@.#$ #\n#######\n").solved());
}

TEST(Attempt, CountsMovesAndPushesThroughUndoAndRedo) {
    Attempt attempt(levelOf(room));
    EXPECT_EQ(attempt.play("udrrl"), 4U);
    EXPECT_TRUE(attempt.complete());
    attempt.undo();
    EXPECT_EQ(attempt.moves(), "udR");
    EXPECT_EQ(attempt.pushes(), 1);
    attempt.redo();
    EXPECT_EQ(attempt.pushes(), 2);
    EXPECT_FALSE(attempt.canRedo());
}

TEST(Attempt, ARestartCanBeUndoneAndRedone) {
    Attempt attempt(levelOf(room));
    EXPECT_FALSE(attempt.restart());
    attempt.play("Ru");
    const Level before = attempt.level();
    attempt.restart();
    attempt.play("d");
    attempt.restart();
    attempt.undo();
    EXPECT_EQ(attempt.moves(), "d");
    attempt.undo();
    EXPECT_TRUE(attempt.undo().jumped);
    EXPECT_EQ(attempt.level(), before);
    EXPECT_EQ(attempt.pushes(), 1);
    EXPECT_TRUE(attempt.redo().jumped);
    EXPECT_EQ(attempt.level(), attempt.start());
}

TEST(Attempt, JoinedMovesAreOneStep) {
    Attempt attempt(levelOf(room));
    attempt.move(Direction::Right);
    attempt.move(Direction::Up);
    attempt.move(Direction::Right, true);
    EXPECT_EQ(attempt.undo().moves.size(), 2U);
    EXPECT_EQ(attempt.redo().moves.size(), 2U);
    EXPECT_EQ(attempt.undo(1).moves.size(), 1U);
}

TEST(Attempt, ALevelThatStartsSolvedAsksForARoundTrip) {
    Attempt attempt(levelOf("#######\n#     #\n#@*   #\n#######\n"));
    EXPECT_FALSE(attempt.complete());
    attempt.play("RurrdL");
    EXPECT_TRUE(attempt.complete());
}

TEST(Routes, AWalkIsShortestAndPushesNothing) {
    const Level level = levelOf(room);
    EXPECT_EQ(walkTo(level, {3, 2}).value().size(), 4U);
    EXPECT_EQ(walkTo(level, level.player()), "");
    EXPECT_FALSE(walkTo(level, {2, 2}));
    EXPECT_FALSE(walkTo(level, {-4, 90}));
    EXPECT_FALSE(walkTo(levelOf("#####\n#@$.#\n#####\n"), {3, 1}));
}

using Squares = std::set<std::pair<int, int>>;

Squares destinationsByTrial(const Level& start, Vec2i box) {
    Squares found;
    std::set<std::string> seen;
    std::vector<std::pair<Level, Vec2i>> open{{start, box}};
    while (!open.empty()) {
        const auto [level, at] = open.back();
        open.pop_back();
        if (at != box) found.insert({at.x, at.y});
        for (const Direction direction : directions) {
            Level next = level;
            const auto move = next.move(direction);
            if (!move || (move->push && next.player() != at) || !seen.insert(next.xsb()).second) continue;
            open.emplace_back(next, move->push ? at + offset(direction) : at);
        }
    }
    return found;
}

TEST(Routes, ABoxReachesExactlyTheSquaresThatTryingEveryMoveFinds) {
    skiff::Random random(7);
    std::size_t routes = 0;
    for (int round = 0; round < 150; ++round) {
        std::string squares = "@$$..######" + std::string(19, ' ');
        random.shuffle(squares);
        std::string xsb = "########\n";
        for (std::size_t row = 0; row < 5; ++row) xsb += '#' + squares.substr(row * 6, 6) + "#\n";
        const Level level = levelOf(xsb + "########\n");
        for (const Vec2i box : level.boxes()) {
            const PushRoutes pushes(level, box);
            Squares offered;
            for (const Vec2i target : pushes.destinations()) {
                offered.insert({target.x, target.y});
                Level end = level;
                const std::string moves = pushes.pushTo(target).value();
                ASSERT_EQ(end.play(moves), moves);
                for (const Vec2i other : level.boxes())
                    ASSERT_TRUE(end.hasBox(other == box ? target : other)) << xsb;
                ++routes;
            }
            ASSERT_EQ(offered, destinationsByTrial(level, box)) << xsb;
        }
    }
    EXPECT_GT(routes, 500U);
}

TEST(BoardKey, IgnoresDecorationButNotThePosition) {
    const std::string key = boardKey(levelOf("#####\n#@$.#\n#####\n"));
    EXPECT_EQ(key, "1c82a8031909bfab");
    EXPECT_EQ(boardKey(levelOf("*\n   ###\n ##@$.#\n   ###\n")), key);
    EXPECT_NE(boardKey(levelOf("#####\n#.$@#\n#####\n")), key);
}

TEST(Record, KeepsBestMovesAndBestPushesApart) {
    BestSolutions record;
    EXPECT_TRUE(record.offer("uuRRR"));
    EXPECT_TRUE(record.offer("uuuuuR"));
    EXPECT_FALSE(record.offer("uuuuRR"));
    EXPECT_TRUE(record.offer("uuuRR"));
    EXPECT_EQ(record.fewestMoves, "uuuRR");
    EXPECT_EQ(record.fewestPushes, "uuuuuR");
}

TEST(Record, DropsSavedMovesThatDoNotSolveTheBoard) {
    const auto saved = skiff::parseJson(R"({"fewestMoves": "R", "fewestPushes": "udRR"})", "save");
    EXPECT_EQ(BestSolutions::fromJson(*saved, levelOf(room)).fewestMoves, "udRR");
    EXPECT_FALSE(BestSolutions::fromJson(7, levelOf(room)).solved());
}

TEST(Record, StarsFallAsMovesPassPar) {
    EXPECT_EQ(starsFor(44, 40), 3);
    EXPECT_EQ(starsFor(45, 40), 2);
    EXPECT_EQ(starsFor(60, 40), 2);
    EXPECT_EQ(starsFor(61, 40), 1);
    EXPECT_EQ(starsFor(999, 0), 3);
}

void dab(Draft& draft, Vec2i square, Tool tool) {
    draft.paint(square, tool);
    draft.endStroke();
}

TEST(Draft, SaysWhatIsMissingUntilItIsALevel) {
    Draft draft;
    EXPECT_EQ(draft.check().fault, Draft::Fault::NoBoxes);
    dab(draft, {5, 4}, Tool::Box);
    EXPECT_EQ(draft.check().fault, Draft::Fault::Unequal);
    dab(draft, {5, 4}, Tool::Goal);
    EXPECT_EQ(draft.check().fault, Draft::Fault::Solved);
    dab(draft, {5, 4}, Tool::Goal);
    dab(draft, {6, 4}, Tool::Goal);
    EXPECT_TRUE(draft.level()->isSolvedBy("R"));
    dab(draft, {1, 4}, Tool::Floor);
    EXPECT_EQ(draft.check().fault, Draft::Fault::Open);
    draft.undo();
    EXPECT_EQ(draft.check().fault, Draft::Fault::None);
    dab(draft, {4, 4}, Tool::Wall);
    EXPECT_EQ(draft.check().fault, Draft::Fault::NoPlayer);
}

TEST(Draft, NamesTheFaultThatIsReallyThere) {
    const auto faultOf = [](std::string_view xsb) { return Draft(xsb).check().fault; };
    EXPECT_EQ(faultOf("#####\n#@  \n#####\n"), Draft::Fault::Open);
    EXPECT_EQ(faultOf("#####\n#@ .#\n#####\n"), Draft::Fault::Unequal);
    EXPECT_EQ(faultOf("#####\n#@ .#$\n#####\n"), Draft::Fault::Outside);
    EXPECT_EQ(faultOf("#####\n#@$.#$\n#####\n"), Draft::Fault::None);
}

TEST(Draft, DraggingThePlayerLeavesWhatItCrosses) {
    Draft draft(room);
    for (int x = 2; x <= 4; ++x) draft.paint({x, 3}, Tool::Player);
    draft.endStroke();
    EXPECT_EQ(draft.level()->xsb(), "######\n#    #\n# $@.#\n#    #\n######\n");
}

TEST(Draft, GrowsWhenItsBorderIsPaintedUpToTheLimit) {
    Draft draft;
    for (int i = 0; i < 120; ++i) dab(draft, {draft.squares().size().x - 1, 3}, Tool::Goal);
    EXPECT_EQ(draft.squares().size(), (Vec2i{maxLevelSide, 9}));
    EXPECT_EQ(Draft(draft.xsb()).squares(), draft.squares());
}

} // namespace
} // namespace sokoban
