// Prints what a flow field and A* searches cost. peers/paths.js does the same searches on the same ground.
#include <skiff/paths/flow_field.hpp>
#include <skiff/paths/path_search.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>

using namespace skiff;

namespace {

/// The same numbers as peers/paths.js has.
struct Dice {
    int below(int count) {
        state = state * 1664525U + 1013904223U;
        return static_cast<int>((state >> 8) % static_cast<std::uint32_t>(count));
    }

    std::uint32_t state = 1;
};

/// Rooms of 16 cells with a door in the middle of each wall, and rubble in a tenth of the cells but for the
/// doors' rows and columns.
PathGrid rooms(int side, Dice& dice) {
    Grid<int> costs({side, side});
    costs.forEachCell([&](Vec2i at) {
        const bool wall = dice.below(10) == 0 || at.x % 16 == 0 || at.y % 16 == 0;
        costs[at] = wall && at.x % 16 != 8 && at.y % 16 != 8 ? impassable : 1;
    });
    return {costs, [](int cost) { return cost; }};
}

Vec2i anyOpenCell(const PathGrid& grid, Dice& dice) {
    while (true) {
        const Vec2i cell{dice.below(grid.size().x), dice.below(grid.size().y)};
        if (grid.passable(cell)) return cell;
    }
}

/// Prints the median time of some runs, and what the last one returned.
template <class Run>
void report(const char* name, int runs, Run run) {
    std::vector<double> times;
    double result = 0;
    for (int round = 0; round < runs; ++round) {
        const auto start = std::chrono::steady_clock::now();
        result = run(round);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    std::printf("%-48s %10.2f %14.0f\n", name, times[times.size() / 2], result);
}

} // namespace

int main() {
    Dice dice;
    const PathGrid small = rooms(128, dice);
    std::vector<Vec2i> ends(2000);
    for (Vec2i& end : ends) end = anyOpenCell(small, dice);
    report("Skiff: 1,000 searches on 128x128", 9, [&](int) {
        double total = 0;
        for (std::size_t at = 0; at < ends.size(); at += 2) {
            const std::vector<Vec2i> path = findPath(small, ends[at], ends[at + 1]);
            for (std::size_t step = 1; step < path.size(); ++step)
                total += length(toVec2(path[step] - path[step - 1]));
        }
        return total;
    });

    dice = {};
    const PathGrid large = rooms(512, dice);
    FlowField flow;
    report("Skiff: a flow field over 512x512", 21, [&](int round) {
        flow.update(large, {large.centerOf({8 + round % 2, 8})});
        return flow.cost({504, 504});
    });
    report("Skiff: 10,000 directions from it", 21, [&](int) {
        double total = 0;
        for (int body = 0; body < 10'000; ++body)
            total += length(flow.direction(toVec2({dice.below(5120), dice.below(5120)}) / 10));
        return total;
    });
}
