#include "describe/art_file.hpp"

#include "formats/native/nearest_file.hpp"
#include "formats/native/tiled_project.hpp"
#include "formats/source_text.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/reader.hpp"
#include "pack/atlas_files/atlas_file.hpp"
#include "pack/ldtk/project.hpp"
#include "pack/named_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace skiff::tools {
namespace {

/// Also gives the picture of a sprite, whose size a map asks for.
Result<std::string> readMapPart(const std::string& path) {
    if (const fs::path source = sourceOfPicture(path); !source.empty() && isSpriteFile(source))
        return encodePng(aseprite::flatten(aseprite::readSprite(must(readFile(source)), source.string()), 0),
                         1);
    Result<std::string> bytes = readFile(path);
    if (bytes || path.ends_with(".png")) return bytes;
    return Error{bytes.error().message +
                 detail::nearestFileHint({fs::path(path).parent_path().string()}, path)};
}

/// Reads a tileset or template through a map that has nothing else.
TileMap readThroughMap(const std::string& path, const Json& parts) {
    Json map = parts;
    map.set("orientation", "orthogonal").set("tilewidth", 1).set("tileheight", 1);
    const Result<Json> classes = detail::findTiledClasses(path, readFile);
    if (!classes) fail(path, ": ", classes.error().message);
    map.set(detail::embeddedClasses, classes->toText());
    const std::string wrapper = (fs::path(path).parent_path() / "(map)").string();
    return must(readTileMap(wrapper, [&](const std::string& wanted) -> Result<std::string> {
        return wanted == wrapper ? map.toText() : readMapPart(wanted);
    }));
}

TileMap tilesetAsMap(const std::string& path) {
    const Json entry = Json::object({{"source", fs::path(path).filename().string()}});
    TileMap map = readThroughMap(path, Json::object({{"tilesets", Json::array({entry})}}));
    std::vector<Tile> tiles;
    int firstRow = 0;
    for (int id = 1; id < static_cast<int>(map.kinds.size()); ++id) {
        TileKind& kind = map.kinds[static_cast<std::size_t>(id)];
        if (kind.image.empty()) continue;
        tiles.push_back({id});
        kind.offset = {};
        kind.size = kind.area.size();
        map.tileSize = {std::max(map.tileSize.x, kind.size.x), std::max(map.tileSize.y, kind.size.y)};
        const TileKind& first = map.kind(tiles[0]);
        if (kind.image == first.image && kind.frame == first.frame && kind.area.y == first.area.y) ++firstRow;
    }
    const int count = static_cast<int>(tiles.size());
    const int columns = firstRow > 1 ? firstRow : static_cast<int>(std::sqrt(count)) + 1;
    map.size = {columns, (count + columns - 1) / columns};
    map.layers.push_back({.name = "tiles", .tiles = Grid<Tile>(map.size)});
    std::ranges::copy(tiles, map.layers[0].tiles.begin());
    return map;
}

TileMap templateAsMap(const std::string& path) {
    const Json object = Json::object({{"template", fs::path(path).filename().string()}});
    const Json layer =
        Json::object({{"type", "objectgroup"}, {"name", "template"}, {"objects", Json::array({object})}});
    TileMap map = readThroughMap(path, Json::object({{"layers", Json::array({layer})}}));
    const Rect box = map.layers[0].objects[0].box;
    map.size = toCell(box.size());
    map.layers[0].offset = -box.position();
    return map;
}

detail::Atlas readJsonAtlas(std::string_view bytes, const std::string& path) {
    Json root = must(parseJson(bytes, path));
    mendJsonAtlas(root, path);
    return must(detail::parseAtlas(root.toText(), path));
}

ForeignAtlas readAtlasWithRelated(std::string_view bytes, const std::string& path) {
    detail::Atlas atlas = readJsonAtlas(bytes, path);
    std::set<std::string> seen{detail::resolvePath(path, fs::path(path).filename().string())};
    for (std::size_t next = 0; next < atlas.related.size(); ++next) {
        const std::string related = atlas.related[next];
        if (!seen.insert(related).second) continue;
        if (seen.size() > 256) fail(path, ": an atlas may have at most 256 files");
        const Result<std::string> otherBytes = readMapPart(related);
        if (!otherBytes) fail(path, ": its other pages need ", otherBytes.error().message);
        const detail::Atlas other = readJsonAtlas(*otherBytes, related);
        for (detail::AtlasFrame frame : other.frames) {
            frame.page += static_cast<int>(atlas.pages.size());
            atlas.frames.push_back(frame);
        }
        atlas.pages.insert(atlas.pages.end(), other.pages.begin(), other.pages.end());
        atlas.animations.insert(atlas.animations.end(), other.animations.begin(), other.animations.end());
        atlas.related.insert(atlas.related.end(), other.related.begin(), other.related.end());
    }
    return {std::move(atlas), {}, {}};
}

MapFile readLevel(const ldtk::Project& project, const ldtk::Level& level, const std::string& path) {
    const auto converted = [&](const std::string&) -> Result<std::string> {
        return project.mapOf(level).toText();
    };
    MapFile file{"project", must(readTileMap(concat(path, " (", level.name, ')'), converted)), {}};
    for (const ldtk::Level& each : project.levels()) file.levels.push(ldtk::Project::about(each));
    return file;
}

/// LDtk keeps the levels of "world.ldtk" in the folder "world".
MapFile readSeparateLevel(const std::string& path) {
    const fs::path folder = fs::absolute(path).lexically_normal().parent_path();
    const std::string projectPath = folder.string() + ".ldtk";
    if (!fs::exists(projectPath)) fail(path, ": a level needs its project, ", projectPath);
    const ldtk::Project project(projectPath, readFile);
    for (const ldtk::Level& level : project.levels()) {
        if (fs::equivalent(level.file, path)) return readLevel(project, level, projectPath);
    }
    fail(path, ": it is not a level of ", projectPath);
}

ArtFile readByContent(const std::string& path, const std::string& level) {
    const std::string bytes = must(readMapPart(path));
    if (bytes.empty()) fail(path, ": the file is empty");
    if (aseprite::isSprite(bytes) || isSpriteFile(path)) return aseprite::readSprite(bytes, path);
    const std::string head = decodeTextFile(bytes.substr(0, 4096), path).text;
    const std::string_view start = trimmed(head);
    const bool font = extensionOf(path) == ".fnt" || start.starts_with("BMF") || start.starts_with("info ");
    if (font) return must(detail::parseBitmapFont(bytes, path));
    const auto foreignAtlas = [&] {
        ForeignAtlas read = readForeignAtlas(path, bytes);
        for (detail::AtlasPage& page : read.atlas.pages) page.image = detail::resolvePath(path, page.image);
        return read;
    };
    if (isForeignAtlas(path, bytes)) return foreignAtlas();
    const bool json = extensionOf(path) == ".json" || extensionOf(path).starts_with(".ldtk");
    if (json || start.starts_with('<') || start.starts_with('{') || start.starts_with('/')) {
        const Json document = must(detail::parseTiledDocument(bytes, path));
        const std::string_view type = document["type"].text();
        const bool jsonFont = document.has("chars") || (document.has("atlas") && !document.has("frames"));
        if (type == "font" || jsonFont) return must(detail::parseBitmapFont(bytes, path));
        if (type == "TextureAtlas") return foreignAtlas();
        if (document.has("layerInstances")) return readSeparateLevel(path);
        if (document.has("defs")) {
            const ldtk::Project project(path, readFile);
            return readLevel(project, project.level(level), path);
        }
        if (type == "map" || document.has("orientation"))
            return MapFile{"map", must(readTileMap(path, readMapPart)), {}};
        if (type == "template") return MapFile{"template", templateAsMap(path), {}};
        if (type == "tileset" || document.has("tilewidth")) return MapFile{"tileset", tilesetAsMap(path), {}};
        if (document.has("frames") || document.has("textures")) return readAtlasWithRelated(bytes, path);
    }
    fail(path, ": not a file of Tiled, LDtk or Aseprite, an atlas or a BMFont");
}

} // namespace

ArtFile readArtFile(const std::string& path, const std::string& level) {
    ArtFile file = readByContent(path, level);
    const auto* map = std::get_if<MapFile>(&file);
    if (!level.empty() && (map == nullptr || map->kind != "project"))
        fail(path, ": only an LDtk project has levels");
    return file;
}

std::vector<std::string> picturesOf(const ArtFile& file) {
    std::vector<std::string> pictures;
    if (const auto* font = std::get_if<detail::BitmapFont>(&file)) {
        for (const detail::FontPage& page : font->pages) {
            const std::string& found =
                !fs::exists(page.image) && fs::exists(page.fallback) ? page.fallback : page.image;
            if (std::ranges::find(pictures, found) == pictures.end()) pictures.push_back(found);
        }
    }
    if (const auto* atlas = std::get_if<ForeignAtlas>(&file)) {
        for (const detail::AtlasPage& page : atlas->atlas.pages) pictures.push_back(page.image);
    }
    if (const auto* map = std::get_if<MapFile>(&file)) {
        std::set<std::string> named;
        for (const TileKind& kind : map->map.kinds) named.insert(kind.image);
        for (const MapLayer& layer : map->map.layers) named.insert(layer.image);
        named.erase("");
        pictures.assign(named.begin(), named.end());
    }
    return pictures;
}

void requirePictures(const ArtFile& file, const std::string& path) {
    for (const std::string& picture : picturesOf(file)) {
        if (!pictureExists(picture)) fail(missingPicture(path, picture));
    }
}

} // namespace skiff::tools
