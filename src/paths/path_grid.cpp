#include "paths/lattice.hpp"

#include <skiff/core/hasher.hpp>
#include <skiff/formats/tile_map.hpp>

namespace skiff {
namespace {

/// Cells are combined by XOR, so that changing one does not mean reading them all.
std::uint64_t hashOfCost(int index, int cost) {
    return cost == 1 ? 0 : Hasher().add(index, cost).value();
}

int usualCostOf(const TileKind& kind) {
    return kind.properties["cost"].integer(kind.properties["solid"].boolean(true) ? impassable : 1);
}

} // namespace

PathGrid::PathGrid(Vec2i size, Vec2 cellSize, Vec2 position) {
    lattice_ = {.size = {std::max(size.x, 0), std::max(size.y, 0)},
                .origin = position,
                .across = {cellSize.x, 0},
                .down = {0, cellSize.y}};
    fill([](Vec2i) { return 1; });
}

PathGrid::PathGrid(const TileMap& map, const MapLayer& layer, const Function<int(const TileKind&)>& costOf,
                   int emptyCost) {
    using Orientation = TileMap::Orientation;
    const bool ownCells = layer.tileSize.x > 0 && layer.tileSize != map.tileSize;
    const TileMap own{.tileSize = layer.tileSize};
    const TileMap& layout = ownCells ? own : map;

    // A layer of an infinite map is no larger than its tiles, and the ground goes on beyond those.
    Rect cells = Rect::at(toVec2(layer.firstCell), toVec2(layer.tiles.size()));
    for (const MapLayer& other : map.layers) {
        const Rect more = Rect::at(toVec2(other.firstCell), toVec2(other.tiles.size()));
        const Rect both = cells.empty() ? more : enclosing(cells, more);
        if (other.tileSize == layer.tileSize && !more.empty() && both.width * both.height <= 8e6F)
            cells = both;
    }
    lattice_ = {.first = toCell(cells.position()),
                .size = toCell(cells.size()),
                .staggered = layout.orientation == Orientation::Staggered ||
                             layout.orientation == Orientation::Hexagonal,
                .staggerColumns = layout.staggerColumns,
                .staggerEven = layout.staggerEven,
                .hexagonal = layout.orientation == Orientation::Hexagonal};
    const auto middleAt = [&](Vec2i place) {
        const Vec2 lean =
            layout.orientation == Orientation::Oblique ? Vec2{-layout.skew.x, layout.skew.y} / 2 : Vec2{};
        return layout.cellBounds(detail::fromLattice(lattice_, place)).center() + lean;
    };
    lattice_.across = (middleAt({2, 0}) - middleAt({})) / 2;
    lattice_.down = (middleAt({0, 2}) - middleAt({})) / 2;
    lattice_.origin = layer.offset + middleAt({}) - (lattice_.across + lattice_.down) / 2;

    // By `Tile::id`, or -1 until it is needed.
    std::vector<int> known(map.kinds.size(), -1);
    fill([&](Vec2i cell) {
        const Tile tile = layer.tile(cell);
        if (!tile || static_cast<std::size_t>(tile.id) >= known.size()) return emptyCost;
        int& cost = known[static_cast<std::size_t>(tile.id)];
        if (cost < 0) cost = std::max(costOf ? costOf(map.kind(tile)) : usualCostOf(map.kind(tile)), 0);
        return cost;
    });
}

void PathGrid::fill(const Function<int(Vec2i)>& costOf) {
    for (int parity = 0; parity < 2; ++parity) {
        for (int way = 0; way < 8; ++way) {
            const Vec2i step = detail::neighbourOf(lattice_, {parity, parity}, way) - Vec2i{parity, parity};
            lattice_.strides[static_cast<std::size_t>(parity)][static_cast<std::size_t>(way)] =
                step.y * lattice_.size.x + step.x;
        }
    }
    cells_.resize(static_cast<std::size_t>(lattice_.size.x) * static_cast<std::size_t>(lattice_.size.y));
    const auto count = static_cast<int>(cells_.size());
    cheapest_ = 255;
    dearest_ = 1;
    hash_ = 0;
    for (int index = 0; index < count; ++index) {
        const Vec2i cell = detail::cellOfIndex(lattice_, index);
        const int cost = std::clamp(costOf(cell), 0, 255);
        cells_[static_cast<std::size_t>(index)] = {
            static_cast<std::uint8_t>(cost), 0,
            static_cast<std::uint8_t>((lattice_.staggerColumns ? cell.x : cell.y) & 1)};
        if (cost != impassable) cheapest_ = std::min(cheapest_, cost);
        dearest_ = std::max(dearest_, cost);
        hash_ ^= hashOfCost(index, cost);
    }
    for (int index = 0; index < count; ++index) findExits(detail::cellOfIndex(lattice_, index));
}

void PathGrid::findExits(Vec2i cell) {
    if (!detail::holdsCell(lattice_, cell)) return;
    unsigned exits = 0;
    for (int way = 0; way < (lattice_.hexagonal ? 6 : 8); ++way) {
        const Vec2i step = detail::latticeWays[static_cast<std::size_t>(way)];
        const unsigned sides =
            way < 4 || lattice_.hexagonal ? 0 : (step.x > 0 ? 1U : 2U) | (step.y > 0 ? 4U : 8U);
        if ((exits & sides) == sides && passable(detail::neighbourOf(lattice_, cell, way)))
            exits |= 1U << way;
    }
    cells_[static_cast<std::size_t>(detail::indexOfCell(lattice_, cell))].exits =
        static_cast<std::uint8_t>(exits);
}

int PathGrid::cost(Vec2i cell) const {
    return detail::holdsCell(lattice_, cell)
               ? cells_[static_cast<std::size_t>(detail::indexOfCell(lattice_, cell))].cost
               : impassable;
}

void PathGrid::setCost(Vec2i cell, int cost) {
    if (!detail::holdsCell(lattice_, cell)) return;
    const int index = detail::indexOfCell(lattice_, cell);
    std::uint8_t& kept = cells_[static_cast<std::size_t>(index)].cost;
    cost = std::clamp(cost, 0, 255);
    hash_ ^= hashOfCost(index, kept) ^ hashOfCost(index, cost);
    kept = static_cast<std::uint8_t>(cost);
    if (cost != impassable) cheapest_ = std::min(cheapest_, cost);
    dearest_ = std::max(dearest_, cost);
    for (int way = 0; way < 8; ++way) findExits(detail::neighbourOf(lattice_, cell, way));
}

Vec2i PathGrid::cellAt(Vec2 point) const {
    return detail::cellOfPoint(lattice_, point);
}

Vec2 PathGrid::centerOf(Vec2i cell) const {
    return detail::middleOfCell(lattice_, cell);
}

PathGrid PathGrid::forRadius(float radius) const {
    PathGrid narrowed = *this;
    narrowed.fill([&](Vec2i cell) {
        return detail::dearestAlong(*this, centerOf(cell), centerOf(cell), radius) == impassable ? impassable
                                                                                                 : cost(cell);
    });
    return narrowed;
}

} // namespace skiff
