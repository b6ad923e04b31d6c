#include "formats/decimal.hpp"
#include "formats/tiled/map_builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skiff::detail {
namespace {

constexpr std::size_t objectWeight = 512;

float alignmentOf(std::string_view word) {
    return word == "center" ? 0.5F : (word == "right" || word == "bottom" ? 1.0F : 0.0F);
}

MapObject::Label labelOf(const Json& text) {
    return {std::string(text["text"].text()),
            Json(numberIn(text["pixelsize"]).value_or(16)).real(16),
            colorIn(text["color"]).value_or(colors::black),
            flagIn(text["bold"]),
            flagIn(text["wrap"]),
            {alignmentOf(text["halign"].text()), alignmentOf(text["valign"].text())}};
}

} // namespace

void MapBuilder::readObjects(const Json& group, bool onMap, std::vector<MapObject>& objects) {
    for (const Json& source : group["objects"].items()) {
        if (!spend(source, objectWeight)) return;
        MapObject object;
        const std::size_t outerPlace = place_.size();
        object.id = whole(source, "id", 0, 1 << 30);
        place_ += concat("object ", object.id, ": ");
        readObject(source, onMap, object);
        place_.resize(outerPlace);
        spend(source, object.name.size() + object.type.size() + object.label.text.size());
        objects.push_back(std::move(object));
    }
}

void MapBuilder::readObject(const Json& source, bool onMap, MapObject& object) {
    const TiledReader::File* file =
        onMap && source.has("template") ? &fileNamedBy(source["template"]) : nullptr;
    const Json none;
    const Json& base = file != nullptr ? file->document["object"] : none;
    if (file != nullptr && base.isNull()) fail(source, concat(file->path, " is not a template"));
    if (failed()) return;
    // What the object says itself, or else what its template says.
    const auto field = [&](std::string_view key) -> const Json& {
        return (source.has(key) ? source : base)[key];
    };

    if (onMap && source.has("gid")) {
        object.tile = tileOf(source, numberIn(source["gid"]).value_or(0.5));
    } else if (file != nullptr && base.has("gid")) {
        object.tile = templateTile(*file);
    }
    const TileKind& kind = map_.kind(object.tile);
    object.name = field("name").text();
    object.type = field("type").text(field("class").text());
    if (object.type.empty()) object.type = kind.type;
    object.properties = copyOf(source, kind.properties);
    if (object.type != kind.type && !kind.type.empty()) {
        // An object with a class of its own takes nothing from its tile's.
        const std::size_t own = ownProperties_[static_cast<std::size_t>(object.tile.id)];
        for (const Json::Member& member : kind.properties.members().subspan(own))
            object.properties.remove(member.key);
    }
    addProperties(source, base["properties"], object.properties);
    addProperties(source, source["properties"], object.properties);
    addDefaults(source, object.type, "object", object.properties);
    completeClassValues(source, object.properties);
    completeClassValues(base, object.properties);
    object.visible = flagIn(field("visible"), true);
    object.alpha = std::clamp(real(source, "opacity", real(base, "opacity", 1)), 0.0F, 1.0F);
    object.position = point(source, "x", "y");
    object.rotation = degrees(real(source, "rotation", real(base, "rotation")));
    const Vec2 size = point(source, "width", "height", point(base, "width", "height"));

    if (object.tile) {
        object.shape = MapObject::Shape::Tile;
    } else if (!field("polygon").isNull() || !field("polyline").isNull()) {
        const bool closed = !field("polygon").isNull() && !source.has("polyline");
        object.shape = closed ? MapObject::Shape::Polygon : MapObject::Shape::Polyline;
        readPoints(source, field(closed ? "polygon" : "polyline"), object);
    } else if (!field("text").isNull()) {
        object.shape = MapObject::Shape::Text;
        object.label = labelOf(field("text"));
    } else if (flagIn(field("point"))) {
        object.shape = MapObject::Shape::Point;
    } else if (flagIn(field("capsule")) && !flagIn(source["ellipse"])) {
        object.shape = MapObject::Shape::Capsule;
    } else if (flagIn(field("ellipse"))) {
        object.shape = MapObject::Shape::Ellipse;
    }
    placeObject(object, object.tile && size == Vec2{} ? kind.area.size() : size, onMap, source["pivot"]);
}

/// A template numbers tiles by a tileset of its own, which the map may have at another ID or not at all.
Tile MapBuilder::templateTile(const TiledReader::File& file) {
    const std::string_view outerPath = std::exchange(path_, file.path);
    const Json& entry = file.document["tileset"];
    const std::string_view tilesetPath = fileNamedBy(entry["source"]).path;
    int firstId = 0;
    for (const Tileset& tileset : tilesets_)
        firstId = tileset.path == tilesetPath ? tileset.firstId : firstId;
    if (firstId == 0) firstId = addTileset(entry, static_cast<int>(map_.kinds.size())).firstId;
    const Json& object = file.document["object"];
    const int shift = firstId - whole(entry, "firstgid", 1, 1 << 24, 1);
    const Tile tile = tileOf(object, numberIn(object["gid"]).value_or(0.5) + shift);
    path_ = outerPath;
    return tile;
}

void MapBuilder::readPoints(const Json& source, const Json& list, MapObject& object) {
    if (!spend(source, 16 * list.size() + 4 * list.text().size())) return;
    for (const Json& corner : list.items()) object.points.push_back(point(corner, "x", "y"));
    for (std::string_view text = trimmed(list.text()); !text.empty(); text = trimmed(text)) {
        const double x = popDecimal(text).value_or(1e9);
        const bool comma = text.starts_with(',');
        text.remove_prefix(comma ? 1 : 0);
        const double y = popDecimal(text).value_or(1e9);
        if (!comma || std::fabs(x) + std::fabs(y) > 1e8) return fail(source, "points must read \"x,y x,y\"");
        object.points.push_back({static_cast<float>(x), static_cast<float>(y)});
    }
}

void MapBuilder::slant(MapObject& object, Vec2 size, const Transform& grid, Vec2 unit) {
    if (object.shape <= MapObject::Shape::Ellipse || object.shape == MapObject::Shape::Capsule)
        object.points = {{}, {size.x, 0}, size, {0, size.y}};
    for (Vec2& corner : object.points) corner = Transform{grid.across, grid.down}(corner / unit);
    object.position = grid(object.position / unit);
}

void MapBuilder::placeObject(MapObject& object, Vec2 size, bool onMap, const Json& pivot) {
    // On an isometric grid, Tiled measures along the two edges of a cell, each of which counts as a cell's
    // height.
    const bool isometric = map_.orientation == TileMap::Orientation::Isometric;
    if (onMap && (isometric || map_.orientation == TileMap::Orientation::Oblique))
        slant(object, size, slantOf(map_), {isometric ? map_.tileSize.y : map_.tileSize.x, map_.tileSize.y});
    Vec2 anchor;
    int nearest = 0;
    for (const Tileset& tileset : tilesets_) {
        if (tileset.firstId > object.tile.id || tileset.firstId < nearest) continue;
        nearest = tileset.firstId;
        anchor = tileset.anchor;
    }
    if (pivot.size() > 0) anchor = point(pivot, "x", "y");
    object.box = Rect::at(object.position - size * anchor, size);
    for (const Vec2& corner : object.points) {
        const Rect dot = Rect::at(object.position + corner, {});
        object.box = &corner == object.points.data() ? dot : enclosing(object.box, dot);
    }
}

} // namespace skiff::detail
