#include "pack/ldtk/level_writer.hpp"

#include <algorithm>

namespace skiff::tools::ldtk {

Json LevelWriter::objectOf(const Json& entity) {
    const Project::Entity* known = project_.entity(entity["iid"].text());
    const Vec2 position = pair(entity["px"]) * grid_.scale;
    const Vec2 size = pair(Json::array({entity["width"], entity["height"]})) * grid_.scale;
    const Vec2 pivot = pair(entity["__pivot"]);
    Json properties = fieldsOf(entity).set("@iid", entity["iid"].text());
    if (entity["__tags"].size() > 0) properties.set("@tags", entity["__tags"]);
    // An entity's picture marks it in the editor. The game makes its own node for it.
    Json object = Json::object({{"id", known != nullptr ? known->id : 0},
                                {"name", entity["__identifier"].text()},
                                {"type", entity["__identifier"].text()},
                                {"x", position.x},
                                {"y", position.y},
                                {"width", size.x},
                                {"height", size.y},
                                {"pivot", Json::object({{"x", pivot.x}, {"y", pivot.y}})},
                                {"properties", properties}});
    if (const std::uint32_t kind = kindOfTileRect(entity["__tile"]); kind != 0)
        object.set("gid", kind).set("visible", false);
    if (project_.definition(entity["defUid"])["renderMode"] == "Ellipse") object.set("ellipse", true);
    return object;
}

Json LevelWriter::fieldsOf(const Json& owner) {
    if (owner["fieldInstances"].size() > 250) refuse("more than 250 fields on one thing");
    Json fields = Json::object();
    for (const Json& field : owner["fieldInstances"].items())
        fields.set(field["__identifier"].text(), valueOf(field["__type"].text(), field["__value"]));
    return fields;
}

/// In the forms that Tiled's properties have, where it has the type.
Json LevelWriter::valueOf(std::string_view type, const Json& value) {
    if (value.isNull()) return {};
    if (type.starts_with("Array<") && type.ends_with('>')) {
        Json list = Json::array();
        for (const Json& item : value.items()) list.push(valueOf(type.substr(6, type.size() - 7), item));
        return list;
    }
    if (type == "Color" && value.text().size() == 7) {
        std::string color = concat("#ff", value.text().substr(1));
        std::ranges::transform(color, color.begin(),
                               [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
        return color;
    }
    if (type == "Point") {
        const Vec2 cell = pair(Json::array({value["cx"], value["cy"]}));
        const Vec2 middle = (cell + Vec2{0.5F, 0.5F}) * static_cast<float>(grid_.size) * grid_.scale;
        return Json::object({{"x", middle.x}, {"y", middle.y}, {"cx", cell.x}, {"cy", cell.y}});
    }
    if (type == "Tile") return kindOfTileRect(value);
    if (type != "EntityRef") return value;
    const Project::Entity* target = project_.entity(value["entityIid"].text());
    if (target == nullptr) return {};
    if (const Level& home = project_.levels()[target->level]; &home != &level_)
        elsewhere_[target->id] = home.name;
    return target->id;
}

std::uint32_t LevelWriter::kindOfTileRect(const Json& rect) {
    if (!rect.has("x")) return 0;
    const Vec2 corner = pair(Json::array({rect["x"], rect["y"]}));
    return pictureKind(rect["tilesetUid"], Rect::at(corner, pair(Json::array({rect["w"], rect["h"]}))));
}

} // namespace skiff::tools::ldtk
