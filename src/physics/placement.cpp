#include "physics/state.hpp"

namespace skiff::detail::physics {
namespace {

constexpr int mostHops = 64;

// How far a box must go to be past everything that it is inside now; 0 if it is inside nothing.
int depthInside(const State& state, int index, const Box& box, Way way) {
    int depth = 0;
    state.forEachObstacle(index, box, [&](int, const Solid& solid, Vec2i) {
        if (solid.oneWay || !solid.overlaps(box)) return;
        switch (way) {
        case Way::Left: depth = std::max(depth, box.right - solid.box.left); break;
        case Way::Right: depth = std::max(depth, solid.box.right - box.left); break;
        case Way::Up: depth = std::max(depth, box.bottom - solid.topUnder(box)); break;
        case Way::Down: depth = std::max(depth, solid.bottomOver(box) - box.top); break;
        }
    });
    return depth;
}

int wayOut(const State& state, int index, Way way) {
    const Box box = state.boxes[index];
    const int room = roomWithin(state.bounds, box, way);
    int distance = 0;
    for (int hop = 0; hop < mostHops && distance <= room; ++hop) {
        const int depth = depthInside(state, index, box.moved(along(way, distance)), way);
        if (depth == 0) return distance;
        distance += depth;
    }
    return never;
}

} // namespace

bool fits(const State& state, int index, const Box& box) {
    return state.bounds.holds(box) && depthInside(state, index, box, Way::Up) == 0;
}

bool eject(State& state, int index) {
    const Box box = state.boxes[index];
    if (fits(state, index, box)) return true;
    const Box& bounds = state.bounds;
    state.boxes.shift(index, {std::max(std::min(0, bounds.right - box.right), bounds.left - box.left),
                              std::max(std::min(0, bounds.bottom - box.bottom), bounds.top - box.top)});
    int shortest = never;
    Way best = Way::Up;
    for (const Way way : {Way::Up, Way::Left, Way::Right, Way::Down}) {
        const int distance = wayOut(state, index, way);
        if (distance >= shortest) continue;
        shortest = distance;
        best = way;
    }
    if (shortest != never) state.boxes.shift(index, along(best, shortest));
    return shortest != never;
}

} // namespace skiff::detail::physics
