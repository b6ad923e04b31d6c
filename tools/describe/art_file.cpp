#include "describe/art_file.hpp"

#include "formats/native/tiled_project.hpp"
#include "formats/tiled/document.hpp"
#include "formats/tiled/reader.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::tools {
namespace {

/// Reads a tileset or template through a map that has nothing else.
TileMap readThroughMap(const std::string& path, const Json& parts) {
    Json map = parts;
    map.set("orientation", "orthogonal").set("tilewidth", 1).set("tileheight", 1);
    const Result<Json> classes = detail::findTiledClasses(path, readFile);
    if (!classes) fail(path, ": ", classes.error().message);
    map.set(detail::embeddedClasses, classes->toText());
    const std::string wrapper = (fs::path(path).parent_path() / "(map)").string();
    return must(readTileMap(wrapper, [&](const std::string& wanted) -> Result<std::string> {
        return wanted == wrapper ? map.toText() : readFile(wanted);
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

detail::Atlas readAtlas(const std::string& path) {
    detail::Atlas atlas = must(detail::parseAtlas(must(readFile(path)), path));
    for (detail::AtlasPage& page : atlas.pages) {
        if (!fs::exists(page.image) && fs::exists(atlas.fallbackImage)) page.image = atlas.fallbackImage;
    }
    return atlas;
}

detail::Atlas readAtlasWithRelated(const std::string& path) {
    detail::Atlas atlas = readAtlas(path);
    for (const std::string& related : atlas.related) {
        const detail::Atlas other = readAtlas(related);
        for (detail::AtlasFrame frame : other.frames) {
            frame.page += static_cast<int>(atlas.pages.size());
            atlas.frames.push_back(frame);
        }
        atlas.pages.insert(atlas.pages.end(), other.pages.begin(), other.pages.end());
        atlas.animations.insert(atlas.animations.end(), other.animations.begin(), other.animations.end());
    }
    return atlas;
}

} // namespace

ArtFile readArtFile(const std::string& path) {
    const std::string bytes = must(readFile(path));
    const std::string start = decodeTextFile(bytes.substr(0, 256), path).text;
    const bool structured = trimmed(start).starts_with('<') || trimmed(start).starts_with('{');
    const bool font = extensionOf(path) == ".fnt" || start.starts_with("BMF") || start.starts_with("info ");
    if (font) return must(detail::parseBitmapFont(bytes, path));
    if (structured) {
        const Json document = must(detail::parseTiledDocument(bytes, path));
        const std::string_view type = document["type"].text();
        if (type == "font") return must(detail::parseBitmapFont(bytes, path));
        if (type == "map" || document.has("orientation"))
            return TiledFile{"map", must(readTileMap(path, readFile))};
        if (type == "template") return TiledFile{"template", templateAsMap(path)};
        if (type == "tileset" || document.has("tilewidth")) return TiledFile{"tileset", tilesetAsMap(path)};
        if (document.has("frames") || document.has("textures")) return readAtlasWithRelated(path);
    }
    fail(path, bytes.empty() ? ": the file is empty" : ": not a Tiled file, a JSON atlas or a BMFont");
}

fs::path sourceOfPicture(const std::string& picture) {
    fs::path source = fs::path(picture).replace_extension(picture.ends_with(".json") ? ".atlas" : ".svg");
    return !fs::exists(picture) && fs::exists(source) ? source : fs::path();
}

} // namespace skiff::tools
