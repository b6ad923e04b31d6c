#include "common/picture_file.hpp"

#include "formats/native/orientation.hpp"

#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_MAX_DIMENSIONS 8192
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include <cstring>
#include <memory>
#include <set>

namespace skiff::tools {

bool isPictureName(const fs::path& file) {
    static const std::set<std::string> endings{".png", ".jpg",  ".jpeg", ".bmp", ".tga",
                                               ".gif", ".webp", ".avif", ".tif", ".tiff"};
    return endings.contains(extensionOf(file));
}

Picture decodePicture(std::string_view bytes, std::string_view name) {
    if (detail::isPng(bytes)) return decodePng(bytes, name);
    Vec2i size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()),
                              &size.x, &size.y, nullptr, 4),
        stbi_image_free);
    if (!pixels || size.x == 0 || size.y == 0)
        fail(name, ": not a PNG, JPEG, BMP, TGA or GIF of up to 8192 pixels a side; save it as PNG");
    Picture picture(size);
    std::memcpy(&picture[{0, 0}].r, pixels.get(), sizeof(Color) * static_cast<std::size_t>(size.x * size.y));
    return bytes.starts_with("\xff\xd8") ? detail::upright(std::move(picture), bytes) : picture;
}

} // namespace skiff::tools
