#include "sokoban/scenes/board/viewport.hpp"

#include "kit/screen.hpp"

#include <algorithm>
#include <cmath>

namespace sokoban {
namespace {

constexpr float largestFit = 88 / squareSide;
constexpr float largestZoom = 128 / squareSide;
constexpr float margin = 8;

float keptOnBoard(float focus, float board, float view) {
    return view >= board ? board / 2 : std::clamp(focus, view / 2, board - view / 2);
}

} // namespace

// With an even number of pixels to a square, every tile starts on a whole pixel. Tiny squares would
// lose too much of their size to that.
float Viewport::snapped(float zoom) const {
    const float pairs = squareSide * screen_.pixelsPerUnit() / 2;
    return zoom * pairs < 6 ? zoom : std::floor(zoom * pairs + 0.001F) / pairs;
}

float Viewport::fitZoom() const {
    if (area_.empty()) return 1;
    return snapped(std::min({area_.width / board_.x, area_.height / board_.y, largestFit}));
}

void Viewport::arrange(const Rect& area, Vec2i squares) {
    const bool fitted = zoom_ == 0 || showsAll();
    const bool first = zoom_ == 0;
    area_ = area.grown(-margin);
    board_ = toVec2(squares) * squareSide;
    if (fitted) zoom_ = large() && !overview_ ? snapped(closeZoom) : fitZoom();
    settle();
    if (!first) return;
    jump();
    screen_.add.to(screen_.hud()).drawing({}, [this](const skiff::Painter& painter) { paintVeil(painter); });
}

// A board that runs under a bar would make it hard to read.
void Viewport::paintVeil(const skiff::Painter& painter) const {
    const Rect free = area_.grown(margin);
    const Vec2 size = screen_.size();
    for (const Rect& bar :
         {Rect{0, 0, size.x, free.y}, Rect{0, free.bottom(), size.x, size.y - free.bottom()},
          Rect{0, free.y, free.x, free.height},
          Rect{free.right(), free.y, size.x - free.right(), free.height}}) {
        const Rect under = intersection(bar, boardOnScreen());
        if (under.empty() || showsAll()) continue;
        const float opacity = std::min({under.width / 16, under.height / 16, 0.92F});
        painter.rectangle(bar, {.fill = screen_.theme().surface.withAlpha(opacity)});
    }
}

void Viewport::settle() {
    zoom_ = std::max(zoom_, fitZoom());
    const Vec2 view = area_.size() / zoom_;
    focus_ = {keptOnBoard(focus_.x, board_.x, view.x), keptOnBoard(focus_.y, board_.y, view.y)};
}

void Viewport::follow(Vec2 point) {
    if (area_.empty()) return;
    const Vec2 slack = area_.size() / zoom_ * (fresh_ ? 0 : 0.15F);
    focus_ = {std::clamp(focus_.x, point.x - slack.x, point.x + slack.x),
              std::clamp(focus_.y, point.y - slack.y, point.y + slack.y)};
    settle();
    if (fresh_) jump();
}

void Viewport::shift(Vec2 offset) {
    focus_ += offset;
    shownZero_ -= offset * shownZoom_;
    aimCamera(true);
}

bool Viewport::zoomOrScroll(const skiff::Gesture& gesture) {
    if (gesture.kind == skiff::Gesture::Scroll) pan(-gesture.delta);
    if (gesture.kind != skiff::Gesture::Zoom) return gesture.kind == skiff::Gesture::Scroll;
    const Vec2 fromMiddle = gesture.screen - area_.center();
    const float zoom = std::clamp(zoom_ * gesture.factor, fitZoom(), largestZoom);
    focus_ += fromMiddle / zoom_ - fromMiddle / zoom;
    zoom_ = zoom;
    overview_ = showsAll();
    pan(gesture.delta);
    return true;
}

void Viewport::pan(Vec2 distance) {
    focus_ -= distance / zoom_;
    settle();
    jump();
}

void Viewport::toggleOverview() {
    overview_ = !showsAll();
    zoom_ = overview_ ? fitZoom() : snapped(closeZoom);
    settle();
}

void Viewport::jump() {
    const float pixels = screen_.pixelsPerUnit();
    shownZoom_ = zoom_;
    shownZero_ = toVec2(skiff::toCell((area_.center() - focus_ * zoom_) * pixels)) / pixels;
    aimCamera(fresh_);
}

void Viewport::update() {
    if (zoom_ == 0) return;
    fresh_ = false;
    const Vec2 zero = area_.center() - focus_ * zoom_;
    const float gap = distance(zero, shownZero_) + std::abs(zoom_ - shownZoom_) * length(board_);
    if (gap < 2 || screen_.reducedMotion()) return jump();
    constexpr float easing = 0.18F;
    shownZoom_ = skiff::lerp(shownZoom_, zoom_, easing);
    shownZero_ = lerp(shownZero_, zero, easing);
    aimCamera(false);
}

void Viewport::aimCamera(bool teleport) {
    skiff::Camera& camera = screen_.camera();
    const Vec2 middle = (screen_.size() / 2 - shownZero_) / shownZoom_;
    camera.setZoom(shownZoom_);
    camera.setPosition(middle);
    if (teleport) camera.teleport(middle);
}

Vec2i Viewport::squareAt(Vec2 screen) const {
    return skiff::toCell((screen - shownZero_) / (shownZoom_ * squareSide));
}

Rect Viewport::boardOnScreen() const {
    return Rect::at(shownZero_, board_ * shownZoom_);
}

} // namespace sokoban
