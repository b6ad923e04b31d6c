#include "core/sort.hpp"
#include "physics/state.hpp"

#include <cstdlib>

namespace skiff::detail::physics {
namespace {

constexpr int samples = 8;

Circle circleIn(const Box& box) {
    return {toRect(box).center(), toPixels(std::min(box.width(), box.height())) / 2};
}

bool circleOverlaps(const Circle& circle, const Solid& solid) {
    const Rect box = toRect(solid.box);
    if (!solid.sloped()) return overlap(circle, box);
    const Vec2 peak{solid.rise > 0 ? box.right() : box.x, box.y};
    const Vec2 tip{solid.bottomRise < 0 ? box.right() : box.x, box.bottom()};
    return overlap(circle, box) && dot(circle.center - peak, solid.topNormal()) < circle.radius &&
           (solid.bottomRise == 0 || dot(circle.center - tip, solid.bottomNormal()) < circle.radius);
}

Vec2i travelOf(const State& state, int index) {
    return state.boxes[index].corner() - state[index].start;
}

// Whether a sensor is on a solid now, or went right through it. `travel` is relative to the solid.
bool met(const Solid& sensor, bool roundSensor, const Solid& solid, bool round, Vec2i travel) {
    const auto overlapAt = [&](float ago) {
        const Vec2 back = toVec2(travel) * -ago;
        return shapesOverlap({sensor.box.moved({nearest(back.x), nearest(back.y)})}, roundSensor, solid,
                             round);
    };
    if (overlapAt(0)) return true;
    if (travel == Vec2i{} || overlapAt(1)) return false;

    float first = 0;
    float last = 1;
    const auto narrow = [&](int low, int high, int moved) {
        if (moved == 0) return;
        const float a = static_cast<float>(low) / static_cast<float>(moved);
        const float b = static_cast<float>(high) / static_cast<float>(moved);
        first = std::max(first, std::min(a, b));
        last = std::min(last, std::max(a, b));
    };
    narrow(sensor.box.left - solid.box.right, sensor.box.right - solid.box.left, travel.x);
    narrow(sensor.box.top - solid.box.bottom, sensor.box.bottom - solid.box.top, travel.y);
    for (int sample = 1; first < last && sample < samples; ++sample) {
        if (overlapAt(first + (last - first) * static_cast<float>(sample) / samples)) return true;
    }
    return false;
}

// A sensor looks along its own path, and a fast body looks along its path for the sensors it has left behind.
void search(State& state, int index) {
    const Body& body = state[index];
    const Box& box = state.boxes[index];
    const Vec2i travel = travelOf(state, index);
    const bool fast = std::abs(travel.x) * 2 > box.width() || std::abs(travel.y) * 2 > box.height();
    if (!body.alive() || !(body.options.sensor || fast)) return;

    const auto wanted = [&](int other) {
        return other != index && body.meets(state[other]) &&
               (body.options.sensor || state[other].options.sensor);
    };
    state.forEachSolid(box.swept(-travel), wanted, [&](int other, const Solid& solid, Vec2i) {
        const BodyOptions& theirs = state[other].options;
        if (!met({box}, body.options.round, solid, theirs.round, travel - travelOf(state, other))) return;
        const bool mine = body.options.sensor && (!theirs.sensor || index < other);
        state.overlaps.push_back({state.idOf(mine ? index : other), state.idOf(mine ? other : index)});
    });
}

bool before(const Overlap& a, const Overlap& b) {
    return a.sensor.index != b.sensor.index ? a.sensor.index < b.sensor.index : a.other.index < b.other.index;
}

bool samePair(const Overlap& a, const Overlap& b) {
    return a.sensor == b.sensor && a.other == b.other;
}

} // namespace

bool shapesOverlap(const Solid& a, bool roundA, const Solid& b, bool roundB) {
    if (roundA && roundB) return overlap(circleIn(a.box), circleIn(b.box));
    if (roundA) return circleOverlaps(circleIn(a.box), b);
    return roundB ? circleOverlaps(circleIn(b.box), a) : b.overlaps(a.box);
}

void findOverlaps(State& state) {
    std::vector<Overlap>& overlaps = state.overlaps;
    overlaps.swap(state.oldOverlaps);
    overlaps.clear();
    for (int index = 0; index < state.size(); ++index) search(state, index);
    sortItems(overlaps, before);
    overlaps.erase(std::unique(overlaps.begin(), overlaps.end(), samePair), overlaps.end());

    auto old = state.oldOverlaps.begin();
    for (Overlap& pair : overlaps) {
        while (old != state.oldOverlaps.end() && before(*old, pair)) ++old;
        pair.began = old == state.oldOverlaps.end() || !samePair(*old, pair);
    }
}

} // namespace skiff::detail::physics
