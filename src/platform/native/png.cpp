#include "platform/native/png.hpp"

#include "formats/native/orientation.hpp"
#include "formats/native/png.hpp"
#include "platform/native/files.hpp"
#include "platform/native/owned.hpp"

#include <skiff/core/strings.hpp>

#include <SDL_image.h>

#include <algorithm>
#include <cstring>

namespace skiff::platform {
namespace {

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

} // namespace

Result<Grid<Color>> decodeImage(std::string_view bytes) {
    if (bytes.empty()) return Error{"the file is empty"};
    if (detail::isPng(bytes)) return detail::decodePng(bytes, maxImageSide);
    const Surface decoded(IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1));
    if (!decoded) return Error{concat("not a readable image (", SDL_GetError(), ')')};
    if (std::max(decoded->w, decoded->h) > maxImageSide) {
        return Error{concat("the image is ", decoded->w, 'x', decoded->h, " pixels; the limit is ",
                            maxImageSide, " a side")};
    }
    const Surface rgba(SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_RGBA32, 0));
    if (!rgba) return Error{SDL_GetError()};
    if (rgba->w == 0 || rgba->h == 0) return Error{"the image has no pixels"};

    Grid<Color> pixels({rgba->w, rgba->h});
    const auto* row = static_cast<const char*>(rgba->pixels);
    for (int y = 0; y < rgba->h; ++y, row += rgba->pitch) {
        std::memcpy(&pixels[{0, y}], row, sizeof(Color) * static_cast<std::size_t>(rgba->w));
    }
    // Of the remaining formats, browsers turn only JPEG.
    if (bytes.starts_with("\xff\xd8")) return detail::upright(std::move(pixels), bytes);
    return pixels;
}

Result<Grid<Color>> readPng(const std::string& path) {
    const Result<std::string> bytes = readFile(path);
    Result<Grid<Color>> pixels = bytes ? decodeImage(*bytes) : bytes.error();
    if (!pixels) return Error{concat(path, ": ", pixels.error().message)};
    return pixels;
}

Result<> writePng(const std::string& path, const Grid<Color>& pixels) {
    const auto failure = [&path](std::string_view cause) { return Error{concat(path, ": ", cause)}; };
    if (pixels.size().x == 0 || pixels.size().y == 0) return failure("the image has no pixels");
    const std::string encoded = detail::encodePng(pixels, 3);
    if (const Result<> written = writeFile(path, encoded); !written) return failure(written.error().message);
    return {};
}

} // namespace skiff::platform
