#include "minesweeper/scenes/viewport.hpp"

#include <skiff/core/math.hpp>

#include <algorithm>
#include <cmath>

namespace mines {
namespace {

/// Screen units kept free round the board.
constexpr float margin = 12;
/// Smaller cells cannot be read, and too many would be in view.
constexpr float leastZoom = 10 / cellSide;
constexpr float mostZoom = 1.5F;
/// A board whose cells are smaller than this is turned if that helps.
constexpr float comfortableZoom = 32 / cellSide;

float limitAxis(float center, float boardLength, float viewLength) {
    if (boardLength <= viewLength) return boardLength / 2;
    return std::clamp(center, viewLength / 2, boardLength - viewLength / 2);
}

} // namespace

Viewport::Viewport(skiff::Stage& stage)
    : window_(stage.add.group()), content_(stage.add.to(window_).group()) {}

void Viewport::frame(Vec2i boardSize, const Rect& area) {
    if (boardSize == boardSize_ && area == area_) return;
    adjusted_ = adjusted_ && boardSize == boardSize_;
    const bool wasTurned = turned_;
    boardSize_ = boardSize;
    area_ = area;
    const float upright = zoomToFit(boardSize);
    turned_ =
        upright > 0 && upright < comfortableZoom && zoomToFit({boardSize.y, boardSize.x}) > upright * 1.2F;
    fitZoom_ = zoomToFit(places());

    if (turned_ != wasTurned) now_.center = {now_.center.y, now_.center.x};
    // A huge board starts close enough to play, since an overview of closed cells shows nothing.
    if (!adjusted_)
        now_ = {bounds().center(), fitZoom_ < leastZoom ? comfortableZoom : std::min(fitZoom_, 1.0F)};
    now_ = goal_ = limited(now_);
    velocity_ = {};
    apply();
    content_.teleport(content_.position());
}

void Viewport::update(bool instant) {
    if (velocity_ != Vec2{}) {
        const Vec2 velocity = velocity_;
        pan(velocity);
        if (!instant && length(velocity) > 0.3F) velocity_ = velocity * 0.93F;
    }
    const bool close =
        distance(goal_.center, now_.center) < 0.2F && std::abs(goal_.zoom - now_.zoom) < 0.001F;
    constexpr float share = 0.22F;
    now_ = instant || close
               ? goal_
               : limited({lerp(now_.center, goal_.center, share), skiff::lerp(now_.zoom, goal_.zoom, share)});
    apply();
}

Rect Viewport::toScreen(const Rect& box) const {
    return Rect::at(area_.center() + (box.position() - now_.center) * now_.zoom, box.size() * now_.zoom);
}

std::optional<Vec2i> Viewport::cellAt(Vec2 screen) const {
    const Vec2 point = fromScreen(screen);
    if (!area_.contains(screen) || !bounds().contains(point)) return std::nullopt;
    return turned(toCell(point / cellSide));
}

void Viewport::pan(Vec2 screenDelta) {
    now_ = goal_ = limited({now_.center - screenDelta / now_.zoom, now_.zoom});
    velocity_ = {};
    adjusted_ = pannable();
}

void Viewport::zoomBy(float factor, Vec2 screen) {
    const float zoom = limited({{}, now_.zoom * factor}).zoom;
    now_ = goal_ = limited({fromScreen(screen) - (screen - area_.center()) / zoom, zoom});
    adjusted_ = pannable();
}

void Viewport::focusOn(Vec2i cell, float size) {
    goal_ = limited({boxOf(cell).center(), size / cellSide});
    adjusted_ = goal_.zoom > fitZoom_;
}

void Viewport::reveal(Vec2i cell) {
    const Vec2 target = boxOf(cell).center();
    const Vec2 half = area_.size() / (2 * goal_.zoom);
    const Vec2 slack{std::max(half.x - 2 * cellSide, 0.0F), std::max(half.y - 2 * cellSide, 0.0F)};
    goal_.center = {std::clamp(goal_.center.x, target.x - slack.x, target.x + slack.x),
                    std::clamp(goal_.center.y, target.y - slack.y, target.y + slack.y)};
    goal_ = limited(goal_);
}

float Viewport::zoomToFit(Vec2i places) const {
    const Vec2 zoom = area_.grown(-margin).size() / (toVec2(places) * cellSide);
    return std::min(zoom.x, zoom.y);
}

Viewport::View Viewport::limited(View view) const {
    const float zoom = std::clamp(view.zoom, std::clamp(fitZoom_, leastZoom, 1.0F), mostZoom);
    const Vec2 seen = area_.grown(-margin).size() / zoom;
    return {
        {limitAxis(view.center.x, bounds().width, seen.x), limitAxis(view.center.y, bounds().height, seen.y)},
        zoom};
}

void Viewport::apply() const {
    content_.setPosition(toScreen(bounds()).position());
    content_.setScale(now_.zoom);
    window_.setClip(pannable() ? std::optional(area_) : std::nullopt);
}

} // namespace mines
