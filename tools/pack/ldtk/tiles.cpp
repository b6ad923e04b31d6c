#include "pack/ldtk/level_writer.hpp"

#include <algorithm>

namespace skiff::tools::ldtk {
namespace {

Json xyOf(Vec2 point) {
    return Json::object({{"x", point.x}, {"y", point.y}});
}

} // namespace

std::uint32_t LevelWriter::kindFor(const std::string& key, const Function<Json()>& make) {
    const auto [known, added] = kindIds_.emplace(key, kinds_.size() + 1);
    if (kindIds_.size() > 50'000) refuse("more than 50,000 kinds of tile");
    if (added) kinds_.push(make().set("id", known->second - 1));
    return known->second;
}

const Json& LevelWriter::notesOf(const Json& tileset, int tile) {
    const auto [notes, added] = notes_.try_emplace(tileset["uid"].integer());
    if (!added) return notes->second[tile];
    const auto propertiesOf = [&](const Json& id) -> Json& {
        Json& properties = notes->second[id.integer(-1)].edit("properties");
        if (properties.size() >= 256) refuse("a tile has more than 256 tags and properties");
        return properties;
    };
    for (const Json& tag : tileset["enumTags"].items()) {
        for (const Json& id : tag["tileIds"].items()) {
            propertiesOf(id).set(tag["enumValueId"].text().substr(0, 100), true);
            Json& note = notes->second[id.integer(-1)];
            if (!note.has("type")) note.set("type", tag["enumValueId"].text().substr(0, 100));
        }
    }
    for (const Json& custom : tileset["customData"].items()) {
        propertiesOf(custom["tileId"]).set("@data", custom["data"].text());
        const Result<Json> parsed = parseJson(custom["data"].text(), "");
        if (!parsed) continue;
        for (const auto& [key, value] : parsed->members()) propertiesOf(custom["tileId"]).set(key, value);
    }
    return notes->second[tile];
}

std::uint32_t LevelWriter::pictureKind(const Json& tilesetUid, const Rect& area, Vec2 offset, float scale) {
    const Json& tileset = project_.definition(tilesetUid);
    // The editor's own icons have no file.
    if (tileset["relPath"].text().empty() || area.empty()) return 0;
    const std::string key = concat(tilesetUid.integer(), ' ', area.x, ' ', area.y, ' ', area.width, ' ',
                                   area.height, ' ', offset.x, ' ', offset.y, ' ', scale);
    return kindFor(key, [&] {
        const float step = tileset["tileGridSize"].real(1) + tileset["spacing"].real();
        const Vec2i cell =
            toCell((area.position() - Vec2{1, 1} * tileset["padding"].real()) / std::max(step, 1.0F));
        const int tile = Json(cell.x + cell.y * tileset["__cWid"].number()).integer(-1);
        Json kind = notesOf(tileset, tile);
        kind.edit("properties").set("@tile", tile);
        kind.set("image", tileset["relPath"].text().substr(0, 1024))
            .set("x", area.x)
            .set("y", area.y)
            .set("width", area.width)
            .set("height", area.height);
        if (offset != Vec2{}) kind.set("tileoffset", xyOf(offset * scale));
        if (scale != 1) kind.set("drawsize", xyOf(area.size() * scale));
        // The budget is the map's own, in which a cell weighs 16 bytes.
        if ((cells_ += static_cast<double>(kind.toText().size()) / 4) > 8e6)
            refuse("its tiles have more than 32 MB of notes");
        return kind;
    });
}

void LevelWriter::writeValues(const Json& saved, const Json& definition, Json& layer) {
    const std::span<const Json> values = saved["intGridCsv"].items();
    if (!saved.has("intGridCsv")) refuse("it has no \"intGridCsv\"; save the project with LDtk 1.0 or later");
    const std::int64_t count = std::int64_t{grid_.cells.x} * grid_.cells.y;
    if (std::ssize(values) != count)
        refuse(concat("it has ", values.size(), " cells, but its size needs ", count));
    std::map<int, std::string_view> groups;
    for (const Json& group : definition["intGridValuesGroups"].items())
        groups[group["uid"].integer()] = group["identifier"].text();
    const auto kindOf = [&](int value, const Json& about) {
        return kindFor(concat("value ", saved["layerDefUid"].integer(), ' ', value), [&] {
            Json properties = Json::object({{"value", value}});
            if (about.has("color")) properties.set("color", valueOf("Color", about["color"]));
            if (const std::string_view group = groups[about["groupUid"].integer()]; !group.empty())
                properties.set("group", group.substr(0, 100));
            return Json::object({{"image", ""},
                                 {"width", grid_.size},
                                 {"height", grid_.size},
                                 {"type", about["identifier"].text()},
                                 {"properties", properties}});
        });
    };
    // All that are defined, so that a game can put any of them in a cell.
    std::map<int, std::uint32_t> kinds{{0, 0}};
    for (const Json& about : definition["intGridValues"].items())
        kinds.emplace(about["value"].integer(), kindOf(about["value"].integer(), about));
    std::string cells;
    for (const Json& cell : values) {
        const int value = cell.integer(-1);
        if (value < 0) refuse("a value of an IntGrid must be a whole number");
        if (!kinds.contains(value)) kinds[value] = kindOf(value, {});
        cells += concat(kinds[value], ',');
    }
    cells_ += static_cast<double>(count);
    layer.set("width", grid_.cells.x).set("height", grid_.cells.y).set("data", cells);
}

void LevelWriter::writeTiles(const Json& saved, const Json& definition, Json& layer) {
    const Json& uid = saved["__tilesetDefUid"];
    const std::span<const Json> tiles =
        saved[saved["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].items();
    if (!tiles.empty() && !project_.definition(uid).has("tileGridSize"))
        refuse("its tileset is not in the project");
    const auto size =
        static_cast<float>(tiles.empty() ? 1 : whole(project_.definition(uid), "tileGridSize", 1, 16384));
    const auto cellSize = static_cast<float>(grid_.size);
    // A tile of another size than its cell keeps this point on the cell's.
    const Vec2 shift =
        Vec2{definition["tilePivotX"].real(), definition["tilePivotY"].real()} * (cellSize - size);
    const Vec2 inCell = pair(Json::array({shift.x, shift.y}));
    Planes planes(size);
    for (const Json& tile : tiles) {
        const Vec2 place = pair(tile["px"]);
        const Vec2i nearest = toCell(place / cellSize + Vec2{0.5F, 0.5F});
        const Vec2i cell{std::clamp(nearest.x, 0, std::max(grid_.cells.x - 1, 0)),
                         std::clamp(nearest.y, 0, std::max(grid_.cells.y - 1, 0))};
        const Rect box = Rect::at(place + inCell, {size, size});
        const Vec2 offset = box.position() - toVec2(cell) * cellSize + Vec2{0, size - cellSize};
        const std::uint32_t kind =
            pictureKind(uid, Rect::at(pair(tile["src"]), box.size()), offset, grid_.scale);
        if (kind == 0) continue;
        const auto flips = static_cast<std::uint32_t>(tile["f"].integer());
        const Result<> added =
            planes.add(kind | (flips & 1) << 31 | (flips & 2) << 29, tile["a"].real(1), cell, box);
        if (!added) refuse(added.error().message);
    }
    std::span<const Planes::Plane> rest = planes.all();
    if (!layer.has("data")) {
        const bool plain = !rest.empty() && rest[0].alpha == 1;
        writePlane(plain ? rest[0] : Planes::Plane(), true, layer);
        rest = rest.subspan(plain ? 1 : 0);
    }
    for (const Planes::Plane& plane : rest) {
        Json overlay = Json::object({{"type", "tilelayer"}, {"opacity", plane.alpha}});
        writePlane(plane, false, overlay);
        layer.edit("overlays").push(std::move(overlay));
    }
}

/// Unless it is to be `whole`, only the box around its tiles is kept.
void LevelWriter::writePlane(const Planes::Plane& plane, bool whole, Json& layer) {
    Rect area = whole ? Rect::at({}, toVec2(grid_.cells)) : Rect{};
    for (const auto& [cell, id] : plane.cells) {
        const Rect own = Rect::at(toVec2({cell.second, cell.first}), {1, 1});
        area = area.empty() ? own : enclosing(area, own);
    }
    if ((cells_ += static_cast<double>(area.width) * area.height) > 8e6)
        refuse("the level has more than 8 million cells");
    const Vec2i first = toCell(area.position());
    const Vec2i end = first + toCell(area.size());
    std::string cells;
    auto next = plane.cells.begin();
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x)
            cells += next != plane.cells.end() && next->first == std::pair(y, x) ? concat(next++->second, ',')
                                                                                 : "0,";
    }
    layer.set("x", first.x)
        .set("y", first.y)
        .set("width", area.width)
        .set("height", area.height)
        .set("data", cells);
}

} // namespace skiff::tools::ldtk
