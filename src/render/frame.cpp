#include "render/frame_data.hpp"

namespace skiff {

Frame::operator bool() const {
    return data_ != nullptr && !data_->missing;
}

const detail::FrameData& detail::missingFrame() {
    static const FrameData frame{.index = -1, .size = {32, 32}, .missing = true};
    return frame;
}

Vec2 Frame::size() const {
    return data_ != nullptr ? data_->size : Vec2{};
}

std::string_view Frame::name() const {
    return data_ != nullptr ? std::string_view(data_->name) : std::string_view();
}

detail::QuadUvs detail::FrameData::uvsOf(const Rect& part) const {
    const Float4 xs{part.x, part.right(), part.right(), part.x};
    const Float4 ys{part.y, part.y, part.bottom(), part.bottom()};
    return std::bit_cast<QuadUvs>(packedUvs(toTexture, xs, ys));
}

detail::FrameData detail::frameOf(platform::TextureId texture, Vec2 textureSize, const Rect& area,
                                  float scale, bool rotated, Vec2 trimOffset) {
    FrameData frame;
    frame.texture = texture;
    frame.texelsPerUnit = scale;
    frame.size = (rotated ? Vec2{area.height, area.width} : area.size()) / scale;
    frame.stored = Rect::at(trimOffset / scale, frame.size);
    const Transform toPixels = rotated ? Transform{{0, scale}, {-scale, 0}, {area.right(), area.y}}
                                       : Transform{{scale, 0}, {0, scale}, area.position()};
    frame.toTexture = Transform{{1 / textureSize.x, 0}, {0, 1 / textureSize.y}} * toPixels *
                      Transform{.offset = -frame.stored.position()};
    return frame;
}

} // namespace skiff
