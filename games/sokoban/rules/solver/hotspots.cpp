#include "sokoban/rules/solver/hotspots.hpp"

#include <algorithm>

namespace sokoban::search {

Job<> Hotspots::survey() {
    const Maze& maze = course_.maze;
    if (maze.size > 600) co_return;
    table_.resize(maze.size * maze.size);
    Flags blocked = maze.positionOf({}, wall).blocked;
    Prospects hindered = course_.prospects;
    for (Cell spot = 1; spot < maze.size; ++spot) {
        if (course_.isDead(spot) || course_.isTarget(spot)) continue;
        blocked[spot] = 1;
        hindered.compute(blocked);
        blocked[spot] = 0;
        for (Cell cell = 1; cell < maze.size; ++cell) {
            if (cell == spot || course_.isTarget(cell)) continue;
            if (hindered.from(cell) == course_.prospects.from(cell)) continue;
            ++table_[spot * maze.size + cell];
            ++table_[cell * maze.size + spot];
        }
        maze.spend(maze.size);
        co_await breathe;
    }
}

void Hotspots::measure(const Cells& boxes, std::vector<int>& heat) const {
    const int size = course_.maze.size;
    heat.resize(size);
    if (table_.empty()) return;
    std::fill(heat.begin(), heat.end(), 0);
    for (const Cell box : boxes) {
        if (course_.isTarget(box)) continue;
        const std::uint8_t* row = &table_[box * size];
        for (Cell cell = 0; cell < size; ++cell) heat[cell] += row[cell];
        course_.maze.spend(size / 12);
    }
}

} // namespace sokoban::search
