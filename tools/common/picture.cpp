#include "common/picture.hpp"

#include "common/files.hpp"

namespace skiff::tools {
namespace {

/// Colours are weighted by their alpha, or clear pixels would darken every edge.
Color average(const Picture& picture, Vec2i corner, int side) {
    int red = 0;
    int green = 0;
    int blue = 0;
    int alpha = 0;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Color color = picture.valueOr(corner + Vec2i{x, y}, colors::transparent);
            red += color.r * color.a;
            green += color.g * color.a;
            blue += color.b * color.a;
            alpha += color.a;
        }
    }
    const auto share = [](int sum, int count) {
        return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    if (share(alpha, side * side) == 0) return colors::transparent;
    return {share(red, alpha), share(green, alpha), share(blue, alpha), share(alpha, side * side)};
}

} // namespace

Picture decodePng(std::string_view bytes, std::string_view name) {
    Result<Picture> picture = detail::decodePng(bytes, 16384);
    if (!picture) fail(name, ": ", picture.error().message);
    return *std::move(picture);
}

Picture enlarged(const Picture& picture, int factor) {
    Picture result(picture.size() * factor);
    result.forEachCell([&](Vec2i at) { result[at] = picture[{at.x / factor, at.y / factor}]; });
    return result;
}

Picture reduced(const Picture& picture, int factor) {
    Picture result({(picture.size().x + factor - 1) / factor, (picture.size().y + factor - 1) / factor});
    result.forEachCell([&](Vec2i at) { result[at] = average(picture, at * factor, factor); });
    return result;
}

Picture cropped(const Picture& picture, Vec2i corner, Vec2i size) {
    Picture result(size);
    result.forEachCell([&](Vec2i at) { result[at] = picture.valueOr(corner + at, colors::transparent); });
    return result;
}

} // namespace skiff::tools
