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

constexpr float margin = 12;

float zoomToFit(Vec2i places, const Rect& area) {
    const Vec2 zoom = area.grown(-margin).size() / (toVec2(places) * cellSide);
    return std::min({zoom.x, zoom.y, viewLimits.mostFitZoom});
}

} // namespace

Viewport::Viewport(skiff::Stage& stage) : camera_(stage.camera()), view_(stage, camera_, viewLimits) {}

void Viewport::frame(Vec2i boardSize, const Rect& area, const Rect& room) {
    const bool otherBoard = std::exchange(boardSize_, boardSize) != boardSize;
    const bool otherRoom = std::exchange(room_, room) != room;
    const bool otherArea = area != view_.area();
    if (!otherBoard && !otherRoom && !otherArea) return;
    const float upright = zoomToFit(boardSize, area);
    const bool turned = upright > 0 && upright < comfortableZoom &&
                        zoomToFit({boardSize.y, boardSize.x}, area) > upright * 1.2F;

    const Vec2 middle = view_.visible().center();
    const bool swapped = std::exchange(turned_, turned) != turned;
    view_.frame(bounds(), area, room.grown(-margin));
    if (swapped) view_.centerOn({middle.y, middle.x});
    if (otherBoard) view_.reset();
    if (otherBoard || otherArea) view_.arrive();
}

bool Viewport::cramped() const {
    return view_.showsAll() && zoomToFit(places(), room_) < zoomToFit(places(), area());
}

Rect Viewport::restingPlace() const {
    const Rect seen = view_.visible();
    const float zoom = (room_.width - 2 * margin) / seen.width;
    return Rect::at(room_.center() - seen.center() * zoom, bounds().size() * zoom);
}

std::optional<Vec2i> Viewport::cellAt(Vec2 world) const {
    if (!bounds().contains(world)) return std::nullopt;
    return turned(toCell(world / cellSide));
}

} // namespace mines
