#include "core/sort.hpp"
#include "rigid/state.hpp"

namespace skiff {

using detail::rigid::Record;
using detail::rigid::State;

namespace {

bool isFindable(const Record& record, Layers mask) {
    return record.node.alive() && (record.options.layers & mask) != 0;
}

struct NearestOnRay final : b2RayCastCallback {
    NearestOnRay(State& state, Layers mask, Vec2 from, Vec2 to)
        : state(state), mask(mask), from(from), ray(to - from) {}

    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& normal,
                        float fraction) override {
        const Record& record = state.recordOf(fixture);
        if (fixture->IsSensor() || !isFindable(record, mask)) return -1;
        // A polygon's surface is outside the shape that Box2D has.
        const float inset = fixture->GetType() == b2Shape::e_polygon
                                ? detail::rigid::skinInset * state.options.unitsPerMeter
                                : 0;
        const float head = std::max(-dot(ray, {normal.x, normal.y}), length(ray) / 8);
        const float surface = std::max(fraction - inset / head, 0.0F);
        hit = {record.node, from + ray * surface, {normal.x, normal.y}, surface};
        return fraction;
    }

    State& state;
    Layers mask;
    Vec2 from;
    Vec2 ray;
    std::optional<RigidHit> hit;
};

/// Finds the slots of the bodies that overlap a piece of a shape.
struct Overlapping final : b2QueryCallback {
    Overlapping(State& state, Layers mask) : state(state), mask(mask) { nowhere.SetIdentity(); }

    void search(const b2Shape& piece) {
        shape = &piece;
        for (child = 0; child < piece.GetChildCount(); ++child) {
            piece.ComputeAABB(&box, nowhere, child);
            state.world.QueryAABB(this, box);
        }
    }

    bool ReportFixture(b2Fixture* fixture) override {
        const std::uint32_t slot = State::slotOfBody(fixture->GetBody());
        if (!isFindable(state.records[slot], mask) || (!slots.empty() && slots.back() == slot)) return true;
        const b2Shape* other = fixture->GetShape();
        for (int32 edge = 0; edge < other->GetChildCount(); ++edge) {
            if (!b2TestOverlap(fixture->GetAABB(edge), box) ||
                !b2TestOverlap(shape, child, other, edge, nowhere, fixture->GetBody()->GetTransform()))
                continue;
            slots.push_back(slot);
            break;
        }
        return true;
    }

    State& state;
    Layers mask;
    b2Transform nowhere;
    const b2Shape* shape = nullptr;
    int32 child = 0;
    b2AABB box{};
    std::vector<std::uint32_t> slots;
};

} // namespace

std::optional<RigidHit> RigidPhysics::raycast(Vec2 from, Vec2 to, Layers mask) const {
    state_->refreshTiles();
    const b2Vec2 start = state_->toMeters(from);
    const b2Vec2 end = state_->toMeters(to);
    NearestOnRay nearest(*state_, mask, state_->toUnits(start), state_->toUnits(end));
    if ((end - start).LengthSquared() > 0 && length(to - from) > 0)
        state_->world.RayCast(&nearest, start, end);
    return nearest.hit;
}

std::vector<Node> RigidPhysics::query(const RigidShape& area, Layers mask) const {
    state_->refreshTiles();
    Overlapping overlapping(*state_, mask);
    const float scale = 1 / state_->options.unitsPerMeter;
    // With the skin that Box2D gives them, polygons are then as large as was asked.
    const float inset = area.kind == RigidShape::Kind::Polygon ? b2_polygonRadius : 0;
    detail::rigid::forEachPiece(area, {{scale, 0}, {0, scale}, {}}, inset,
                                [&](const b2Shape& piece, float) { overlapping.search(piece); });
    detail::sortItems(overlapping.slots, std::less<>());
    std::vector<Node> found;
    for (const std::uint32_t slot : overlapping.slots) {
        if (found.empty() || found.back() != state_->records[slot].node)
            found.push_back(state_->records[slot].node);
    }
    return found;
}

Node RigidPhysics::nodeAt(Vec2 point, Layers mask) const {
    const std::vector<Node> found = query(RigidShape::circle(0, point), mask);
    const auto dynamic = std::ranges::find_if(found, [this](Node node) { return mass(node) > 0; });
    return dynamic != found.end() ? *dynamic : (found.empty() ? Node() : found.front());
}

} // namespace skiff
