#include "formats/native/orientation.hpp"

#include <libexif/exif-data.h>

#include <memory>

namespace skiff::detail {
namespace {

int orientationIn(std::string_view metadata) {
    const std::unique_ptr<ExifData, void (*)(ExifData*)> exif(
        exif_data_new_from_data(reinterpret_cast<const unsigned char*>(metadata.data()),
                                static_cast<unsigned>(metadata.size())),
        exif_data_unref);
    const ExifEntry* entry =
        exif ? exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
    if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return 1;
    return exif_get_short(entry->data, exif_data_get_byte_order(exif.get()));
}

} // namespace

Grid<Color> upright(Grid<Color> stored, std::string_view metadata) {
    const int orientation = orientationIn(metadata);
    if (orientation < 2 || orientation > 8) return stored;
    // The tag says at which edges of the upright picture the first stored row and column belong.
    const bool rowsAreColumns = orientation >= 5;
    const bool columnsReversed = orientation == 2 || orientation == 3 || orientation >= 7;
    const bool rowsReversed = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const Vec2i size = stored.size();
    Grid<Color> picture(rowsAreColumns ? Vec2i{size.y, size.x} : size);
    stored.forEachCell([&](Vec2i at) {
        const Vec2i to{columnsReversed ? size.x - 1 - at.x : at.x, rowsReversed ? size.y - 1 - at.y : at.y};
        picture[rowsAreColumns ? Vec2i{to.y, to.x} : to] = stored[at];
    });
    return picture;
}

} // namespace skiff::detail
