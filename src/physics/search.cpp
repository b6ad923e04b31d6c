#include "physics/state.hpp"

namespace skiff::detail::physics {

void State::search(const Box& area, const Function<bool(int)>& wanted,
                   const Function<void(int, const Solid&, Vec2i)>& visit, Among among) const {
    boxes.forEach(
        area,
        [&](int index) {
            if (wanted(index)) visit(index, solidOf(index), Vec2i{});
        },
        among);
    for (const TileBody& grid : tileBodies) {
        if (!wanted(grid.index)) continue;
        grid.tiles->forEach(boxes[grid.index].corner(), area,
                            [&](const Solid& solid, Vec2i cell) { visit(grid.index, solid, cell); });
    }
}

} // namespace skiff::detail::physics
