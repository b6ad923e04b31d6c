#include "rigid/tile_outline.hpp"

#include "core/sort.hpp"
#include "physics/map_shapes.hpp"
#include "physics/solid.hpp"

#include <array>
#include <numeric>
#include <tuple>

namespace skiff::detail::rigid {
namespace {

/// Where a piece's side begins or ends. On the lattice of the arcade physics, sides that meet do so exactly.
struct SideEnd {
    /// Its line: a direction in lowest terms, and how far it passes from zero.
    Vec2i direction;
    std::int64_t offset;
    bool oneWay;
    std::int64_t along;
    Vec2i point;
    /// What it adds to the number of sides that run forward, less those that run back; and to the numbers of
    /// the block's own that run each way.
    int winding;
    std::array<int, 2> owned;

    auto line() const { return std::tie(direction.x, direction.y, offset, oneWay); }
};

struct Stretch {
    Vec2i from;
    Vec2i to;
    bool oneWay;
    bool owned;
};

void addSide(Vec2i from, Vec2i to, bool oneWay, bool owned, std::vector<SideEnd>& ends) {
    if (from == to) return;
    const bool back = to.x != from.x ? to.x < from.x : to.y < from.y;
    if (back) std::swap(from, to);
    const int divisor = std::gcd(to.x - from.x, to.y - from.y);
    const Vec2i way{(to.x - from.x) / divisor, (to.y - from.y) / divisor};
    for (const int step : {1, -1}) {
        const Vec2i at = step > 0 ? from : to;
        const int own = owned ? step : 0;
        ends.push_back({way,
                        std::int64_t{at.x} * way.y - std::int64_t{at.y} * way.x,
                        oneWay,
                        std::int64_t{at.x} * way.x + std::int64_t{at.y} * way.y,
                        at,
                        back ? -step : step,
                        {back ? 0 : own, back ? own : 0}});
    }
}

void addPiece(const Collider& piece, Vec2i corner, bool owned, std::vector<SideEnd>& ends) {
    const physics::Solid solid = physics::toSolid(piece);
    const physics::Box box = solid.box.moved(corner);
    const std::array<Vec2i, 4> corners{{{box.left, box.top + std::max(solid.rise, 0)},
                                        {box.right, box.top + std::max(-solid.rise, 0)},
                                        {box.right, box.bottom - std::max(solid.bottomRise, 0)},
                                        {box.left, box.bottom - std::max(-solid.bottomRise, 0)}}};
    for (std::size_t side = 0; side < (piece.oneWay ? 1 : 4); ++side)
        addSide(corners[side], corners[(side + 1) % 4], piece.oneWay, owned, ends);
}

/// Walks along each line, where sides that run opposite ways cancel.
std::vector<Stretch> stretchesOf(std::vector<SideEnd>& ends) {
    sortItems(ends, [](const SideEnd& a, const SideEnd& b) {
        return a.line() != b.line() ? a.line() < b.line() : a.along < b.along;
    });
    std::vector<Stretch> stretches;
    int winding = 0;
    std::array<int, 2> owned{};
    for (std::size_t at = 0; at + 1 < ends.size(); ++at) {
        const SideEnd& end = ends[at];
        winding += end.winding;
        owned = {owned[0] + end.owned[0], owned[1] + end.owned[1]};
        const Vec2i next = ends[at + 1].point;
        if (winding == 0 || next == end.point || end.line() != ends[at + 1].line()) continue;
        const bool forward = winding > 0;
        const Stretch stretch{forward ? end.point : next, forward ? next : end.point, end.oneWay,
                              owned[forward ? 0 : 1] > 0};
        Stretch* last = stretches.empty() ? nullptr : &stretches.back();
        const auto inLine = [&](Vec2i way) {
            return std::int64_t{way.x} * end.direction.y == std::int64_t{way.y} * end.direction.x;
        };
        if (last != nullptr && (forward ? last->to : last->from) == end.point &&
            inLine(last->to - last->from) && last->oneWay == stretch.oneWay && last->owned == stretch.owned) {
            (forward ? last->to : last->from) = next;
        } else {
            stretches.push_back(stretch);
        }
    }
    return stretches;
}

/// Finds the stretch that starts at a point.
class StretchIndex {
public:
    explicit StretchIndex(std::vector<Stretch> stretches) : stretches_(std::move(stretches)) {
        sortItems(stretches_, [](const Stretch& a, const Stretch& b) {
            return std::tie(a.from.x, a.from.y, a.oneWay, a.to.x, a.to.y) <
                   std::tie(b.from.x, b.from.y, b.oneWay, b.to.x, b.to.y);
        });
    }

    /// Where the outline goes on to after `from` and `to`; straight on if it ends there.
    Vec2i after(Vec2i from, Vec2i to) const {
        const auto startOf = [](const Stretch& stretch) { return std::pair(stretch.from.x, stretch.from.y); };
        const auto found = std::ranges::lower_bound(stretches_, std::pair(to.x, to.y), {}, startOf);
        return found != stretches_.end() && found->from == to ? found->to : to + (to - from);
    }

private:
    std::vector<Stretch> stretches_;
};

} // namespace

Vec2 cornerOfTile(const TileGrid& grid, Vec2i cell) {
    const Vec2 across = grid.columnStep != Vec2{} ? grid.columnStep : Vec2{grid.tileSize.x, 0};
    const Vec2 down = grid.rowStep != Vec2{} ? grid.rowStep : Vec2{0, grid.tileSize.y};
    return grid.position + across * static_cast<float>(cell.x) + down * static_cast<float>(cell.y) +
           grid.oddColumnShift * static_cast<float>(cell.x & 1) +
           grid.oddRowShift * static_cast<float>(cell.y & 1);
}

std::vector<OutlineEdge> outlineOf(const TileGrid& grid, Vec2i first, Vec2i size) {
    // The neighbours are looked at too. On a staggered map they are up to two cells away.
    constexpr int margin = 2;
    const Vec2 origin = cornerOfTile(grid, first);
    const auto stepTo = [&](Vec2i cell) {
        return physics::toUnits(cornerOfTile(grid, first + cell) - origin);
    };
    // Rounded once, so that cells of any size meet exactly.
    const bool plain = grid.columnStep == Vec2{} && grid.rowStep == Vec2{} && grid.oddColumnShift == Vec2{} &&
                       grid.oddRowShift == Vec2{};
    const Vec2i tile = physics::toUnits(grid.tileSize);
    std::vector<SideEnd> ends;
    Collider whole;
    for (int y = -margin; y < size.y + margin; ++y) {
        for (int x = -margin; x < size.x + margin; ++x) {
            for (const Collider& piece : physics::piecesIn(grid, first + Vec2i{x, y}, whole)) {
                const Vec2i corner = plain && std::max(tile.x, tile.y) < 1 << 22
                                         ? Vec2i{x * tile.x, y * tile.y}
                                         : stepTo({x, y});
                addPiece(piece, corner, x >= 0 && y >= 0 && x < size.x && y < size.y, ends);
            }
        }
    }

    const std::vector<Stretch> stretches = stretchesOf(ends);
    std::vector<Stretch> reversed = stretches;
    for (Stretch& stretch : reversed) std::swap(stretch.from, stretch.to);
    const StretchIndex onward(stretches);
    const StretchIndex backward(std::move(reversed));
    const auto placeOf = [origin](Vec2i point) { return origin + toVec2(point) / physics::unitsPerPixel; };
    std::vector<OutlineEdge> edges;
    for (const auto& [from, to, oneWay, owned] : stretches) {
        if (owned)
            edges.push_back({placeOf(backward.after(to, from)), placeOf(from), placeOf(to),
                             placeOf(onward.after(from, to))});
    }
    return edges;
}

} // namespace skiff::detail::rigid
