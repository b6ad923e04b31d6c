#include "common/picture.hpp"

#include "common/files.hpp"

// Its vector code gives the same pixels, and takes far longer to compile than it ever saves.
#define STBIR_NO_SIMD
#define STB_IMAGE_RESIZE_STATIC
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_image_resize2.h>

namespace skiff::tools {
namespace {

/// stb weights colours by their alpha, or clear pixels would darken every edge.
Picture resampled(const Picture& picture, Vec2i size, stbir_filter filter) {
    if (size == picture.size()) return picture;
    Picture result(size);
    if (size.x == 0 || size.y == 0) return result;
    if (stbir_resize(&picture[{0, 0}], picture.size().x, picture.size().y, 0, &result[{0, 0}], size.x, size.y,
                     0, STBIR_RGBA, STBIR_TYPE_UINT8, STBIR_EDGE_CLAMP, filter) == nullptr)
        fail("there is not enough memory to resize a picture");
    return result;
}

} // namespace

Picture decodePng(std::string_view bytes, std::string_view name) {
    Result<Picture> picture = detail::decodePng(bytes, 16384);
    if (!picture) fail(name, ": ", picture.error().message);
    return *std::move(picture);
}

Picture enlarged(const Picture& picture, int factor) {
    return resampled(picture, picture.size() * factor, STBIR_FILTER_POINT_SAMPLE);
}

Picture reduced(const Picture& picture, int factor) {
    const Vec2i size{(picture.size().x + factor - 1) / factor, (picture.size().y + factor - 1) / factor};
    Picture result = resampled(cropped(picture, {}, size * factor), size, STBIR_FILTER_BOX);
    // A colour that cannot be seen would only cost bytes.
    for (Color& color : result) color = color.a == 0 ? colors::transparent : color;
    return result;
}

Picture cropped(const Picture& picture, Vec2i corner, Vec2i size) {
    Picture result(size);
    result.forEachCell([&](Vec2i at) { result[at] = picture.valueOr(corner + at, colors::transparent); });
    return result;
}

} // namespace skiff::tools
