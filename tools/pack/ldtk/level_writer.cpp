#include "pack/ldtk/level_writer.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace skiff::tools::ldtk {

Json Project::mapOf(const Level& level) const {
    return LevelWriter(*this, level).write(usualGrid_);
}

void LevelWriter::refuse(std::string_view cause) const {
    fail(level_.file, ": level \"", level_.name, "\": ", place_, cause);
}

int LevelWriter::whole(const Json& owner, std::string_view key, int low, int high) const {
    const int number = owner[key].integer(low - 1);
    if (number < low || number > high)
        refuse(concat('"', key, "\" must be a whole number from ", low, " to ", high));
    return number;
}

Vec2 LevelWriter::pair(const Json& list) const {
    const Vec2 numbers{list[0].real(1e9F), list[1].real(1e9F)};
    if (std::max(std::fabs(numbers.x), std::fabs(numbers.y)) > 1e6F)
        refuse("a place or size must be two numbers within a million of zero");
    return numbers;
}

Json LevelWriter::write(int usualGrid) {
    const Json& saved = level_.saved;
    const Vec2i size{whole(saved, "pxWid", 1, 1'000'000), whole(saved, "pxHei", 1, 1'000'000)};
    // The map takes the grid that most layers of cells have.
    std::map<int, int> votes{{std::clamp(usualGrid, 1, 16384), 1}};
    for (const Json& layer : saved["layerInstances"].items()) {
        if (layer["__type"] != "Entities") votes[whole(layer, "__gridSize", 1, 16384)] += 2;
    }
    mapGrid_ = grid_.size =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;

    Json properties = fieldsOf(saved);
    Json layers = Json::array();
    if (!saved["bgRelPath"].text().empty() && !saved["__bgPos"].isNull()) layers.push(backgroundLayer());
    for (const Json& layer : saved["layerInstances"].items() | std::views::reverse)
        layers.push(layerOf(layer));
    Json about = Project::about(level_).set("iid", saved["iid"]).set("elsewhere", Json::array());
    for (const auto& [id, level] : elsewhere_)
        about.edit("elsewhere").push(Json::object({{"id", id}, {"level", level}}));
    properties.set("@level", std::move(about));

    Json tileset = Json::object({{"firstgid", 1}, {"tilewidth", mapGrid_}, {"tileheight", mapGrid_}});
    tileset.set("tiles", std::move(kinds_));
    Json map = Json::object({{"type", "map"},
                             {"orientation", "orthogonal"},
                             {"width", (size.x + mapGrid_ - 1) / mapGrid_},
                             {"height", (size.y + mapGrid_ - 1) / mapGrid_},
                             {"tilewidth", mapGrid_},
                             {"tileheight", mapGrid_},
                             {"pixelwidth", size.x},
                             {"pixelheight", size.y},
                             {"parallaxoriginx", size.x / 2.0},
                             {"parallaxoriginy", size.y / 2.0},
                             {"backgroundcolor", saved["__bgColor"].text()}});
    map.set("properties", std::move(properties)).set("layers", std::move(layers));
    map.edit("tilesets").push(std::move(tileset));
    return map;
}

Json LevelWriter::backgroundLayer() {
    const Json& place = level_.saved["__bgPos"];
    const Vec2 corner = pair(place["topLeftPx"]);
    Json layer = Json::object({{"name", "@background"}, {"offsetx", corner.x}, {"offsety", corner.y}});
    if (level_.saved["bgPos"] == "Repeat")
        return layer.set("type", "imagelayer")
            .set("image", level_.saved["bgRelPath"])
            .set("repeatx", true)
            .set("repeaty", true);
    // An image layer can be neither cropped nor scaled, but a tile object can.
    const Json& crop = place["cropRect"];
    const Rect area = Rect::at(pair(crop), pair(Json::array({crop[2], crop[3]})));
    if (area.empty()) refuse("its background has no size");
    const std::uint32_t kind = kindFor("background", [&] {
        return Json::object({{"image", level_.saved["bgRelPath"]},
                             {"x", area.x},
                             {"y", area.y},
                             {"width", area.width},
                             {"height", area.height}});
    });
    const Vec2 size = area.size() * pair(place["scale"]);
    layer.edit("objects").push(
        Json::object({{"gid", kind}, {"y", size.y}, {"width", size.x}, {"height", size.y}}));
    return layer.set("type", "objectgroup");
}

Json LevelWriter::layerOf(const Json& saved) {
    place_ = concat("layer \"", saved["__identifier"].text(), "\": ");
    const Json& definition = project_.definition(saved["layerDefUid"]);
    const Vec2 parallax{1 - std::clamp(definition["parallaxFactorX"].real(), -1.0F, 1.0F),
                        1 - std::clamp(definition["parallaxFactorY"].real(), -1.0F, 1.0F)};
    grid_ = {whole(saved, "__gridSize", 1, 16384),
             {whole(saved, "__cWid", 0, 1'000'000), whole(saved, "__cHei", 0, 1'000'000)},
             definition["parallaxScaling"].boolean() ? std::max(parallax.x, 0.01F) : 1};
    const Vec2 offset =
        Vec2{saved["__pxTotalOffsetX"].real(), saved["__pxTotalOffsetY"].real()} * grid_.scale;
    const std::string_view type = saved["__type"].text();
    Json layer = Json::object({{"name", saved["__identifier"].text()},
                               {"class", type},
                               {"type", type == "Entities" ? "objectgroup" : "tilelayer"},
                               {"visible", saved["visible"].boolean(true)},
                               {"opacity", saved["__opacity"].real(1)},
                               {"offsetx", offset.x},
                               {"offsety", offset.y},
                               {"parallaxx", parallax.x},
                               {"parallaxy", parallax.y}});
    if (type == "Entities") {
        layer.set("draworder", "index");
        for (const Json& entity : saved["entityInstances"].items())
            layer.edit("objects").push(objectOf(entity));
        return layer;
    }
    if (type != "IntGrid" && type != "Tiles" && type != "AutoLayer")
        refuse(concat("unknown type \"", type, '"'));
    if (const float cell = static_cast<float>(grid_.size) * grid_.scale; cell != static_cast<float>(mapGrid_))
        layer.set("tilewidth", cell).set("tileheight", cell);
    if (type == "IntGrid") writeValues(saved, definition, layer);
    writeTiles(saved, definition, layer);
    return layer;
}

} // namespace skiff::tools::ldtk
