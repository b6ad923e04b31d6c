#include "sokoban/scenes/board/viewport.hpp"

#include "kit/board.hpp"

#include <algorithm>

namespace sokoban {
namespace {

constexpr float playableZoom = 16 / squareSide;
constexpr float closeZoom = 32 / squareSide;

} // namespace

Viewport::Viewport(kit::Screen& screen, Strokes strokes)
    : screen_(screen), view_(screen, screen.camera(),
                             {.mostZoom = 128 / squareSide,
                              .mostFitZoom = 88 / squareSide,
                              .closeZoom = closeZoom,
                              .opensCloseBelow = playableZoom,
                              .doubleTapsBelow = playableZoom,
                              .leastTapZoom = playableZoom,
                              .tileSize = squareSide,
                              .strokes = strokes}) {
    kit::addVeil(screen, view_);
}

void Viewport::arrange(const Rect& area, const Rect& inner, Vec2i squares) const {
    view_.setKeys(kit::boardKeys(screen_, "sokoban.zoomIn", "sokoban.zoomOut", false));
    view_.frame(Rect::at({}, toVec2(squares) * squareSide), area, inner.grown(-8));
    const float top = std::max(area.y, inner.center().y - view_.bounds().height * view_.fitZoom() / 2);
    screen_.ui().keepClear(large() ? area : Rect{area.x, top, area.width, area.bottom() - top});
}

void Viewport::toggleOverview() const {
    view_.zoomTo(view_.showsAll() ? closeZoom : 0);
}

bool Viewport::large() const {
    return view_.fitZoom() < playableZoom;
}

} // namespace sokoban
