#include "pack/packed_maps.hpp"

#include "common/picture_file.hpp"
#include "formats/atlas.hpp"
#include "formats/packed_map.hpp"
#include "formats/tiled/reader.hpp"

namespace skiff::tools {
namespace {

Vec2 sizeOfBuiltPicture(const detail::MapPicture& picture, const std::string& bytes) {
    if (picture.frame.empty()) return toVec2(decodePicture(bytes, picture.path).size());
    for (const detail::AtlasFrame& frame : must(detail::parseAtlas(bytes, picture.path)).frames) {
        if (frame.name == picture.frame) return frame.sourceSize;
    }
    fail(picture.path, ": it has no frame \"", picture.frame, '"');
}

} // namespace

bool holdsMaps(const fs::path& name, std::string_view bytes) {
    const std::string extension = extensionOf(name);
    if (extension != ".json") return extension == ".tmx" || extension == ".tmj" || extension == ".ldtk";
    if (decodeTextFile(bytes, {}).text.find("tilewidth") == std::string::npos) return false;
    const Result<Json> document = parseJson(bytes, {});
    return document && document->has("orientation");
}

std::string packBuiltMap(const BuiltFile& map,
                         const std::function<Result<std::string>(const std::string& path)>& readBuilt) {
    const auto needed = [&](const std::string& path) {
        Result<std::string> bytes = readBuilt(path);
        if (!bytes) fail(map.path, ": it needs ", bytes.error().message);
        return *std::move(bytes);
    };
    detail::TiledReader reader(map.path);
    for (std::size_t i = 0; i < reader.files().size(); ++i) {
        const Result<> supplied = reader.supply(i, i == 0 ? map.bytes : needed(reader.files()[i].path));
        if (!supplied) fail(supplied.error().message);
    }
    for (detail::TiledReader::Image& image : reader.images()) {
        if (image.picture.path.empty()) continue;
        const std::string bytes = needed(image.picture.path);
        if (image.sheet) image.size = sizeOfBuiltPicture(image.picture, bytes);
    }
    return detail::packMap(must(reader.finish()));
}

} // namespace skiff::tools
