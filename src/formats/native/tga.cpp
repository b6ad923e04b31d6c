#include "formats/native/tga.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <cstring>
#include <memory>

// Static, so that a game may have its own copy of the library.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

namespace skiff::detail {
namespace {

/// The library takes what is missing of a file for zeros, so this notes when it reads past the end.
struct TgaSource {
    static int read(void* self, char* out, int wanted) {
        auto& source = *static_cast<TgaSource*>(self);
        const std::size_t count = source.rest.copy(out, static_cast<std::size_t>(wanted));
        std::fill(out + count, out + wanted, '\0');
        source.cutShort = source.cutShort || (count == 0 && wanted > 0);
        source.rest.remove_prefix(count);
        return static_cast<int>(count);
    }
    static void skip(void* self, int count) {
        std::string_view& rest = static_cast<TgaSource*>(self)->rest;
        rest.remove_prefix(std::min(rest.size(), static_cast<std::size_t>(std::max(count, 0))));
    }
    static int atEnd(void* self) { return static_cast<TgaSource*>(self)->rest.empty() ? 1 : 0; }

    std::string_view rest;
    bool cutShort = false;
};

} // namespace

bool namesTga(std::string_view path) {
    return path.ends_with(".tga") || path.ends_with(".TGA");
}

Result<Grid<Color>> decodeTga(std::string_view bytes, int maxSide) {
    constexpr stbi_io_callbacks callbacks{TgaSource::read, TgaSource::skip, TgaSource::atEnd};
    constexpr std::size_t headerBytes = 18;
    const Error unreadable{"not a readable TGA image"};
    const Error cutShort{"the TGA image is cut short"};
    TgaSource source{bytes};
    Vec2i size;
    int channels = 0;
    if (bytes.size() < headerBytes ||
        stbi_info_from_callbacks(&callbacks, &source, &size.x, &size.y, &channels) == 0)
        return unreadable;
    if (std::max(size.x, size.y) > maxSide)
        return Error{
            concat("the image is ", size.x, 'x', size.y, " pixels; the limit is ", maxSide, " a side")};

    // A run holds at most 128 pixels. Knowing that, a small file cannot ask for much memory.
    const std::size_t pixels = static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    const bool runs = (bytes[2] & 8) != 0;
    const std::size_t pixelBytes = (static_cast<unsigned char>(bytes[16]) + 7U) / 8;
    if (pixels * pixelBytes / (runs ? 128 : 1) > bytes.size() - headerBytes) return cutShort;

    source = {bytes};
    const std::unique_ptr<stbi_uc, void (*)(void*)> data(
        stbi_load_from_callbacks(&callbacks, &source, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!data) return unreadable;
    if (source.cutShort) return cutShort;
    Grid<Color> picture(size);
    std::memcpy(static_cast<void*>(&picture[{0, 0}]), data.get(), 4 * pixels);
    return picture;
}

} // namespace skiff::detail
