#pragma once

#include "physics/solid.hpp"

#include <span>
#include <vector>

namespace skiff::detail::physics {

/// A TileGrid in units, with the corner of the box around its cells at the origin.
class Tiles {
public:
    explicit Tiles(TileGrid grid);

    /// The box around the cells, from the corner of cell (0, 0).
    const Box& bounds() const { return bounds_; }
    std::uint64_t hash() const { return hash_; }
    bool contains(Vec2i cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < usable_.x && cell.y < usable_.y;
    }
    void set(Vec2i cell, std::uint16_t kind);
    /// The kind that has these pieces, which is added if there is none.
    std::uint16_t kindWith(std::span<const Collider> pieces);
    /// A box that holds any tile in that cell.
    Box reachOf(Vec2i cell) const { return reach_.moved(cornerOf(cell)); }

    /// Calls `visit(solid, cell)` for each piece whose box overlaps `area`, with the grid put at `origin`.
    template <class Visit>
    void forEach(Vec2i origin, const Box& area, Visit visit) const {
        const Box cells = cellsNear(area.moved(-origin));
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) {
                const std::size_t kind = cells_[{x, y}];
                if (kind == 0) continue;
                for (Solid piece : kinds_[std::min(kind, kinds_.size() - 1)]) {
                    piece.box = piece.box.moved(origin + cornerOf({x, y}));
                    if (piece.box.overlaps(area)) visit(piece, Vec2i{x, y});
                }
            }
        }
    }

private:
    Vec2i cornerOf(Vec2i cell) const {
        if (orthogonal_) return {cell.x * tileSize_.x, cell.y * tileSize_.y};
        return columnStep_ * cell.x + rowStep_ * cell.y + oddColumnShift_ * (cell.x & 1) +
               oddRowShift_ * (cell.y & 1) - bounds_.corner();
    }
    void layOut(const TileGrid& grid);
    Box cellsNearOnLattice(const Box& area) const;
    Box cellsNear(const Box& area) const;

    Grid<std::uint16_t> cells_;
    /// The last kind fills its cell, and stands for all beyond it.
    std::vector<std::vector<Solid>> kinds_;
    Vec2i tileSize_;
    bool orthogonal_ = true;
    Vec2i columnStep_;
    Vec2i rowStep_;
    Vec2i oddColumnShift_;
    Vec2i oddRowShift_;
    Box bounds_;
    /// How many columns and rows fit within the range of coordinates.
    Vec2i usable_;
    /// Holds every piece of every kind, since a piece may stick out of its cell.
    Box reach_;
    std::uint64_t hash_ = 0;
};

} // namespace skiff::detail::physics
