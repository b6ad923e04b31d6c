#include "pack/packed_files.hpp"

#include "common/picture_file.hpp"
#include "formats/atlas.hpp"
#include "formats/bitmap_font.hpp"
#include "formats/packed.hpp"
#include "formats/shader_source.hpp"
#include "formats/tiled/reader.hpp"

namespace skiff::tools {
namespace {

Vec2 sizeOfBuiltPicture(const detail::MapPicture& picture, const std::string& bytes) {
    if (picture.frame.empty()) return toVec2(decodePicture(bytes, picture.path).size());
    // An earlier run may have packed it.
    Result<detail::Atlas> atlas = detail::unpack<detail::Atlas>(bytes, picture.path);
    if (!atlas) atlas = detail::parseAtlas(bytes, picture.path);
    for (const detail::AtlasFrame& frame : must(std::move(atlas)).frames) {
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
    return detail::pack(must(reader.finish()));
}

std::optional<std::string> packBuiltArt(const BuiltFile& file) {
    const std::string extension = extensionOf(file.path);
    if (extension == ".glsl") return detail::pack(must(detail::readShader(file.bytes, file.path)));
    if (extension != ".fnt" && extension != ".xml" && extension != ".json") return std::nullopt;
    // A game's own data has these endings too.
    const std::string text = decodeTextFile(file.bytes, {}).text;
    if (extension == ".fnt" || text.find("lineHeight") != std::string::npos) {
        if (const auto font = detail::parseBitmapFont(file.bytes, file.path)) return detail::pack(*font);
    }
    if (text.find("\"frame\"") == std::string::npos) return std::nullopt;
    const Result<detail::Atlas> atlas = detail::parseAtlas(file.bytes, file.path);
    return atlas && !atlas->frames.empty() ? std::optional(detail::pack(*atlas)) : std::nullopt;
}

} // namespace skiff::tools
