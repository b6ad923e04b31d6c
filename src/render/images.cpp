#include "render/brush.hpp"

#include <skiff/core/math.hpp>
#include <skiff/render/painter.hpp>

#include <algorithm>
#include <cmath>

namespace skiff {
namespace {

void addPart(const detail::Brush& brush, const detail::FrameData& frame, const Rect& part,
             std::array<Vec2, 4> corners, Color tint) {
    for (Vec2& corner : corners) corner = brush.transform(corner);
    brush.addImage(frame.texture, corners, frame.uvsOf(part), tint);
}

} // namespace

float detail::Brush::pixelsPerUnit() const {
    return std::sqrt(std::max(dot(transform.across, transform.across), dot(transform.down, transform.down)));
}

bool detail::Brush::sees(const Rect& box, float margin) const {
    return overlap(transform(box).grown(margin), context->batcher.clip());
}

void detail::Brush::addImage(platform::TextureId texture, const std::array<Vec2, 4>& corners,
                             const QuadUvs& uvs, Color color) const {
    const auto top = loadLanes<Float4>(corners.data());
    const auto bottom = loadLanes<Float4>(&corners[2]);
    if (!mayShow(shuffled<0, 2, 4, 6>(top, bottom), shuffled<1, 3, 5, 7>(top, bottom),
                 context->batcher.clip()))
        return;
    if (std::bit_cast<std::uint32_t>(tint) != ~0U) color = modulate(color, tint);
    if (color.a == 0) return;
    if (color.a < 255) color = premultiplied(color);
    context->batcher.addQuad(texture, blend, top, bottom, loadLanes<Word4>(uvs.data()),
                             Word4{} + std::bit_cast<std::uint32_t>(color));
}

void detail::Brush::addMissingPicture(std::array<Vec2, 4> corners) const {
    for (Vec2& corner : corners) corner = transform(corner);
    // No tint or blend may hide it.
    Brush plain = *this;
    plain.tint = {255, 255, 255, tint.a};
    plain.blend = Blend::Normal;
    plain.addImage(platform::whiteTexture, corners, {}, rgb(0xff00ff));
}

Rect Painter::view() const {
    return brush_->transform.inverse()(brush_->context->batcher.clip());
}

float Painter::pixelsPerUnit() const {
    return brush_->pixelsPerUnit();
}

Duration Painter::time() const {
    return brush_->time;
}

bool Painter::accelerated() const {
    return !brush_->context->batcher.drawsPaths();
}

float Painter::progress() const {
    return brush_->progress;
}

void Painter::image(Frame frame, const Rect& area, Color tint) const {
    const detail::FrameData* data = frame.data();
    if (data == nullptr) return;
    if (data->stored.empty()) {
        if (data->missing) brush_->addMissingPicture(detail::cornersOf(area));
        return;
    }
    Rect box = area;
    if (data->stored.width != data->size.x || data->stored.height != data->size.y) {
        const Vec2 stretch = area.size() / data->size;
        box = Rect::at(area.position() + data->stored.position() * stretch, data->stored.size() * stretch);
    }
    addPart(*brush_, *data, data->stored, detail::cornersOf(box), tint);
}

void Painter::image(Frame frame, const Rect& part, const std::array<Vec2, 4>& corners, Color tint) const {
    const detail::FrameData* data = frame.data();
    if (data == nullptr) return;
    if (data->missing) return brush_->addMissingPicture(corners);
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
    addPart(*brush_, *data, shown, placed, tint);
}

} // namespace skiff
