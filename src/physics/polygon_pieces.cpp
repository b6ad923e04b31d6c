#include "physics/polygon_pieces.hpp"

#include "core/sort.hpp"
#include "physics/solid.hpp"

#include <array>

namespace skiff::detail::physics {
namespace {

/// An edge's height at the left and right of one slice.
using EdgeHeights = std::array<float, 2>;

/// On the world's own lattice, neighbouring pieces meet exactly and leave no ledge to catch on.
float onLattice(float value) {
    return toPixels(nearest(value * unitsPerPixel));
}

std::vector<EdgeHeights> edgesAcross(const std::vector<Vec2>& corners, float left, float right) {
    std::vector<EdgeHeights> edges;
    Vec2 previous = corners.back();
    for (const Vec2 corner : corners) {
        const Vec2 from = previous.x < corner.x ? previous : corner;
        const Vec2 to = previous.x < corner.x ? corner : previous;
        previous = corner;
        if (from.x > left || to.x < right) continue;
        const auto heightAt = [&](float x) {
            return onLattice(from.y + (to.y - from.y) * ((x - from.x) / (to.x - from.x)));
        };
        edges.push_back({heightAt(left), heightAt(right)});
    }
    sortItems(edges, [](const EdgeHeights& a, const EdgeHeights& b) {
        return a[0] + a[1] != b[0] + b[1] ? a[0] + a[1] < b[0] + b[1] : a[0] < b[0];
    });
    return edges;
}

} // namespace

void addPolygonPieces(std::vector<Vec2> corners, bool oneWay, std::vector<Collider>& pieces) {
    std::vector<float> cuts;
    for (Vec2& corner : corners) {
        corner = {onLattice(corner.x), onLattice(corner.y)};
        cuts.push_back(corner.x);
    }
    sortItems(cuts, [](float a, float b) { return a < b; });
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const float left = cuts[cut - 1];
        const float right = cuts[cut];
        if (left == right) continue;
        // From the top down, the edges lead into the polygon and out of it in turn.
        const std::vector<EdgeHeights> edges = edgesAcross(corners, left, right);
        for (std::size_t exit = 1; exit < edges.size(); exit += 2) {
            const EdgeHeights& upper = edges[exit - 1];
            const EdgeHeights& lower = edges[exit];
            // Edges that cross within the slice count as all that lies between their ends.
            const EdgeHeights top{std::min(upper[0], lower[0]), std::min(upper[1], lower[1])};
            const EdgeHeights bottom{std::max(upper[0], lower[0]), std::max(upper[1], lower[1])};
            if (top == bottom) continue;
            const float highest = std::min(top[0], top[1]);
            pieces.push_back({{left, highest, right - left, std::max(bottom[0], bottom[1]) - highest},
                              top[0] - top[1],
                              oneWay,
                              bottom[0] - bottom[1]});
        }
    }
}

} // namespace skiff::detail::physics
