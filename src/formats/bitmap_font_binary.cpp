#include "formats/bitmap_font_forms.hpp"

#include <skiff/core/strings.hpp>

#include <cstdint>

namespace skiff::detail {
namespace {

/// Little-endian fields at fixed places. Those past the end read as zero.
struct FieldReader {
    std::string_view bytes;

    std::uint32_t whole(std::size_t at, std::size_t width) const {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < width && at + i < bytes.size(); ++i) {
            value |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
        }
        return value;
    }
    float unsigned16(std::size_t at) const { return static_cast<float>(whole(at, 2)); }
    float signed16(std::size_t at) const { return static_cast<std::int16_t>(whole(at, 2)); }
    std::string_view text(std::size_t at) const {
        return at < bytes.size() ? bytes.substr(at, bytes.find('\0', at) - at) : "";
    }
};

enum Block : std::uint8_t { Info = 1, Common, Pages, Characters, Kernings };

void readBlock(std::uint32_t type, FieldReader block, FontFile& font) {
    const std::size_t size = block.bytes.size();
    if (type == Info) {
        font.size = block.signed16(0);
        font.outlined = block.whole(13, 1) > 0;
        font.face = decodeTextFile(block.text(14), {}).text;
    } else if (type == Common) {
        font.lineHeight = block.unsigned16(0);
        font.base = block.unsigned16(2);
        // Tools disagree on which end of the byte its first bit is.
        font.packed = block.whole(10, 1) != 0;
        font.outlined = font.outlined && block.whole(11, 1) == 2;
    }
    for (std::size_t at = 0; type == Pages && at < size && font.pages.size() < maxFontPages;) {
        font.pages.push_back({decodeText(block.text(at))});
        at += block.text(at).size() + 1;
    }
    for (std::size_t at = 0; type == Characters && at + 20 <= size; at += 20) {
        const FieldReader entry{block.bytes.substr(at, 20)};
        font.glyphs.push_back(
            {entry.whole(0, 4),
             static_cast<int>(entry.whole(18, 1)),
             {entry.unsigned16(4), entry.unsigned16(6), entry.unsigned16(8), entry.unsigned16(10)},
             {entry.signed16(12), entry.signed16(14)},
             entry.signed16(16),
             static_cast<std::uint8_t>(entry.whole(19, 1))});
    }
    for (std::size_t at = 0; type == Kernings && at + 10 <= size; at += 10) {
        font.kernings.push_back({block.whole(at, 4), block.whole(at + 4, 4), block.signed16(at + 8)});
    }
}

} // namespace

Result<> readBinaryFont(std::string_view bytes, std::string_view path, FontFile& font) {
    const FieldReader file{bytes};
    if (file.whole(3, 1) != 3) {
        return Error{
            concat(path, ": binary BMFont version ", file.whole(3, 1), " is not supported; export it again")};
    }
    for (std::size_t at = 4; at < bytes.size();) {
        const std::size_t size = file.whole(at + 1, 4);
        if (bytes.size() - at < 5 || size > bytes.size() - at - 5) {
            return Error{concat(path, ": byte ", at, ": the file ends inside this block")};
        }
        readBlock(file.whole(at, 1), {bytes.substr(at + 5, size)}, font);
        at += 5 + size;
    }
    return {};
}

} // namespace skiff::detail
