#include "render/brush.hpp"

#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {

float detail::Brush::pixelsPerUnit() const {
    return std::sqrt(std::max(dot(transform.across, transform.across), dot(transform.down, transform.down)));
}

bool detail::Brush::sees(const Rect& box, float margin) const {
    return overlap(transform(box).grown(margin), canvas->batcher.clip());
}

void detail::Brush::addImage(platform::TextureId texture, const std::array<Vec2, 4>& corners,
                             const QuadUvs& uvs, Color color) const {
    const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
    const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
    if (!overlap({left, top, right - left, bottom - top}, canvas->batcher.clip())) return;
    const Color shade = premultiplied(modulate(color, tint));
    if (shade.a > 0) canvas->batcher.addQuad(texture, blend, corners, uvs, {shade, shade, shade, shade});
}

Rect Painter::view() const {
    return brush_->transform.inverse()(brush_->canvas->batcher.clip());
}

float Painter::pixelsPerUnit() const {
    return brush_->pixelsPerUnit();
}

Duration Painter::time() const {
    return brush_->time;
}

float Painter::progress() const {
    return brush_->progress;
}

void Painter::image(Frame frame, const Rect& area, Color tint) const {
    image(frame, Rect::at({}, frame.size()), detail::cornersOf(area), tint);
}

void Painter::image(Frame frame, const Rect& part, const std::array<Vec2, 4>& corners, Color tint) const {
    const detail::FrameData* data = frame.data();
    if (data == nullptr) return;
    std::array<Vec2, 4> placed = corners;
    Rect shown = part;
    const Rect& stored = data->stored;
    if (part.x < stored.x || part.y < stored.y || part.right() > stored.right() ||
        part.bottom() > stored.bottom()) {
        shown = intersection(part, stored);
        if (shown.empty()) return;
        const detail::Transform place{(corners[1] - corners[0]) / part.width,
                                      (corners[3] - corners[0]) / part.height, corners[0]};
        std::ranges::transform(detail::cornersOf(shown.moved(-part.position())), placed.begin(), place);
    }
    for (Vec2& corner : placed) corner = brush_->transform(corner);
    brush_->addImage(data->texture, placed, data->uvsOf(shown), tint);
}

} // namespace skiff
