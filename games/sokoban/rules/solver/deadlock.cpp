#include "sokoban/rules/solver/deadlock.hpp"

#include "sokoban/rules/solver/judge.hpp"

namespace sokoban {

using namespace search;

std::optional<Deadlock> findDeadlock(const Level& level) {
    if (level.stranded()) return Deadlock{Deadlock::Kind::NoMatching};
    if (level.solved()) return std::nullopt;

    Meter meter;
    const Maze maze(level, meter);
    const Course course(maze, Motion::Push);
    Judge judge(course, 1 << 20);
    // The first resume runs every test but the corral searches, which get what is left of about a tick.
    Job<> job = judge.examine(&maze.start, wall, 40'000);
    while (job.resume() && meter.steps < 150'000) {
    }
    const std::optional<Deadlock::Kind> kind = judge.verdict();
    if (!kind) return std::nullopt;

    Deadlock deadlock{*kind};
    for (const Cell box : judge.culprits()) deadlock.boxes.push_back(maze.squares[box]);
    return deadlock;
}

} // namespace sokoban
