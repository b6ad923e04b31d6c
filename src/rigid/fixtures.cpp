#include "rigid/fixtures.hpp"

#include "core/triangulate.hpp"

namespace skiff::detail::rigid {
namespace {

using Ring = std::vector<Vec2>;

/// Joining triangles takes time as the square of this.
constexpr std::size_t mostPolygonCorners = 2000;
/// In metres. Beyond this a float has no room for the solver's tolerances.
constexpr float largestShape = 1e5F;

float turnAt(Vec2 before, Vec2 corner, Vec2 after) {
    return b2Cross(toB2(corner - before), toB2(after - corner));
}

/// Positive if it runs clockwise on the screen.
float areaOfRing(const Ring& ring) {
    float sum = 0;
    for (std::size_t at = 2; at < ring.size(); ++at) sum += turnAt(ring[0], ring[at - 1], ring[at]);
    return sum / 2;
}

Vec2 cornerOfRing(const Ring& ring, std::size_t at) {
    return ring[at % ring.size()];
}

bool isConvex(const Ring& ring) {
    for (std::size_t at = 0; at < ring.size(); ++at) {
        if (!(turnAt(ring[at], cornerOfRing(ring, at + 1), cornerOfRing(ring, at + 2)) > 0)) return false;
    }
    return true;
}

/// Without the points that are too near the one before for the solver to tell apart.
Ring thinned(const Ring& points, bool closed) {
    Ring kept;
    for (const Vec2 point : points) {
        if (kept.empty() || distance(kept.back(), point) > b2_linearSlop) kept.push_back(point);
    }
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) <= b2_linearSlop) kept.pop_back();
    return kept;
}

Ring shrunk(const Ring& ring, float inset) {
    Ring inner;
    for (std::size_t at = 0; at < ring.size(); ++at) {
        const Vec2 in = normalized(ring[at] - cornerOfRing(ring, at + ring.size() - 1));
        const Vec2 out = normalized(cornerOfRing(ring, at + 1) - ring[at]);
        const Vec2 both = in + out;
        inner.push_back(ring[at] + Vec2{-both.y, both.x} * (inset / std::max(1 + dot(in, out), 0.25F)));
    }
    return inner;
}

/// Adds a triangle's third corner to a piece that shares an edge with it, if that stays convex.
bool absorb(Ring& piece, const Ring& triangle) {
    for (std::size_t at = 0; at < piece.size() && piece.size() < b2_maxPolygonVertices; ++at) {
        for (std::size_t side = 0; side < 3; ++side) {
            if (triangle[side] != cornerOfRing(piece, at + 1) ||
                cornerOfRing(triangle, side + 1) != piece[at])
                continue;
            const auto added = piece.insert(piece.begin() + static_cast<std::ptrdiff_t>(at) + 1,
                                            cornerOfRing(triangle, side + 2));
            if (isConvex(piece)) return true;
            piece.erase(added);
            return false;
        }
    }
    return false;
}

std::vector<Ring> convexPieces(const Ring& ring) {
    if (ring.size() <= b2_maxPolygonVertices && isConvex(ring)) return {ring};
    std::vector<Ring> pieces;
    const std::vector<std::uint32_t> corners = triangulate(ring);
    for (std::size_t at = 0; at < corners.size(); at += 3) {
        Ring triangle{ring[corners[at]], ring[corners[at + 1]], ring[corners[at + 2]]};
        if (areaOfRing(triangle) < 0) std::swap(triangle[1], triangle[2]);
        if (std::none_of(pieces.rbegin(), pieces.rend(),
                         [&](Ring& piece) { return absorb(piece, triangle); }))
            pieces.push_back(std::move(triangle));
    }
    return pieces;
}

// b2PolygonShape::Set would look for a hull, and can overrun its array where corners are nearly in line.
b2PolygonShape polygonOf(const Ring& piece) {
    b2PolygonShape polygon;
    polygon.m_count = static_cast<int32>(piece.size());
    for (std::size_t at = 0; at < piece.size(); ++at) {
        const Vec2 along = normalized(cornerOfRing(piece, at + 1) - piece[at]);
        polygon.m_vertices[at] = toB2(piece[at]);
        polygon.m_normals[at] = {along.y, -along.x};
    }
    b2MassData mass;
    polygon.ComputeMass(&mass, 1);
    polygon.m_centroid = mass.center;
    return polygon;
}

bool visitPolygon(Ring ring, float inset, const Function<void(const b2Shape&, float)>& visit) {
    if (areaOfRing(ring) < 0) std::ranges::reverse(ring);
    const float area = areaOfRing(ring);
    float perimeter = 0;
    for (std::size_t at = 0; at < ring.size(); ++at)
        perimeter += distance(ring[at], cornerOfRing(ring, at + 1));
    // A sliver would turn inside out.
    if (perimeter * inset < area / 2) ring = shrunk(ring, inset);
    bool any = false;
    for (const Ring& piece : convexPieces(ring)) {
        if (piece.size() < 3 || areaOfRing(piece) < b2_linearSlop * b2_linearSlop) continue;
        visit(polygonOf(piece), area / areaOfRing(ring));
        any = true;
    }
    return any;
}

// Box2D's chains have one side, so each of ours is two.
bool visitChain(const Ring& points, bool closed, const Function<void(const b2Shape&, float)>& visit) {
    if (points.size() < (closed ? 3U : 2U)) return false;
    std::vector<b2Vec2> line(points.size());
    std::ranges::transform(points, line.begin(), toB2);
    const auto count = static_cast<int32>(line.size());
    for (int side = 0; side < 2; ++side) {
        b2ChainShape chain;
        if (closed) {
            chain.CreateLoop(line.data(), count);
        } else {
            chain.CreateChain(line.data(), count, line[1], line[line.size() - 2]);
        }
        visit(chain, 1);
        std::ranges::reverse(line);
    }
    return true;
}

} // namespace

bool forEachPiece(const RigidShape& shape, const Transform& toMeters, float inset,
                  const Function<void(const b2Shape&, float)>& visit) {
    Ring points;
    for (const Vec2 point : shape.points) {
        if (!(length(points.emplace_back(toMeters(point))) < largestShape)) return false;
    }
    if (points.empty()) return false;
    if (shape.kind == RigidShape::Kind::Polygon)
        return points.size() <= mostPolygonCorners && visitPolygon(thinned(points, true), inset, visit);
    if (shape.kind != RigidShape::Kind::Circle) {
        const bool closed = shape.kind == RigidShape::Kind::Loop;
        return visitChain(thinned(points, closed), closed, visit);
    }
    b2CircleShape circle;
    circle.m_p = toB2(points[0]);
    circle.m_radius = shape.radius * std::min(length(toMeters.across), length(toMeters.down));
    if (!(circle.m_radius >= (inset > 0 ? b2_linearSlop : 0) && circle.m_radius < largestShape)) return false;
    visit(circle, 1);
    return true;
}

b2FixtureDef fixtureFor(const RigidOptions& options) {
    b2FixtureDef fixture;
    fixture.density = sane(options.density, 1e-4F, 1e6F);
    fixture.friction = sane(options.friction, 0, 1e3F);
    fixture.restitution = sane(options.bounce, 0, 1);
    fixture.isSensor = options.sensor;
    return fixture;
}

} // namespace skiff::detail::rigid
