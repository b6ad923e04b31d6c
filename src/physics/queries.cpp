#include "core/sort.hpp"
#include "physics/overlaps.hpp"

#include <cmath>

namespace skiff {

using namespace detail::physics;

namespace {

// A ray is searched in lengths of this many pixels, nearest first, so that a long one that ends early is
// cheap.
constexpr float rayPiece = 128;

struct Crossing {
    float fraction = -1;
    Vec2 normal;
};

Crossing crossCircle(const Rect& box, Vec2 from, Vec2 ray) {
    const float radius = std::min(box.width, box.height) / 2;
    const Vec2 offset = from - box.center();
    const float closest = -dot(offset, ray) / dot(ray, ray);
    const Vec2 miss = offset + ray * closest;
    const float inside = radius * radius - dot(miss, miss);
    if (inside <= 0) return {};
    const float fraction = closest - std::sqrt(inside / dot(ray, ray));
    return {fraction, normalized(offset + ray * fraction)};
}

// A solid is convex, so the ray is inside it from the last edge that it enters to the first that it leaves.
Crossing crossSolid(const Solid& solid, Vec2 from, Vec2 ray) {
    const Rect box = toRect(solid.box);
    Crossing enters;
    float leaves = 1;
    const auto edge = [&](Vec2 point, Vec2 normal) {
        const float outside = dot(from - point, normal);
        const float rate = dot(ray, normal);
        if (rate < 0 && outside / -rate > enters.fraction) enters = {outside / -rate, normal};
        if (rate > 0) leaves = std::min(leaves, outside / -rate);
        if (rate == 0 && outside > 0) leaves = -1;
    };
    edge({solid.rise > 0 ? box.right() : box.x, box.y}, solid.topNormal());
    edge({box.x, box.y}, {-1, 0});
    edge({box.right(), box.y}, {1, 0});
    edge({solid.bottomRise < 0 ? box.right() : box.x, box.bottom()}, solid.bottomNormal());
    return enters.fraction <= leaves && (!solid.oneWay || enters.normal.y < 0) ? enters : Crossing{};
}

void collect(const State& state, const Box& area, bool round, Layers mask, std::vector<BodyId>& found) {
    const auto wanted = [&](int index) { return (state[index].options.layers & mask) != 0; };
    state.forEachSolid(area, wanted, [&](int index, const Solid& solid, Vec2i) {
        const BodyId id = state.idOf(index);
        if (!found.empty() && found.back() == id) return;
        if (shapesOverlap({area}, round, solid, state[index].options.round)) found.push_back(id);
    });
    detail::sortItems(found, [](BodyId a, BodyId b) { return a.index < b.index; });
}

} // namespace

bool World::fits(BodyId body, Vec2 offset) const {
    const int index = state_->find(body);
    return index != noBody &&
           detail::physics::fits(*state_, index, state_->boxes[index].moved(toUnits(offset)));
}

std::optional<RayHit> World::raycast(Vec2 from, Vec2 to, Layers mask) const {
    const State& state = *state_;
    const Vec2 ray = to - from;
    if (!(length(ray) > 0)) return std::nullopt;
    const int pieces = nearest(length(ray) / rayPiece, 1 << 14) + 1;
    const auto wanted = [&](int index) {
        return (state[index].options.layers & mask) != 0 && !state[index].options.sensor;
    };
    std::optional<RayHit> first;
    for (int piece = 0; piece < pieces; ++piece) {
        const float near = static_cast<float>(piece) / static_cast<float>(pieces);
        if (first && first->fraction < near) break;
        const Vec2i start = toUnits(from + ray * near);
        const int margin = static_cast<int>(unitsPerPixel);
        const Box area = Box{-margin, -margin, margin, margin}.moved(start);
        const Box path = area.swept(toUnits(ray / static_cast<float>(pieces)));
        state.forEachSolid(path, wanted, [&](int index, const Solid& solid, Vec2i cell) {
            const auto [fraction, normal] = state[index].options.round
                                                ? crossCircle(toRect(solid.box), from, ray)
                                                : crossSolid(solid, from, ray);
            if (!(fraction >= 0 && fraction <= 1) || (first && fraction > first->fraction)) return;
            if (first && fraction == first->fraction && state.idOf(index).index >= first->body.index) return;
            first = RayHit{state.idOf(index), from + ray * fraction, normal, fraction, cell};
        });
    }
    return first;
}

void World::query(const Rect& area, std::vector<BodyId>& found, Layers mask) const {
    found.clear();
    collect(*state_, toBox(area), false, mask, found);
}

void World::query(const Circle& area, std::vector<BodyId>& found, Layers mask) const {
    found.clear();
    collect(*state_, toBox(Rect::at(area.center, {}).grown(area.radius)), true, mask, found);
}

void World::forEachCollider(const Rect& area, const Function<void(BodyId, const Collider&)>& visit) const {
    state_->forEachSolid(
        toBox(area), [](int) { return true; },
        [&](int index, const Solid& solid, Vec2i) {
            visit(state_->idOf(index),
                  {toRect(solid.box), toPixels(solid.rise), solid.oneWay, toPixels(solid.bottomRise)});
        });
}

} // namespace skiff
