#pragma once

#include <skiff/core/geometry.hpp>
#include <skiff/core/result.hpp>

#include <cstdint>
#include <map>
#include <vector>

namespace skiff::tools::ldtk {

/// LDtk lays any number of tiles at any place. A map has one in a cell, so they are spread over grids that
/// are drawn in turn, as few as keep the order of those that overlap.
class Planes {
public:
    struct Plane {
        float alpha = 1;
        /// Tiled's IDs with their flips, by row and then column, which is the order in which they are drawn.
        std::map<std::pair<int, int>, std::uint32_t> cells;
    };

    /// No tile may be larger than `tileSize`.
    explicit Planes(float tileSize) : tileSize_(tileSize) {}

    /// Adds a tile over all earlier ones. It belongs to `cell`, and covers `box`. Fails if tiles pile up too
    /// deeply.
    Result<> add(std::uint32_t id, float alpha, Vec2i cell, const Rect& box);

    const std::vector<Plane>& all() const { return planes_; }

private:
    struct Placed {
        Rect box;
        std::pair<int, int> cell;
        std::size_t plane;
    };

    float tileSize_;
    std::vector<Plane> planes_;
    /// By the square of `tileSize_` that holds their corner.
    std::map<std::pair<int, int>, std::vector<Placed>> near_;
};

} // namespace skiff::tools::ldtk
