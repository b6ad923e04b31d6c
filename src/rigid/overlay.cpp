#include "rigid/state.hpp"

#include <limits>

namespace skiff {

using detail::rigid::State;

namespace {

constexpr float overlayLine = 1.5F;

Color colorOfFixture(const b2Fixture& fixture) {
    const b2Body& body = *fixture.GetBody();
    if (fixture.IsSensor()) return rgb(0xffc53d);
    if (body.GetType() == b2_dynamicBody) return body.IsAwake() ? rgb(0x2fd3a0) : rgb(0x9aa3b8);
    return body.GetType() == b2_kinematicBody ? rgb(0xc58bff) : rgb(0x5b9cfa);
}

void drawFixture(const Painter& painter, const State& state, const b2Fixture& fixture) {
    const auto placeOf = [&](b2Vec2 point) { return state.toUnits(fixture.GetBody()->GetWorldPoint(point)); };
    const auto placesOf = [&](const b2Vec2* points, int count) {
        std::vector<Vec2> places(static_cast<std::size_t>(count));
        std::transform(points, points + count, places.begin(), placeOf);
        return places;
    };
    const Color color = colorOfFixture(fixture);
    const ShapeStyle style{.fill = color.withAlpha(0.15F), .stroke = color, .strokeWidth = overlayLine};
    const b2Shape* shape = fixture.GetShape();
    if (shape->GetType() == b2Shape::e_circle) {
        const b2Vec2 middle = static_cast<const b2CircleShape*>(shape)->m_p;
        painter.circle({placeOf(middle), shape->m_radius * state.options.unitsPerMeter}, style);
        painter.line(std::array{placeOf(middle), placeOf(middle + b2Vec2{shape->m_radius, 0})}, color,
                     overlayLine);
    } else if (shape->GetType() == b2Shape::e_polygon) {
        const auto* polygon = static_cast<const b2PolygonShape*>(shape);
        painter.polygon(placesOf(polygon->m_vertices, polygon->m_count), style);
    } else if (shape->GetType() == b2Shape::e_chain) {
        const auto* chain = static_cast<const b2ChainShape*>(shape);
        painter.line(placesOf(chain->m_vertices, chain->m_count), color, overlayLine);
    } else {
        const auto* edge = static_cast<const b2EdgeShape*>(shape);
        painter.line(std::array{placeOf(edge->m_vertex1), placeOf(edge->m_vertex2)}, color, overlayLine);
    }
}

void drawRigidWorld(const Painter& painter, State& state) {
    const Rect view = painter.view();
    const b2AABB seen{state.toMeters(view.position()), state.toMeters(view.position() + view.size())};
    for (const b2Body* body = state.world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr;
             fixture = fixture->GetNext()) {
            if (fixture->GetType() == b2Shape::e_chain || b2TestOverlap(fixture->GetAABB(0), seen))
                drawFixture(painter, state, *fixture);
        }
    }
    for (const b2Joint* joint = state.world.GetJointList(); joint != nullptr; joint = joint->GetNext()) {
        const std::array ends{state.toUnits(joint->GetAnchorA()), state.toUnits(joint->GetAnchorB())};
        painter.line(ends, colors::white, overlayLine);
        for (const Vec2 end : ends) painter.circle({end, 3}, {.fill = colors::white});
    }
    for (b2Contact* contact = state.world.GetContactList(); contact != nullptr;
         contact = contact->GetNext()) {
        if (contact->IsTouching())
            painter.circle({state.impactOf(*contact).point, 2.5F}, {.fill = rgb(0xff5c6c)});
    }
}

} // namespace

void RigidPhysics::setDebugOverlay(bool shown) {
    State& state = *state_;
    state.overlay.destroy();
    if (!shown) return;
    state.overlay =
        state.stage.add.drawing({}, [&state](const Painter& painter) { drawRigidWorld(painter, state); });
    state.overlay.setDepth(std::numeric_limits<float>::max());
}

} // namespace skiff
