#include "minesweeper/scenes/viewport.hpp"

#include <algorithm>
#include <utility>

namespace mines {
namespace {

/// A board whose cells are smaller than this is turned if that helps.
constexpr float comfortableZoom = 32 / cellSide;
/// Smaller cells cannot be read, and too many would be in view.
constexpr float legibleZoom = 10 / cellSide;

// A huge board opens close enough to play, since an overview of closed cells shows nothing.
constexpr skiff::PanZoomOptions viewLimits{.leastZoom = legibleZoom,
                                           .mostZoom = 1.5F,
                                           .closeZoom = comfortableZoom,
                                           .opensCloseBelow = legibleZoom,
                                           .doubleTapsBelow = comfortableZoom,
                                           .leastTapZoom = 17 / cellSide};

} // namespace

Viewport::Viewport(skiff::Stage& stage) : camera_(stage.camera()), view_(stage, camera_, viewLimits) {}

void Viewport::frame(Vec2i boardSize, const Rect& area, float keptBelow) {
    const Rect inner = Rect{area.x, area.y, area.width, area.height - keptBelow}.grown(-12);
    if (boardSize == boardSize_ && inner == inner_) return;
    const bool otherBoard = std::exchange(boardSize_, boardSize) != boardSize;
    inner_ = inner;
    const auto zoomToFit = [&inner](Vec2i places) {
        const Vec2 zoom = inner.size() / (toVec2(places) * cellSide);
        return std::min(zoom.x, zoom.y);
    };
    const float upright = zoomToFit(boardSize);
    const bool turned =
        upright > 0 && upright < comfortableZoom && zoomToFit({boardSize.y, boardSize.x}) > upright * 1.2F;

    const Vec2 middle = view_.visible().center();
    const bool swapped = std::exchange(turned_, turned) != turned;
    view_.frame(bounds(), area, inner);
    if (swapped) view_.centerOn({middle.y, middle.x});
    if (otherBoard) view_.reset();
    view_.arrive();
}

std::optional<Vec2i> Viewport::cellAt(Vec2 world) const {
    if (!bounds().contains(world)) return std::nullopt;
    return turned(toCell(world / cellSide));
}

} // namespace mines
