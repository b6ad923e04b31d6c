#include "physics/tiles.hpp"

#include <skiff/core/hasher.hpp>

#include <cstdlib>
#include <tuple>
#include <utility>

namespace skiff::detail::physics {
namespace {

// Cells are combined by XOR, so that changing one does not mean reading them all.
std::uint64_t hashOf(Vec2i cell, std::uint16_t kind) {
    return kind == 0 ? 0 : Hasher().add(cell, kind).value();
}

Box around(const Box& a, const Box& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

std::int64_t crossProduct(Vec2i a, Vec2i b) {
    return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
}

} // namespace

Tiles::Tiles(TileGrid grid) : cells_(std::move(grid.cells)), reach_(toBox(Rect::at({}, grid.tileSize))) {
    const Box whole = reach_;
    tileSize_ = {whole.right, whole.bottom};
    layOut(grid);

    Hasher hasher;
    for (const std::vector<Collider>& pieces : grid.kinds) {
        kinds_.emplace_back();
        hasher.add(pieces.size());
        for (const Collider& piece : pieces) {
            const Box box = kinds_.back().emplace_back(toSolid(piece)).box;
            reach_ = around(reach_, box);
            hasher.add(piece.box, piece.rise, piece.oneWay);
            if (piece.bottomRise != 0) hasher.add(piece.bottomRise);
        }
    }
    kinds_.emplace_back().push_back({whole});
    if (!orthogonal_) hasher.add(columnStep_, rowStep_, oddColumnShift_, oddRowShift_);
    hash_ = hasher.add(tileSize_).value();
    cells_.forEachCell([this](Vec2i cell) { hash_ ^= hashOf(cell, cells_[cell]); });
}

void Tiles::layOut(const TileGrid& grid) {
    const Vec2i across{tileSize_.x, 0};
    const Vec2i down{0, tileSize_.y};
    columnStep_ = toUnits(grid.columnStep);
    rowStep_ = toUnits(grid.rowStep);
    if (columnStep_ == Vec2i{}) columnStep_ = across;
    if (rowStep_ == Vec2i{}) rowStep_ = down;
    // Steps along one line would put many cells in each place.
    if (crossProduct(columnStep_, rowStep_) == 0) std::tie(columnStep_, rowStep_) = std::pair(across, down);
    const auto withinTile = [&](Vec2 shift) {
        return Vec2i{nearest(shift.x * unitsPerPixel, tileSize_.x),
                     nearest(shift.y * unitsPerPixel, tileSize_.y)};
    };
    oddColumnShift_ = withinTile(grid.oddColumnShift);
    oddRowShift_ = withinTile(grid.oddRowShift);
    orthogonal_ =
        columnStep_ == across && rowStep_ == down && oddColumnShift_ == Vec2i{} && oddRowShift_ == Vec2i{};

    // On a slanted grid, both steps add to one coordinate.
    const int range = orthogonal_ ? maxCoordinate : maxCoordinate / 2;
    const auto most = [range](Vec2i step) { return range / std::max(std::abs(step.x), std::abs(step.y)); };
    usable_ = {std::min(cells_.size().x, most(columnStep_)), std::min(cells_.size().y, most(rowStep_))};
    if (orthogonal_) {
        bounds_ = {0, 0, tileSize_.x * usable_.x, tileSize_.y * usable_.y};
    } else {
        const Box cell{0, 0, tileSize_.x, tileSize_.y};
        bounds_ = cell.swept(columnStep_ * std::max(usable_.x - 1, 0))
                      .swept(rowStep_ * std::max(usable_.y - 1, 0))
                      .swept(oddColumnShift_)
                      .swept(oddRowShift_);
    }
}

void Tiles::set(Vec2i cell, std::uint16_t kind) {
    hash_ ^= hashOf(cell, cells_[cell]) ^ hashOf(cell, kind);
    cells_[cell] = kind;
}

std::uint16_t Tiles::kindWith(std::span<const Collider> pieces) {
    if (pieces.empty()) return 0;
    std::vector<Solid> solids;
    for (const Collider& piece : pieces) solids.push_back(toSolid(piece));
    // Kind 0 is empty whatever it lists, and cells may have any number for the one that fills them.
    const auto known = std::find(kinds_.begin() + 1, kinds_.end(), solids);
    if (known != kinds_.end()) return static_cast<std::uint16_t>(known - kinds_.begin());
    std::size_t kind = kinds_.size();
    for (const std::size_t used : cells_) kind = std::max(kind, used + 1);
    constexpr std::uint16_t lastKind = std::numeric_limits<std::uint16_t>::max();
    if (kind >= lastKind) return lastKind;

    Hasher hasher;
    for (const Collider& piece : pieces)
        hasher.add(kind, piece.box, piece.rise, piece.oneWay, piece.bottomRise);
    hash_ ^= hasher.value();
    for (const Solid& solid : solids) reach_ = around(reach_, solid.box);
    kinds_.resize(kind + 2, std::vector(kinds_.back()));
    kinds_[kind] = std::move(solids);
    return static_cast<std::uint16_t>(kind);
}

Box Tiles::cellsNearOnLattice(const Box& area) const {
    // The places where a cell's corner, before its shifts, would put some of the cell in the area.
    const Box reach = reach_.swept(oddColumnShift_).swept(oddRowShift_);
    const Box places = Box{area.left - reach.right, area.top - reach.bottom, area.right - reach.left,
                           area.bottom - reach.top}
                           .moved(bounds_.corner());
    const std::int64_t cellArea = crossProduct(columnStep_, rowStep_);
    Box cells{usable_.x, usable_.y, 0, 0};
    for (const int y : {places.top, places.bottom}) {
        for (const int x : {places.left, places.right}) {
            const auto column = static_cast<int>(
                std::clamp<std::int64_t>(crossProduct({x, y}, rowStep_) / cellArea, 0, usable_.x));
            const auto row = static_cast<int>(
                std::clamp<std::int64_t>(crossProduct(columnStep_, {x, y}) / cellArea, 0, usable_.y));
            cells =
                around(cells, {column, row, std::min(column + 1, usable_.x), std::min(row + 1, usable_.y)});
        }
    }
    return cells;
}

Box Tiles::cellsNear(const Box& area) const {
    if (!orthogonal_) return cellsNearOnLattice(area);
    const auto count = [](int edge, int size, int most) {
        return edge < 0 ? 0 : std::min(edge / size + 1, most);
    };
    return {count(area.left - reach_.right, tileSize_.x, usable_.x),
            count(area.top - reach_.bottom, tileSize_.y, usable_.y),
            count(area.right - reach_.left - 1, tileSize_.x, usable_.x),
            count(area.bottom - reach_.top - 1, tileSize_.y, usable_.y)};
}

} // namespace skiff::detail::physics
