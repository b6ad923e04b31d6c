#include "pack/ldtk/planes.hpp"

#include <algorithm>

namespace skiff::tools::ldtk {

Result<> Planes::add(std::uint32_t id, float alpha, Vec2i cell, const Rect& box) {
    constexpr std::size_t mostPlanes = 256;
    constexpr std::size_t mostInSquare = 1024;
    const std::pair key(cell.y, cell.x);
    const Vec2i square = toCell(box.position() / tileSize_);
    std::size_t plane = 0;
    for (int y = square.y - 1; y <= square.y + 1; ++y) {
        for (int x = square.x - 1; x <= square.x + 1; ++x) {
            const auto found = near_.find({y, x});
            if (found == near_.end()) continue;
            for (const Placed& earlier : found->second) {
                if (!intersection(earlier.box, box).empty())
                    plane = std::max(plane, earlier.plane + (earlier.cell < key ? 0 : 1));
            }
        }
    }
    while (plane < planes_.size() && (planes_[plane].alpha != alpha || planes_[plane].cells.contains(key)))
        ++plane;
    std::vector<Placed>& placed = near_[{square.y, square.x}];
    if (plane == mostPlanes || placed.size() == mostInSquare)
        return Error{"its tiles lie more than 256 deep"};
    if (plane == planes_.size()) planes_.push_back({alpha, {}});
    planes_[plane].cells[key] = id;
    placed.push_back({box, key, plane});
    return {};
}

} // namespace skiff::tools::ldtk
