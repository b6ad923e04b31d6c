#pragma once

#include "sokoban/rules/solver/detours.hpp"
#include "sokoban/rules/solver/hotspots.hpp"
#include "sokoban/rules/solver/judge.hpp"

namespace sokoban::search {

/// What all the searches in one direction share. They take turns, a whole step at a time.
struct Guide {
    Guide(const Maze& maze, Motion motion) : course(maze, motion), hotspots(course) {}

    /// Builds everything but the course. Deadlocks are remembered within about `cacheBytes`.
    Job<> prepare(std::int64_t cacheBytes);

    Course course;
    std::unique_ptr<Judge> judge;
    std::unique_ptr<Detours> detours;
    Hotspots hotspots;
    /// From each cell to the nearest target.
    std::vector<int> distances;
};

} // namespace sokoban::search
