#include "formats/tiled/map_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

constexpr int maxKinds = 300'000;
constexpr std::size_t kindWeight = 256;

Vec2 anchorOf(std::string_view alignment, const TileMap& map) {
    if (alignment.empty() || alignment == "unspecified") {
        return {map.orientation == TileMap::Orientation::Isometric ? 0.5F : 0, 1};
    }
    return {alignment.ends_with("left") ? 0 : (alignment.ends_with("right") ? 1 : 0.5F),
            alignment.starts_with("top") ? 0 : (alignment.starts_with("bottom") ? 1 : 0.5F)};
}

bool exists(const TileKind& kind) {
    return !kind.image.empty() || !kind.area.empty();
}

} // namespace

const MapBuilder::Tileset& MapBuilder::addTileset(const Json& entry, int firstId) {
    const TiledReader::File* file = entry.has("source") ? &fileNamedBy(entry["source"]) : nullptr;
    const Json& source = file != nullptr ? file->document : entry;
    const std::string_view outerPath = std::exchange(path_, file != nullptr ? file->path : path_);
    std::string outerPlace =
        std::exchange(place_, concat("tileset \"", source["name"].text().substr(0, 80), "\": "));
    if (tilesets_.size() >= 1000) fail(source, "more than 1,000 tilesets");
    if (!source.has("tilewidth")) fail(source, "a tileset needs a \"tilewidth\"");
    if (source.has("image")) cutSheet(source, firstId);
    const Json& tiles = source["tiles"];
    for (std::size_t i = 0; i < tiles.size() && !failed(); ++i) {
        // Before Tiled 1.2, JSON had an object whose keys were the IDs.
        const bool keyed = !tiles.members().empty();
        const Json& tile = keyed ? tiles.members()[i].value : tiles[i];
        const Json key = keyed ? Json().set("id", tiles.members()[i].key) : Json();
        readKind(tile, source, firstId, whole(keyed ? key : tile, "id", 0, maxKinds));
    }
    for (const auto& [id, list] : source["tileproperties"].members()) {
        readKind(Json().set("properties", copyOf(source, list)), source, firstId,
                 whole(Json().set("id", id), "id", 0, maxKinds));
        if (failed()) break;
    }
    tilesets_.push_back(
        {file != nullptr ? path_ : "", firstId, anchorOf(source["objectalignment"].text(), map_)});
    path_ = outerPath;
    place_ = std::move(outerPlace);
    return tilesets_.back();
}

void MapBuilder::cutSheet(const Json& source, int firstId) {
    const MapPicture picture = builtPicture(path_, source["image"].text());
    const Vec2i tile{whole(source, "tilewidth", 1, 16384), whole(source, "tileheight", 1, 16384)};
    const int margin = whole(source, "margin", 0, 16384);
    const int spacing = whole(source, "spacing", 0, 16384);
    // Like Tiled, go by the picture as it is now rather than as it was when the tileset was saved.
    Vec2i size = toCell(point(source, "imagewidth", "imageheight"));
    for (const TiledReader::Image& image : reader_.images()) {
        const bool same = image.picture.path == picture.path && image.picture.frame == picture.frame;
        if (same && image.size.x > 0) size = toCell(image.size);
    }
    if (picture.path.empty()) fail(source, "its picture must be a file, not embedded");
    if (size.x <= 0 || size.y <= 0) fail(source, concat("the size of ", picture.path, " is unknown"));
    int id = firstId;
    for (int y = margin; y + tile.y <= size.y && margin + tile.x <= size.x && !failed();
         y += tile.y + spacing) {
        for (int x = margin; x + tile.x <= size.x && !failed(); x += tile.x + spacing) {
            makeKind(source, id++, picture, Rect::at(toVec2({x, y}), toVec2(tile)));
        }
    }
}

TileKind* MapBuilder::makeKind(const Json& tileset, int id, const MapPicture& picture, const Rect& area) {
    if (id > maxKinds) fail(tileset, "more than 300,000 kinds of tile");
    if (!spend(tileset, kindWeight + picture.path.size() + picture.frame.size())) return nullptr;
    const auto index = static_cast<std::size_t>(id);
    while (map_.kinds.size() <= index) map_.addKind({});
    TileKind& kind = map_.kinds[index] = {picture.path, picture.frame, area, area.size()};
    kind.clearColor = colorIn(tileset["transparentcolor"]);
    kind.offset = point(tileset["tileoffset"], "x", "y");
    if (tileset["tilerendersize"].text() != "grid") return &kind;
    kind.size = map_.tileSize;
    if (area.empty()) return &kind;
    if (tileset["fillmode"].text() == "preserve-aspect-fit") {
        kind.size = area.size() * std::min(kind.size.x / area.width, kind.size.y / area.height);
    }
    kind.offset = kind.offset * kind.size / area.size() + (map_.tileSize - kind.size) * Vec2{0.5F, -0.5F};
    return &kind;
}

void MapBuilder::readKind(const Json& source, const Json& tileset, int firstId, int localId) {
    const int id = firstId + localId;
    if (source.has("image")) {
        const Vec2 size = point(source, "width", "height", point(source, "imagewidth", "imageheight"));
        const Rect area = Rect::at(point(source, "x", "y"), size);
        if (TileKind* kind = makeKind(tileset, id, builtPicture(path_, source["image"].text()), area)) {
            kind->offset += point(source["tileoffset"], "x", "y");
            kind->size = point(source["drawsize"], "x", "y", kind->size);
        }
    }
    // Tiled keeps the notes of tiles that a smaller picture has lost.
    if (!spend(source, kindWeight) || !exists(map_.kind({id}))) return;
    std::vector<MapObject> shapes;
    readObjects(source["objectgroup"], false, shapes);
    TileKind& kind = map_.kinds[static_cast<std::size_t>(id)];
    if (tileset["grid"]["orientation"].text() == "isometric") projectShapes(tileset["grid"], kind, shapes);
    if (!shapes.empty()) kind.shapes = std::move(shapes);
    kind.type = source["type"].text(source["class"].text(kind.type));
    spend(source, kind.type.size());
    addProperties(source, source["properties"], kind.properties);
    ownProperties_.resize(map_.kinds.size());
    ownProperties_[static_cast<std::size_t>(id)] = kind.properties.size();
    addDefaults(source, kind.type, "tile", kind.properties);
    completeClassValues(source, kind.properties);
    for (const Json& step : source["animation"].items()) {
        if (!spend(step, 32)) break;
        kind.animation.push_back(
            {firstId + whole(step, "tileid", 0, maxKinds), 1ms * whole(step, "duration", 0, 1 << 30)});
    }
}

/// On an isometric grid, Tiled measures collision shapes along the edges of one cell at the picture's foot.
void MapBuilder::projectShapes(const Json& grid, const TileKind& kind, std::vector<MapObject>& shapes) {
    const Vec2 cell = toVec2({whole(grid, "width", 1, 16384, 1), whole(grid, "height", 1, 16384, 1)});
    for (MapObject& shape : shapes) {
        const Vec2 size = shape.box.size();
        slant(shape, size, isometricGrid(cell, {cell.x / 2, kind.area.height - cell.y}), {cell.y, cell.y});
        placeObject(shape, size, false);
    }
}

Tile MapBuilder::tileOf(const Json& source, double globalId) {
    // Some exporters write a flipped tile's ID as a signed number.
    const bool valid =
        globalId >= -2147483648.0 && globalId < 4294967296.0 && globalId == std::floor(globalId);
    const std::uint32_t bits = valid ? static_cast<std::uint32_t>(static_cast<std::int64_t>(globalId)) : ~0U;
    const int id = static_cast<int>(bits & 0x0fffffffU);
    if (id == 0) return {};
    if (!exists(map_.kind({id}))) {
        fail(source, valid ? concat("tile ", id, " is in no tileset") : "a tile's ID must be a whole number");
        return {};
    }
    return {id, (bits >> 31 & 1) != 0, (bits >> 30 & 1) != 0, (bits >> 29 & 1) != 0,
            (bits >> 28 & 1) != 0 && map_.orientation == TileMap::Orientation::Hexagonal};
}

} // namespace skiff::detail
