#pragma once

#include <skiff/core/function.hpp>
#include <skiff/core/grid.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace skiff {

struct MapLayer;
struct TileKind;
struct TileMap;

namespace detail {
struct PathAccess;

/// Where a PathGrid's cells lie. Every orientation is a lattice along two axes, on which the searches work;
/// only a staggered or hexagonal map numbers its cells otherwise.
struct Lattice {
    Vec2i first;
    Vec2i size;
    /// The corner of the lattice's place (0, 0), and its axes.
    Vec2 origin;
    Vec2 across{1, 0};
    Vec2 down{0, 1};
    bool staggered = false;
    bool staggerColumns = false;
    bool staggerEven = false;
    bool hexagonal = false;
    /// What each of the eight ways adds to a cell's index, in even and in odd rows of a staggered map.
    std::array<std::array<int, 8>, 2> strides{};

    friend bool operator==(const Lattice&, const Lattice&) = default;
};
} // namespace detail

/// The cost of a cell that cannot be entered or seen through.
inline constexpr int impassable = 0;

/// Ground to find ways over: what each cell costs to enter, from 1 to 255 or `impassable`, and where it lies
/// in game units. All around it is impassable. A copyable value.
class PathGrid {
public:
    PathGrid() = default;
    /// Open ground, whose cell (0, 0) has its top-left corner at `position`.
    explicit PathGrid(Vec2i size, Vec2 cellSize = {1, 1}, Vec2 position = {});
    /// Any grid, with `costOf(value)` for each of its cells.
    template <class T, detail::CallableAs<int, const T&> CostOf>
    PathGrid(const Grid<T>& cells, CostOf costOf, Vec2 cellSize = {1, 1}, Vec2 position = {})
        : PathGrid(cells.size(), cellSize, position) {
        fill([&](Vec2i cell) -> int { return costOf(cells[cell]); });
    }
    /// A tile layer in any orientation, with the map's cells and places. Its empty cells cost `emptyCost`. By
    /// default a tile is impassable, unless it has the property `cost`, or has `solid` set to false.
    PathGrid(const TileMap& map, const MapLayer& layer, const Function<int(const TileKind&)>& costOf = {},
             int emptyCost = 1);

    /// Its top-left cell, which is (0, 0) except on an infinite map, and its columns and rows.
    Vec2i firstCell() const { return lattice_.first; }
    Vec2i size() const { return lattice_.size; }

    int cost(Vec2i cell) const;
    bool passable(Vec2i cell) const { return cost(cell) != impassable; }
    /// A cost below 1 is `impassable`, and one above 255 is 255. Does nothing outside the grid.
    void setCost(Vec2i cell, int cost);

    /// The cell that holds a point, and the middle of a cell.
    Vec2i cellAt(Vec2 point) const;
    Vec2 centerOf(Vec2i cell) const;

    /// The same ground for a large body: a cell is impassable where a square that reaches `radius` from its
    /// middle would not fit.
    PathGrid forRadius(float radius) const;

    /// Changes whenever a cost does, and is the same for grids that have the same costs.
    std::uint64_t hash() const { return hash_; }

private:
    friend struct detail::PathAccess;

    struct Cell {
        std::uint8_t cost = 1;
        /// A bit for each way that leads on from here.
        std::uint8_t exits = 0;
        /// Which row of `Lattice::strides` it takes.
        std::uint8_t parity = 0;
    };

    void fill(const Function<int(Vec2i)>& costOf);
    void findExits(Vec2i cell);

    detail::Lattice lattice_;
    std::vector<Cell> cells_;
    /// No passable cell costs less, or more.
    int cheapest_ = 1;
    int dearest_ = 1;
    std::uint64_t hash_ = 0;
};

} // namespace skiff
