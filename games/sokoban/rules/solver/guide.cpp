#include "sokoban/rules/solver/guide.hpp"

namespace sokoban::search {

Job<> Guide::prepare(std::int64_t cacheBytes) {
    judge = std::make_unique<Judge>(course, cacheBytes);
    co_await breathe;
    detours = std::make_unique<Detours>(course.maze);
    co_await breathe;
    distances = distancesTo(course.maze, course.motion, course.targets);
    co_await hotspots.survey();
}

} // namespace sokoban::search
