#include "physics/overlaps.hpp"

#include "core/sort.hpp"
#include "physics/sweep.hpp"

#include <cstdlib>

namespace skiff::detail::physics {
namespace {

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

// Adds the pair if the mover is on the solid now, or went right through it.
void addIfMet(const State& state, int mover, int other, const Solid& solid, Vec2i cell,
              std::vector<Overlap>& found) {
    const Body& a = state[mover];
    const Body& b = state[other];
    const Box& box = state.boxes[mover];
    const Sweep sweep = sweepAgainst(box, a.options.round, travelOf(state, mover) - travelOf(state, other),
                                     solid, b.options.round);
    if (!shapesOverlap({box}, a.options.round, solid, b.options.round)) {
        // Solid bodies go around each other, whatever the straight line between their ends crosses.
        const bool passes =
            a.options.sensor || (!a.meets(b) && (wentFast(state, mover) || wentFast(state, other)));
        // What it only left was reported when it entered, unless it was put there: a shot from point blank.
        const bool entered = sweep.enters >= 0 || (a.fresh && wentFast(state, mover)) ||
                             (!a.options.sensor && b.fresh && wentFast(state, other));
        if (!passes || !entered || !(sweep.enters < 1 && sweep.leaves > std::max(sweep.enters, 0.0F))) return;
    }
    const float fraction = sweep.enters > 0 ? std::min(sweep.enters, 1.0F) : 0;
    const Vec2 point = toRect(solid.box).center() +
                       (sweep.point - toVec2(travelOf(state, other)) * (1 - fraction)) / unitsPerPixel;
    const Overlap met{state.idOf(mover), state.idOf(other), false, fraction, point, sweep.normal, cell};
    // The pieces of a grid come one after another, and the first that was met stands for all.
    if (found.empty() || found.back().sensor != met.sensor || found.back().other != met.other) {
        found.push_back(met);
    } else if (fraction < found.back().fraction) {
        found.back() = met;
    }
}

// Of two bodies, the one that ranks higher is swept against the other.
int rankOf(const Body& body) {
    return body.options.sensor ? 2 : (body.isTiles ? -1 : (body.rise != 0 ? 0 : 1));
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

bool wentFast(const State& state, int index) {
    const Vec2i travel = travelOf(state, index);
    return std::abs(travel.x) * 2 > state.boxes[index].width() ||
           std::abs(travel.y) * 2 > state.boxes[index].height();
}

void addOverlaps(const State& state, int index, const Function<bool(int)>& wanted,
                 std::vector<Overlap>& found) {
    state.forEachSolid(
        state.boxes[index].swept(-travelOf(state, index)),
        [&](int other) { return other != index && wanted(other); },
        [&](int other, const Solid& solid, Vec2i cell) {
            const int lead = rankOf(state[index]) - rankOf(state[other]);
            const bool mine = lead != 0 ? lead > 0 : index < other;
            addIfMet(state, mine ? index : other, mine ? other : index, mine ? solid : state.solidOf(index),
                     cell, found);
        });
}

void orderOverlaps(const State& state, std::vector<Overlap>& found, std::vector<Overlap>& known) {
    bool byTime = false;
    const auto order = [&byTime](const Overlap& a, const Overlap& b) {
        return byTime && a.fraction != b.fraction ? a.fraction < b.fraction : before(a, b);
    };
    sortItems(found, order);
    found.erase(std::unique(found.begin(), found.end(), samePair), found.end());

    auto old = known.begin();
    for (Overlap& pair : found) {
        while (old != known.end() && before(*old, pair)) ++old;
        const float stopped = std::min(state.bodies[pair.sensor.index].stoppedBefore,
                                       state.bodies[pair.other.index].stoppedBefore);
        pair.began =
            old == known.end() || !samePair(*old, pair) || (old->fraction >= stopped && old->fraction > 0);
    }
    known = found;
    byTime = true;
    sortItems(found, order);
}

// A sensor looks along its own path, and a fast body looks along its path for the sensors it has left behind.
void findOverlaps(State& state) {
    state.overlaps.clear();
    for (int index = 0; index < state.size(); ++index) {
        const Body& body = state[index];
        if (!body.alive() || !(body.options.sensor || wentFast(state, index))) continue;
        const auto wanted = [&](int other) {
            return body.meets(state[other]) && (body.options.sensor || state[other].options.sensor);
        };
        addOverlaps(state, index, wanted, state.overlaps);
    }
    orderOverlaps(state, state.overlaps, state.oldOverlaps);
}

} // namespace skiff::detail::physics
