#include "formats/native/png.hpp"

#include "formats/native/orientation.hpp"

#include <skiff/core/strings.hpp>

#include <png.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace skiff::detail {
namespace {

/// libpng's one-call reader always applies gamma, so this drives its steps. It reports failure by a longjmp,
/// which is why the functions that call it own nothing.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) { png_set_read_fn(png_, this, supply); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    bool readHeader() {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_read_info(png_, info_);
        return true;
    }

    bool readPixels(png_bytepp rows) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        png_set_expand(png_);
        png_set_strip_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xff, PNG_FILLER_AFTER);
        png_read_image(png_, rows);
        return true;
    }

    Vec2i size() const {
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_))};
    }

    /// Empty if none comes before the pixels.
    std::string_view exif() const {
        png_uint_32 length = 0;
        png_bytep data = nullptr;
        png_get_eXIf_1(png_, info_, &length, &data);
        return {reinterpret_cast<const char*>(data), length};
    }

    Error error() const { return {concat("not a readable image (", cause_, ')')}; }

private:
    static void supply(png_structp png, png_bytep to, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
        if (count > rest.size()) png_error(png, "the file is cut short");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(to), count));
    }

    [[noreturn]] static void giveUp(png_structp png, png_const_charp cause) {
        static_cast<PngReader*>(png_get_error_ptr(png))->cause_ = cause;
        png_longjmp(png, 1);
    }

    std::string_view rest_;
    std::string cause_;
    png_structp png_ =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, giveUp, [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

struct Indexed {
    std::vector<png_color> colors;
    std::vector<png_byte> alphas;
    /// Empty if the picture has too many colours.
    std::vector<png_byte> pixels;
};

Indexed withPalette(const Grid<Color>& picture) {
    Indexed result;
    std::unordered_map<std::uint32_t, std::size_t> places;
    for (const Color color : picture) {
        const auto [place, added] = places.try_emplace(std::bit_cast<std::uint32_t>(color), places.size());
        if (places.size() > 256) return {};
        if (added) {
            result.colors.push_back({color.r, color.g, color.b});
            result.alphas.push_back(color.a);
        }
        result.pixels.push_back(static_cast<png_byte>(place->second));
    }
    return result;
}

std::string deflatePicture(const Grid<Color>& picture, const Indexed& palette, int effort, int filters) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp from, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(reinterpret_cast<const char*>(data), size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp) {});
    png_set_compression_level(png, effort);
    png_set_compression_buffer_size(png, 1U << 20);
    png_set_filter(png, 0, filters);
    const bool direct = palette.pixels.empty();
    const auto width = static_cast<png_uint_32>(picture.size().x);
    const auto height = static_cast<png_uint_32>(picture.size().y);
    png_set_IHDR(png, info, width, height, 8, direct ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!direct) {
        png_set_PLTE(png, info, palette.colors.data(), static_cast<int>(palette.colors.size()));
        png_set_tRNS(png, info, palette.alphas.data(), static_cast<int>(palette.alphas.size()), nullptr);
    }
    png_write_info(png, info);
    for (int y = 0; y < picture.size().y; ++y) {
        png_write_row(png,
                      direct ? &picture[{0, y}].r : &palette.pixels[static_cast<std::size_t>(y) * width]);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

} // namespace

Result<Grid<Color>> decodePng(std::string_view bytes, int maxSide) {
    PngReader reader(bytes);
    if (!reader.readHeader()) return reader.error();
    const Vec2i size = reader.size();
    // A small PNG can unpack to gigabytes.
    if (std::max(size.x, size.y) > maxSide) {
        return Error{
            concat("the image is ", size.x, 'x', size.y, " pixels; the limit is ", maxSide, " a side")};
    }
    Grid<Color> picture(size);
    std::vector<png_bytep> rows;
    for (int y = 0; y < size.y; ++y) rows.push_back(&picture[{0, y}].r);
    if (!reader.readPixels(rows.data())) return reader.error();
    if (reader.exif().empty()) return picture;
    return upright(std::move(picture), std::string{'E', 'x', 'i', 'f', 0, 0}.append(reader.exif()));
}

std::string encodePng(const Grid<Color>& picture, int effort) {
    const Indexed palette = withPalette(picture);
    std::string plain = deflatePicture(picture, palette, effort, PNG_FILTER_NONE);
    if (!palette.pixels.empty() || effort < 7) return plain;
    // Flat vector art often packs best unfiltered, and gradients filtered; only trying tells.
    std::string filtered = deflatePicture(picture, palette, effort, PNG_ALL_FILTERS);
    return filtered.size() < plain.size() ? filtered : plain;
}

} // namespace skiff::detail
